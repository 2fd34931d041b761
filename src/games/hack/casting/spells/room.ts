import { turnsLeft } from '../../../../engine/actor.ts';
import { distance, type Point, squaredDistance } from '../../../../engine/geometry.ts';
import { lineSquares } from '../../../../engine/projections.ts';
import { type Fight, isInvisible, type Monster } from '../../creature.ts';
import { dig, digPath, LONGEST_DIG } from '../../effects/digging.ts';
import { cameToNothing } from '../../effects/touches.ts';
import { wornWith } from '../../items/gear.ts';
import { kindOf } from '../../species.ts';
import { detectionTurns, leapSquared } from '../hero/benefits.ts';
import { isSkilled } from '../hero/cast.ts';
import { seesSquare } from '../hero/mind.ts';
import type { Cast } from './spell.ts';
import { alongHeading, type SpellEffect } from './spell.ts';

// The spells that change the room, show what is in it, or carry the hero across it.

const LIGHT_RADIUS = 5;

export const digging: SpellEffect = {
  aim: 'direction',
  area: alongHeading((cast) => digPath(cast, LONGEST_DIG)),
  work: dig,
};

/** Whether a square is in view within a radius of the hero. The game's circles are a little fuller than true ones. */
function isWithin({ board, hero }: Fight, at: Point, radius: number): boolean {
  return squaredDistance(hero, at) <= radius * (radius + 1) && board.hasLine(hero, at);
}

/** The squares that light or darkness reaches (read.c, litroom). */
export function squaresLit(fight: Fight): Point[] {
  return fight.board.around(fight.hero, LIGHT_RADIUS).filter((at) => isWithin(fight, at, LIGHT_RADIUS));
}

export function light(cast: Cast): void {
  const { fight } = cast;
  const { board } = fight;
  const squares = squaresLit(fight).filter((at) => board.isDark(at));
  for (const at of squares) board.setDark(at, false);
  if (squares.length > 0) fight.emit?.({ type: 'roomChanged', change: 'lit', squares });
  else cameToNothing(cast);
  if (fight.anyMonster(({ species }) => kindOf(species) === 'gremlin'))
    fight.notModelled('the harm that light does to gremlins');
}

function sense(cast: Cast, isSensed: (monster: Monster) => boolean): void {
  const { fight } = cast;
  const sensed = fight.monsters().filter(isSensed);
  for (const actor of sensed) fight.emit?.({ type: 'sensed', actor, at: { x: actor.x, y: actor.y } });
  if (sensed.length === 0) cameToNothing(cast);
}

export function detectMonsters(cast: Cast): void {
  const { fight, source } = cast;
  const { hero, dice } = fight;
  if (!isSkilled(source)) sense(cast, () => true);
  else fight.addTimer(hero, 'detecting', detectionTurns(dice, turnsLeft(hero, 'detecting')));
}

export function detectUnseen(cast: Cast): void {
  sense(cast, (monster) => isInvisible(monster) && isWithin(cast.fight, monster, 8));
}

/** The hero knows the map already, so only the monsters that a skilled cast shows are news. */
export function clairvoyance(cast: Cast): void {
  const { hero } = cast.fight;
  const isBlocked = wornWith(hero.gear, 'blocks clairvoyance') && kindOf(hero.role) !== 'wizard';
  const isNear = ({ x, y }: Point): boolean =>
    Math.abs(x - hero.x - 0.5) < 10 && Math.abs(y - hero.y - 0.5) < 6;
  sense(cast, (monster) => isSkilled(cast.source) && !isBlocked && isNear(monster));
}

/** Follows jump in apply.c. */
export const jump: SpellEffect = {
  aim: 'square',
  refuseAim({ fight, source, at }) {
    const { board, hero } = fight;
    if (hero.heldBy !== 0) return 'you are held';
    if (squaredDistance(hero, at) > leapSquared(source.rank)) return 'that is too far';
    if (!fight.isFree(at)) return 'there is no room to land there';
    const isClear = lineSquares(board, hero, at, distance(hero, at)).every((square) => fight.isFree(square));
    if (!isClear || !board.hasLine(hero, at)) return 'something is in the way';
    return seesSquare(fight, at) ? undefined : 'you cannot see that square';
  },
  area: ({ fight: { board, hero }, at }) => lineSquares(board, hero, at, distance(hero, at)),
  work({ fight, at }) {
    const { hero, dice } = fight;
    for (const trap of ['inPit', 'webbed'] as const) fight.rules.release(fight, trap);
    fight.move(hero, at, 'jump');
    hero.mind.nutrition = Math.max(0, hero.mind.nutrition - dice.roll(1, 25));
  },
};

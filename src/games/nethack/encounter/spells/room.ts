import { turnsLeft } from '../../../../core/actor.ts';
import { wears } from '../../../../core/gear.ts';
import { distance, type Point, squaredDistance, stepFrom } from '../../../../core/geometry.ts';
import { lineSquares } from '../../../../core/projections.ts';
import { detectionTurns, leapSquared } from '../../hero-magic/benefits.ts';
import { isSkilled } from '../../hero-magic/cast.ts';
import { release } from '../afflictions.ts';
import { type Battle, engulferOf, hasFlag, isInvisible, isWhirl, type Monster } from '../creatures.ts';
import { alongHeading, cameToNothing, isAtSelf, type SpellEffect } from './effect.ts';
import { seesSquare, type Working } from './mage.ts';

// The spells that change the room, show what is in it, or carry the hero across it.

const LONGEST_DIG = 25;
const LIGHT_RADIUS = 5;

/** The squares that digging crosses. A wall uses up three of its range, and the map's rim cannot be dug. */
function digPath({ arena: { board, hero }, heading }: Working, range: number): Point[] {
  const squares: Point[] = [];
  const isInside = ({ x, y }: Point): boolean =>
    x > 0 && y > 0 && x < board.width - 1 && y < board.height - 1;
  for (let left = range, at = stepFrom(hero, heading); left > 0 && isInside(at); at = stepFrom(at, heading)) {
    squares.push(at);
    left -= board.isWall(at) ? 3 : 1;
  }
  return squares;
}

/** It does nothing to a whirl of air, and all but kills anything solid. */
function digOut(working: Working, engulfer: Monster): void {
  const { arena, cast, name } = working;
  if (isWhirl(engulfer.species)) {
    cameToNothing(working);
    return;
  }
  const isSpared = cast.rules.sparesUniqueEngulfer && hasFlag(engulfer.species, 'unique');
  arena.hurt(engulfer, isSpared ? engulfer.hp >> 1 : engulfer.hp - 1, name, arena.hero);
  release(arena);
}

/** Follows zap_dig in dig.c. */
export const dig: SpellEffect = {
  aim: 'direction',
  area: alongHeading((working) => digPath(working, LONGEST_DIG)),
  work(working) {
    const { arena, name } = working;
    const engulfer = engulferOf(arena);
    if (engulfer) return digOut(working, engulfer);
    if (isAtSelf(working)) return cameToNothing(working);
    const path = digPath(working, arena.dice.between(8, LONGEST_DIG));
    const squares = path.filter((at) => arena.board.isWall(at));
    arena.emit?.({ type: 'projected', name, shape: 'beam', squares: path });
    for (const at of squares) arena.board.setWall(at, false);
    if (squares.length > 0) arena.emit?.({ type: 'roomChanged', change: 'dug', squares });
    else cameToNothing(working);
  },
};

/** Whether a square is in view within a radius of the hero. The game's circles are a little fuller than true ones. */
function isWithin({ board, hero }: Battle, at: Point, radius: number): boolean {
  return squaredDistance(hero, at) <= radius * (radius + 1) && board.hasLine(hero, at);
}

/** The squares that light or darkness reaches (read.c, litroom). */
export function squaresLit(arena: Battle): Point[] {
  return arena.board.around(arena.hero, LIGHT_RADIUS).filter((at) => isWithin(arena, at, LIGHT_RADIUS));
}

export function light(working: Working): void {
  const { arena } = working;
  const { board } = arena;
  const squares = squaresLit(arena).filter((at) => board.isDark(at));
  for (const at of squares) board.setDark(at, false);
  if (squares.length > 0) arena.emit?.({ type: 'roomChanged', change: 'lit', squares });
  else cameToNothing(working);
  if (arena.anyMonster(({ name }) => name === 'gremlin'))
    arena.notModelled('the harm that light does to gremlins');
}

function sense(working: Working, isSensed: (monster: Monster) => boolean): void {
  const { arena } = working;
  const sensed = arena.monsters().filter(isSensed);
  for (const actor of sensed) arena.emit?.({ type: 'sensed', actor, at: { x: actor.x, y: actor.y } });
  if (sensed.length === 0) cameToNothing(working);
}

export function detectMonsters(working: Working): void {
  const { arena, cast } = working;
  const { hero, dice } = arena;
  if (!isSkilled(cast)) sense(working, () => true);
  else arena.addTimer(hero, 'detecting', detectionTurns(dice, turnsLeft(hero, 'detecting')));
}

export function detectUnseen(working: Working): void {
  sense(working, (monster) => isInvisible(monster) && isWithin(working.arena, monster, 8));
}

/** The hero knows the map already, so only the monsters that a skilled cast shows are news. */
export function clairvoyance(working: Working): void {
  const { hero } = working.arena;
  const isBlocked = wears(hero.gear, 'cornuthaum') && hero.role.name !== 'wizard';
  const isNear = ({ x, y }: Point): boolean =>
    Math.abs(x - hero.x - 0.5) < 10 && Math.abs(y - hero.y - 0.5) < 6;
  sense(working, (monster) => isSkilled(working.cast) && !isBlocked && isNear(monster));
}

/** Follows jump in apply.c. */
export const jump: SpellEffect = {
  aim: 'square',
  refuseAim({ arena, cast, at }) {
    const { board, hero } = arena;
    if (hero.heldBy !== 0) return 'you are held';
    if (squaredDistance(hero, at) > leapSquared(cast.rank)) return 'that is too far';
    if (!arena.isFree(at)) return 'there is no room to land there';
    const isClear = lineSquares(board, hero, at, distance(hero, at)).every((square) => arena.isFree(square));
    if (!isClear || !board.hasLine(hero, at)) return 'something is in the way';
    return seesSquare(arena, at) ? undefined : 'you cannot see that square';
  },
  area: ({ arena: { board, hero }, at }) => lineSquares(board, hero, at, distance(hero, at)),
  work({ arena, at, release: free }) {
    const { hero, dice } = arena;
    for (const trap of ['inPit', 'webbed'] as const) free?.(arena, trap);
    arena.move(hero, at, 'jump');
    hero.mind.nutrition = Math.max(0, hero.mind.nutrition - dice.roll(1, 25));
  },
};

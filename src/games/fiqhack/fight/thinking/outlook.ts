import type { Board } from '../../../../engine/board.ts';
import {
  distance,
  type Heading,
  inLine,
  type Point,
  squaredDistance,
  stepFrom,
} from '../../../../engine/geometry.ts';
import { type Creature, type Fight, isHurt, type Monster } from '../creatures.ts';
import { THROW_RANGE } from '../spells/cast.ts';
import { areFoes, hasLineTo, senses } from './senses.ts';

/** How far a monster believes that a beam or ray goes. */
export const AIMING_RANGE = 8;
/** How far from its centre it believes that a barrage is felt. */
export const BARRAGE_SPREAD = 2;

/** In the order in which the game tries them, which settles ties. A set of ways is a number, with a bit for each. */
export const WAYS: readonly Heading[] = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => ({ dx, dy })));
export const OWN_WAY = 4;

/** By square; -1 until it is first asked for. */
const wallsByLayout = new WeakMap<object, Int16Array>();

function waysToWalls(board: Board, from: Point): number {
  const known = wallsByLayout.get(board.layout) ?? new Int16Array(board.width * board.height).fill(-1);
  let ways = known[board.indexOf(from)] as number;
  if (ways >= 0) return ways;
  ways = 0;
  for (const [way, heading] of WAYS.entries()) {
    for (let steps = 1; steps < AIMING_RANGE; steps++)
      if (board.isWall(stepFrom(from, heading, steps))) ways |= 1 << way;
  }
  known[board.indexOf(from)] = ways;
  wallsByLayout.set(board.layout, known);
  return ways;
}

/** What a monster makes out as it decides. It is worked out once, and serves for every spell and item. */
export class Outlook {
  declare readonly fight: Fight;
  declare readonly caster: Monster;
  declare readonly hurt: boolean;
  /** Itself, the monsters that it senses within reach of any spell, and then the hero if so. */
  declare readonly sensed: Creature[];
  /** Whether a foe is in sight within ten squares. */
  declare close: boolean;
  declare private waysToSomeone: number;
  declare private readonly waysToWalls: number;

  constructor(fight: Fight, caster: Monster) {
    this.fight = fight;
    this.caster = caster;
    this.hurt = isHurt(caster);
    this.sensed = [caster];
    this.close = false;
    this.waysToSomeone = 1 << OWN_WAY;
    this.waysToWalls = waysToWalls(fight.board, caster);
    fight.anyMonster((other) => other !== caster && this.note(other));
    if (!fight.hero.gone) this.note(fight.hero);
  }

  canThrowAt(other: Creature): boolean {
    const { fight, caster } = this;
    return squaredDistance(caster, other) <= THROW_RANGE * THROW_RANGE && hasLineTo(fight, caster, other);
  }

  /** The ways worth tracing: those that lead to someone, and for a spell that bounces, those that lead to a wall. */
  ways(bounces: boolean): number {
    return this.waysToSomeone | (bounces ? this.waysToWalls : 0);
  }

  /** False if there is only one other in reach, and no wall to bounce a ray at it twice. */
  isCrowded(): boolean {
    return this.sensed.length > 2 || this.waysToWalls !== 0;
  }

  private note(other: Creature): false {
    const { fight, caster } = this;
    if (distance(caster, other) > THROW_RANGE + BARRAGE_SPREAD || !senses(fight, caster, other)) return false;
    this.sensed.push(other);
    this.close ||= areFoes(caster, other) && this.canThrowAt(other);
    const way = OWN_WAY + 3 * Math.sign(other.x - caster.x) + Math.sign(other.y - caster.y);
    if (inLine(caster, other)) this.waysToSomeone |= 1 << way;
    return false;
  }
}

import type { Actor } from '../../../core/actor.ts';
import { turnsLeft } from '../../../core/actor.ts';
import type { Arena } from '../../../core/arena.ts';
import type { Heading, Point } from '../../../core/geometry.ts';
import { reflect, shoot } from '../../../core/projections.ts';
import type { RayResult } from '../../../core/target.ts';
import { LONGEST_MONSTER_TIMER, saves } from '../zaps.ts';
import { afflict } from './afflictions.ts';
import { type Battle, hasFlag, helplessFor, type Monster } from './creatures.ts';

/** A ray that strikes a room's wall aslant comes straight back one time in this many. */
export const RAY_BOUNCE = 75;

interface Zap {
  readonly name: string;
  readonly from: Point;
  readonly heading: Heading;
  readonly bounce?: number;
}

/** Sends a ray. `meet` deals with each creature in its way, and may end it with `absorbed`. Follows dobuzz in zap.c. */
export function sendRay<H extends Actor, M extends Actor>(
  arena: Arena<H, M>,
  { name, from, heading, bounce = RAY_BOUNCE }: Zap,
  meet: (victim: H | M) => RayResult | 'absorbed',
): void {
  shoot(arena, { name, from, heading, range: arena.dice.between(7, 13), bounce }, (victim, flight) => {
    const result = meet(victim);
    if (result === 'missed' || result === 'reflected')
      arena.emit?.({
        type: 'unharmed',
        actor: victim,
        what: name === 'sleep' ? 'sleep ray' : name,
        why: result,
      });
    if (result !== 'missed') flight.range = result === 'absorbed' ? 0 : flight.range - 2;
    if (result === 'reflected') reflect(flight);
  });
}

/** Another monster's ray of sleep, against which it saves as if the hero had sent it (mhitm.c, sleep_monst). */
export function lullMonster(arena: Battle, monster: Monster, count: number, what: string): void {
  if (saves(arena.dice, monster, arena.hero.level)) {
    arena.emit?.({ type: 'unharmed', actor: monster, what, why: 'resisted' });
    return;
  }
  const turns = Math.min(LONGEST_MONSTER_TIMER, arena.dice.roll(count, 25));
  if (helplessFor(monster) === 0) afflict(arena, monster, 'asleep', turns);
}

/** The flash of lightning that has hit a monster, even one that resists shock (zap.c, zhitm). */
export function dazzleMonster(arena: Battle, monster: Monster): void {
  if (hasFlag(monster.species, 'eyeless') || turnsLeft(monster, 'blinded') > 0) return;
  afflict(arena, monster, 'blinded', arena.dice.roll(1, 50));
}

import type { Actor } from '../../../engine/actor.ts';
import type { Arena } from '../../../engine/arena.ts';
import type { Heading, Point } from '../../../engine/geometry.ts';
import { blastSquares, explode, reflect, shoot, shotSquares } from '../../../engine/projections.ts';
import type { AnyCreature, Fight } from '../creature.ts';
import { engulferOf } from '../creature.ts';
import { anger } from './afflictions.ts';
import type { BlastForce } from './beams.ts';
import { blast } from './beams.ts';
import type { AnyRay } from './rays.ts';
import { passRay, RAYS } from './rays.ts';
import type { Source } from './source.ts';
import type { RayResult } from './target.ts';

// Where a ray, a beam and a blast go in a room. Follows dobuzz and bhit in zap.c, and explode in explode.c.

/** A ray that strikes a room's wall aslant comes straight back one time in this many. */
export const RAY_BOUNCE = 75;
export const LONGEST_SHOT = 13;

/** Whoever sends an effect, and which way. No way at all is at oneself. */
export interface Sending {
  readonly source: Source;
  readonly by: AnyCreature;
  readonly heading: Heading;
}

export function isAtSelf({ heading }: { readonly heading: Heading }): boolean {
  return heading.dx === 0 && heading.dy === 0;
}

interface RayPath {
  readonly name: string;
  readonly from: Point;
  readonly heading: Heading;
  readonly bounce?: number;
  readonly crossed?: ((at: Point) => void) | undefined;
}

/** `meet` deals with each creature in the way, and may end the ray with `absorbed`. Gives the last square reached. */
export function sendRay<H extends Actor, M extends Actor>(
  fight: Arena<H, M>,
  { name, from, heading, bounce = RAY_BOUNCE, crossed }: RayPath,
  meet: (creature: H | M) => RayResult | 'absorbed',
): Point {
  return shoot(
    fight,
    { name, from, heading, range: fight.dice.between(7, 13), bounce, crossed },
    (creature, flight) => {
      const result = meet(creature);
      if (result === 'missed' || result === 'reflected') {
        const what = name === 'sleep' ? 'sleep ray' : name;
        fight.emit?.({ type: 'unharmed', actor: creature, what, why: result });
      }
      if (result !== 'missed') flight.range = result === 'absorbed' ? 0 : flight.range - 2;
      if (result === 'reflected') reflect(flight);
    },
  );
}

/** A ray from a spell, a wand or a breath, whoever sends it. */
export function fireRay(fight: Fight, sending: Sending, ray: AnyRay): void {
  const { source, by, heading } = sending;
  const { dice, rules } = fight;
  const engulfer = by === fight.hero ? engulferOf(fight) : undefined;
  if (isAtSelf(sending)) (ray.atSelf ?? ray.hit)(dice, source, rules.targetOf(fight, by, by));
  else if (engulfer) ray.hit(dice, source, rules.targetOf(fight, engulfer, by));
  else {
    let result: RayResult | undefined;
    const leaveGas = (at: Point): void => {
      rules.leaveGas(fight, at, result);
      result = undefined;
    };
    const crossed = ray === RAYS['poison strength'] ? leaveGas : undefined;
    const bounce = rules.combat.rayBounce;
    sendRay(fight, { name: source.name, from: by, heading, bounce, crossed }, (creature) => {
      // Even a ray that misses is an attack (zap_over_floor).
      if (source.byHero) anger(fight, creature);
      result = passRay(dice, source, ray, rules.targetOf(fight, creature, by));
      return result;
    });
  }
}

/** `touch` deals with each creature in the way, and returns true to end the beam. Gives the last square reached. */
export function fireBeam(fight: Fight, sending: Sending, touch: (creature: AnyCreature) => unknown): Point {
  const { source, by, heading } = sending;
  const only = isAtSelf(sending) ? by : by === fight.hero ? engulferOf(fight) : undefined;
  if (only) {
    touch(only);
    return by;
  }
  const shot = { name: source.name, from: by, heading, range: fight.dice.between(6, LONGEST_SHOT) };
  return shoot(fight, shot, (creature, flight) => {
    flight.range = touch(creature) === true ? 0 : flight.range - 3;
  });
}

/** A fireball flies to the first creature in its way. Gives the square where it bursts. */
export function throwBall(fight: Fight, { source, by, heading }: Sending): Point {
  const shot = { name: source.name, from: by, heading, range: fight.dice.between(7, 13) };
  return shoot(fight, shot, (_, flight) => {
    flight.range = 0;
  });
}

/** The squares that the hero's ball may cross, and those of its blast. */
export function ballSquares(fight: Fight, aim: { readonly heading: Heading }): Point[] {
  const { board, hero } = fight;
  const path = isAtSelf(aim)
    ? []
    : shotSquares(board, { from: hero, heading: aim.heading, range: LONGEST_SHOT });
  const flown = path.slice(0, path.findIndex((at) => fight.monsterAt(at)) + 1 || path.length);
  return [...flown, ...blastSquares(board, { centre: flown.at(-1) ?? hero, radius: 1 })];
}

/** A blast of 3 by 3 squares, which comes to the hero last. */
export function detonate(
  fight: Fight,
  source: Source,
  by: AnyCreature,
  centre: Point,
  force: BlastForce,
): void {
  const { dice, hero, rules } = fight;
  const hit = (creature: AnyCreature): boolean =>
    blast(dice, source, rules.targetOf(fight, creature, by), force);
  let isHeroCaught = false;
  explode(fight, { name: source.name, centre, radius: 1 }, (creature) => {
    if (creature === hero) isHeroCaught = true;
    else if (hit(creature) && source.byHero) anger(fight, creature);
  });
  if (isHeroCaught && !hero.gone) hit(hero);
}

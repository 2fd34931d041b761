import type { Heading, Point } from '../../../core/geometry.ts';
import { reflect, shoot } from '../../../core/projections.ts';
import { rayHits } from '../zaps.ts';
import type { Battle, Fighter, Monster } from './creatures.ts';

/** A ray that strikes a room's wall aslant comes straight back one time in this many (zap.c, dobuzz). */
export const RAY_BOUNCE = 75;

/** Sends a ray, and calls `strike` for each creature that it hits and that does not reflect it. Follows dobuzz. */
export function sendRay(
  arena: Battle,
  { name, from, heading, bonus = 0 }: { name: string; from: Point; heading: Heading; bonus?: number },
  strike: (victim: Fighter | Monster) => void,
): void {
  const { dice, hero } = arena;
  shoot(arena, { name, from, heading, range: dice.between(7, 13), bounce: RAY_BOUNCE }, (victim, flight) => {
    if (!rayHits(dice, victim.ac, victim === hero ? 0 : bonus)) {
      arena.emit?.({ type: 'unharmed', actor: victim, what: name, why: 'missed' });
      return;
    }
    flight.range -= 2;
    if (victim.properties.has('reflection')) {
      arena.emit?.({ type: 'unharmed', actor: victim, what: name, why: 'reflected' });
      reflect(flight);
    } else strike(victim);
  });
}

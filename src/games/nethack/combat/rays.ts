import type { Dice } from '../../../chance/index.ts';
import type { Heading, Point } from '../../../core/geometry.ts';
import { reflect, shoot } from '../../../core/projections.ts';
import type { Battle, Fighter, Monster } from './creatures.ts';

/** A ray that strikes a room's wall aslant comes straight back one time in this many (zap.c, dobuzz). */
export const RAY_BOUNCE = 75;

/** Follows zap_hit in zap.c. */
export function rayHits(dice: Dice, ac: number, bonus = 0): boolean {
  const draw = dice.below(20);
  if (draw === 0) return dice.chance(ac + bonus - 1, 10);
  return 3 - draw < (ac < 0 ? -dice.between(1, -ac) : ac) + bonus;
}

/** A monster's saving throw against an effect of this power, which for a spell is the caster's level (zap.c, resist). */
export function saves(
  dice: Dice,
  { species, level }: Pick<Monster, 'species' | 'level'>,
  power: number,
): boolean {
  return dice.chance(species.magicResistance, 100 + power - Math.min(50, Math.max(1, level)));
}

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

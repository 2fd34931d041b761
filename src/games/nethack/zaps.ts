import type { Dice } from '../../chance/index.ts';
import type { Species } from '../../core/species.ts';

/** Follows zap_hit in zap.c. */
export function rayHits(dice: Dice, ac: number, bonus = 0): boolean {
  const draw = dice.below(20);
  if (draw === 0) return dice.chance(ac + bonus - 1, 10);
  return 3 - draw < (ac < 0 ? -dice.between(1, -ac) : ac) + bonus;
}

/** A monster's saving throw against an effect of this power, which for a spell is the caster's level (zap.c, resist). */
export function saves(
  dice: Dice,
  { species, level }: { readonly species: Species; readonly level: number },
  power: number,
): boolean {
  return dice.chance(species.magicResistance, 100 + power - Math.min(50, Math.max(1, level)));
}

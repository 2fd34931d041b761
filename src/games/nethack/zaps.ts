import type { Dice } from '../../chance/index.ts';
import type { Species } from '../../core/species.ts';
import type { RayResult } from '../../core/target.ts';

/** The most turns for which a monster can be frozen or blinded. */
export const LONGEST_MONSTER_TIMER = 127;

/** Follows zap_hit in zap.c. */
function rayHits(dice: Dice, ac: number, bonus: number): boolean {
  const draw = dice.below(20);
  if (draw === 0) return dice.chance(ac + bonus - 1, 10);
  return 3 - draw < (ac < 0 ? -dice.between(1, -ac) : ac) + bonus;
}

/** What becomes of a ray that comes to a creature. Follows dobuzz in zap.c. */
export function rayResult(dice: Dice, ac: number, reflects: boolean, bonus = 0): RayResult {
  if (!dice.outcome((each) => rayHits(each, ac, bonus))) return 'missed';
  return reflects ? 'reflected' : 'hit';
}

/** A monster's saving throw against an effect of this power, which for a spell is the caster's level (zap.c, resist). */
export function saves(
  dice: Dice,
  { species, level }: { readonly species: Species; readonly level: number },
  power: number,
): boolean {
  return dice.chance(species.magicResistance, 100 + power - Math.min(50, Math.max(1, level)));
}

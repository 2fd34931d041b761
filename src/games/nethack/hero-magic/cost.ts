import type { Dice } from '../../../chance/index.ts';
import type { Spell, Spellcaster } from '../../../core/spellcasting.ts';

// Follows spelleffects in spell.c.

export function energyCost(spell: Spell): number {
  return 5 * spell.level;
}

export function fullHunger(spell: Spell): number {
  return spell.name === 'detect food' ? 0 : 2 * energyCost(spell);
}

/** From 3.4, a clever wizard casts on less food. */
export function hungerByInt({ role, int }: Spellcaster, spell: Spell): number {
  if (role.name !== 'wizard' || int < 15) return fullHunger(spell);
  return int >= 17 ? 0 : Math.trunc(fullHunger(spell) / (int === 15 ? 2 : 4));
}

/** How a try at a spell went, and the energy that it took. */
export interface Attempt {
  readonly succeeded: boolean;
  readonly energy: number;
}

/** The failure roll. A failure costs half. */
export function attemptCast(dice: Dice, failPercent: number, cost: number): Attempt {
  const succeeded = !dice.chance(failPercent, 100);
  return { succeeded, energy: succeeded ? cost : cost >> 1 };
}

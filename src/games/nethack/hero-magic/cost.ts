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

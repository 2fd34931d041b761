import type { Dice } from '../../chance/index.ts';
import { levelMade, type Species, type Spell } from '../hack/index.ts';
import { DOUBLE_TROUBLE } from './magic/caster.ts';
import { spellsAtBirth } from './magic/roster.ts';
import type { FiqhackRuleset } from './ruleset.ts';
import type { FiqhackSpecies } from './tables.ts';

/** What a monster is dealt as it is made. It starts with both maximums full. */
export interface Birth {
  readonly maxHp: number;
  readonly maxEnergy: number;
  /** In the game's order. */
  readonly spells: readonly Spell[];
}

/** Follows makemon in 4.3.0's makemon.c. */
export function hitPointsAtBirth(dice: Dice, { fixedHp, flags }: FiqhackSpecies, level: number): number {
  if (fixedHp !== undefined) return fixedHp;
  if (flags.includes('rider')) return dice.between(30, 60);
  if (flags.includes('adultDragon')) return Math.max(1, dice.between(6 * level, 7 * level));
  return level === 0 ? dice.between(1, 4) : dice.between(3 * level, 6 * level);
}

/** The level that a species is made at here. Unlike NetHack's, it owes nothing to the hero's (adj_lev in makemon.c). */
export function levelHere(species: Species, depth: number): number {
  const isDemonLord = species.fixedHp !== undefined && species.flags.includes('unique');
  return isDemonLord ? species.level : levelMade(species, depth, 0);
}

export function inGameOrder({ tables }: FiqhackRuleset, knows: (spell: Spell) => boolean): Spell[] {
  const spells = tables.spells.filter(knows);
  if (knows(DOUBLE_TROUBLE)) spells.push(DOUBLE_TROUBLE);
  return spells;
}

/** One monster of a species, with its own hit points, energy and spells. */
export function rollMonster(
  dice: Dice,
  ruleset: FiqhackRuleset,
  species: FiqhackSpecies,
  level: number,
): Birth {
  const maxHp = ruleset.hitPointsAtBirth(dice, species, level, ruleset);
  const maxEnergy = ruleset.energy.atBirth(dice, ruleset, species, level);
  return { maxHp, maxEnergy, spells: inGameOrder(ruleset, spellsAtBirth(dice, ruleset, species, level).has) };
}

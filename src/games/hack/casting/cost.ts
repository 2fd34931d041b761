import type { Blessing } from '../../../base/item.ts';
import type { Dice } from '../../../chance/index.ts';
import type { Gear } from '../items/gear.ts';
import { wornWith } from '../items/gear.ts';
import { kindOf } from '../species.ts';
import type { Spell, Spellcaster } from './spellcaster.ts';

// Follows spelleffects in spell.c.

export function energyCost(spell: Spell): number {
  return 5 * spell.level;
}

export function fullHunger(spell: Spell): number {
  return (spell.effect ?? spell.name) === 'detect food' ? 0 : 2 * energyCost(spell);
}

/** From 3.4, a clever wizard casts on less food. */
export function hungerByInt({ role, int }: Spellcaster, spell: Spell): number {
  if (kindOf(role) !== 'wizard' || int < 15) return fullHunger(spell);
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

// Follows study_book in spell.c.

export interface Reader {
  readonly int: number;
  readonly level: number;
  readonly gear: Gear;
}

export function readingAbility({ int, level, gear }: Reader, spell: Spell): number {
  return int + 4 + Math.trunc(level / 2) - 2 * spell.level + (wornWith(gear, 'aids reading') ? 2 : 0);
}

export interface ReadingRules {
  /** For a game that rolls for every book: what its blessing adds to the odds. */
  readonly bookBonuses?: Readonly<Record<Blessing, number>>;
  readingOdds(reader: Reader, spell: Spell): number;
}

const DECISIVE = { blessed: Infinity, uncursed: 0, cursed: -Infinity };

export function bookFailPercent(rules: ReadingRules, reader: Reader, spell: Spell, book: Blessing): number {
  const odds = rules.readingOdds(reader, spell) + (rules.bookBonuses ?? DECISIVE)[book];
  return 100 - 5 * Math.max(0, Math.min(20, odds));
}

/** Whether reading a book teaches its spell. */
export function learns(
  dice: Dice,
  rules: ReadingRules,
  reader: Reader,
  spell: Spell,
  book: Blessing,
): boolean {
  return dice.chance(100 - bookFailPercent(rules, reader, spell, book), 100);
}

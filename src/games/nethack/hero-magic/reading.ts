import type { Dice } from '../../../chance/index.ts';
import { type Gear, wears } from '../../../core/gear.ts';
import type { Blessing } from '../../../core/item.ts';
import type { Spell } from '../../../core/spellcasting.ts';

// Follows study_book in spell.c.

export interface Reader {
  readonly int: number;
  readonly level: number;
  readonly gear: Gear;
}

export function readingAbility({ int, level, gear }: Reader, spell: Spell): number {
  return int + 4 + Math.trunc(level / 2) - 2 * spell.level + (wears(gear, 'lenses') ? 2 : 0);
}

interface ReadingRules {
  readingOdds(reader: Reader, spell: Spell): number;
}

export function bookFailPercent(rules: ReadingRules, reader: Reader, spell: Spell, book: Blessing): number {
  if (book !== 'uncursed') return book === 'blessed' ? 0 : 100;
  return 100 - 5 * Math.max(0, Math.min(20, rules.readingOdds(reader, spell)));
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

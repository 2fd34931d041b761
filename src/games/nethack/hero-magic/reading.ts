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

/** Whether reading a book teaches its spell. */
export function learns(
  ruleset: { readingOdds(reader: Reader, spell: Spell): number },
  reader: Reader,
  spell: Spell,
  book: Blessing,
  dice: Dice,
): boolean {
  return book === 'uncursed' ? dice.chance(ruleset.readingOdds(reader, spell), 20) : book === 'blessed';
}

import { BLESSINGS, type Blessing } from '../../../base/item.ts';
import { lookUp } from '../../../base/names.ts';
import type { BookMagic } from '../casting/hero/rules.ts';
import type { Spell } from '../casting/spellcaster.ts';
import type { Gear } from './gear.ts';
import type { Item } from './item.ts';

/** A carried spellbook. */
export interface Book {
  readonly item: Item;
  readonly spell: Spell;
  readonly blessing: Blessing;
}

export function spellIn(spells: readonly Spell[], item: Item): Spell | undefined {
  const title = item.type?.spell;
  return title === undefined ? undefined : lookUp(spells, title);
}

/** The safest to read come first. */
export function booksIn({ tables }: BookMagic, { carried }: Gear): Book[] {
  const books = carried.flatMap((item) => {
    const spell = spellIn(tables.spells, item);
    return spell ? [{ item, spell, blessing: item.blessing ?? 'uncursed' }] : [];
  });
  return BLESSINGS.flatMap((blessing) => books.filter((book) => book.blessing === blessing));
}

export function bookOf(ruleset: BookMagic, gear: Gear, spell: string): Book | undefined {
  return booksIn(ruleset, gear).find((book) => book.spell.name === spell);
}

/** What a shop starts from, before Charisma and its surcharges. Follows SPELL in objects.c. */
export const bookPrice = ({ level }: Spell): number => 100 * level;

/** The charges that a magic marker spends on a book, each as likely as the next. Follows dowrite in write.c. */
export function markerCharges({ level }: Spell): [least: number, most: number] {
  return [5 * level, 10 * level - 1];
}

export const BLANK_BOOK = 'blank spellbook';

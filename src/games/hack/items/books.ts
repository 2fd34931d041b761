import { BLESSINGS, type Blessing } from '../../../base/item.ts';
import { lookUp } from '../../../base/names.ts';
import type { BookMagic } from '../casting/hero/rules.ts';
import type { Spell } from '../casting/spellcaster.ts';
import type { Gear, Item } from './gear.ts';

/** A carried spellbook. */
export interface Book {
  readonly item: Item & { readonly readings?: number };
  readonly spell: Spell;
  readonly blessing: Blessing;
}

/** What an item is a spellbook of, if it is one. */
export function titleOf({ name }: Item): string | undefined {
  return /\b(?:spell ?)?books? of (?!the dead$|blank paper$)(.+)$/i.exec(name)?.[1];
}

export function spellIn(spells: readonly Spell[], item: Item): Spell | undefined {
  const title = titleOf(item);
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

export const BLANK_BOOK = 'blank spellbook';

import type { TomeSheet } from './sheet.ts';
import { rowsIn } from './tome-gear.ts';

/** What the hero has at hand, by the text alone. */
interface Pack {
  /** As `3 potions of healing`. Those of unknown kind are left out. */
  readonly carrying: readonly string[];
  readonly books: TomeSheet['books'];
}

const SUPPLY = /^(?:(\d+)|an?) (?:.*? )??(potion|scroll)s? (?:titled "[^"]*" )?of ([^([{]+)/i;
const BOOK = /\b((?:(?:holy|unholy|war|corrupted|forest) )?tome|spellbook|book)s? of ([^([{]+)/i;
const WORN_BOOK = /\b(demon(?:blade|shield|horn))\b/i;
const INSTRUMENT = /\b(drum|harp|horn)\b/i;
const BOW_SLOT = 'd';
const STORED_SPELL = / \[([A-Z][A-Za-z' ]+)\]/;

/** `equipment` and `inventory` are the sheet from each of those headings on, as one line. */
export function packIn(equipment: string, inventory: string): Pack {
  const listed = rowsIn(inventory.split(/\[[\w -]+ Inventory|\bName School Level\b/, 1)[0] ?? '');
  const worn = rowsIn(equipment);
  const carrying = listed.flatMap(({ text }) => {
    const [, count, kind = '', effect] = SUPPLY.exec(text) ?? [];
    return effect ? [`${count ? `${count} ${kind}s` : kind} of ${effect.trim()}`.toLowerCase()] : [];
  });
  const books = [
    ...listed.flatMap(({ text }) => {
      const [, kind, title] = BOOK.exec(text) ?? [];
      return title ? [{ name: `${kind} of ${title.trim()}` }] : [];
    }),
    ...worn.flatMap(({ slot, text }) => {
      const bonus = Number(/\(([+-]\d+)\)/.exec(text)?.[1] ?? 1);
      return [slot === BOW_SLOT ? INSTRUMENT : WORN_BOOK, STORED_SPELL]
        .flatMap((pattern) => pattern.exec(text)?.[1] ?? [])
        .map((name) => ({ name, bonus }));
    }),
  ];
  return { carrying, books };
}

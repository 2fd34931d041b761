import type { Gear, Spell } from '../../../hack/index.ts';
import { spellIn, spellNamed } from '../../../hack/index.ts';
import type { FiqhackRuleset } from '../../ruleset.ts';
import type { Creature } from '../creatures.ts';
import type { Belonging } from '../items/knowledge.ts';

/** A carried spellbook. */
export interface Book extends Belonging {
  /** The actions that the hero still needs, once past the risk of failing. */
  readonly turnsLeft?: number;
}

/** Refuses a book of a spell that the ruleset lacks. */
export function checkBooks(ruleset: FiqhackRuleset, { carried }: Gear, owner: string): void {
  for (const [at, item] of carried.entries()) {
    const title = item.type?.spell;
    if (title) spellNamed(ruleset, title, `${owner}.carrying[${at}]`);
  }
}

export interface Shelved {
  readonly book: Book;
  readonly spell: Spell;
}

export function booksOf({ tables }: FiqhackRuleset, { gear }: Creature): Shelved[] {
  return gear.carried.flatMap((book) => {
    const spell = spellIn(tables.spells, book);
    return spell ? [{ book, spell }] : [];
  });
}

/** Puts `changed` in the place of a book, or with `undefined` takes it away. */
export function changeBook(owner: Creature, book: Book, changed: Book | undefined): void {
  const carried = owner.gear.carried.flatMap((item) => (item !== book ? [item] : changed ? [changed] : []));
  owner.gear = { ...owner.gear, carried };
}

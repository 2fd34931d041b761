import type { Gear, Item, Spell } from '../../../hack/index.ts';
import { SKILLED, spellIn, spellNamed } from '../../../hack/index.ts';
import type { FiqhackRuleset } from '../../ruleset.ts';
import type { Creature, Monster } from '../creatures.ts';

/** A carried spellbook, with what its owner has found out. */
export interface Book extends Item {
  /** A monster knows how hard it is. */
  readonly judged?: boolean;
  /** A monster knows whether it is blessed or cursed. */
  readonly appraised?: boolean;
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

/** The books of which identify, at this rank, would tell a monster more. */
export function puzzlingBooks({ gear }: Monster, rank: number): Book[] {
  return gear.carried.filter(
    (book: Book) => book.type?.spell && ((rank > 0 && !book.judged) || (rank >= SKILLED && !book.appraised)),
  );
}

export function appraiseBooks(monster: Monster, rank: number, most: number): void {
  for (const book of puzzlingBooks(monster, rank).slice(0, most)) {
    changeBook(monster, book, { ...book, judged: true, appraised: rank >= SKILLED });
  }
}

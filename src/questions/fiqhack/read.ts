import * as v from 'valibot';
import { BLESSINGS } from '../../base/item.ts';
import { name, oneOf } from '../../base/schema.ts';
import { solve } from '../../chance/index.ts';
import type { FiqhackRuleset } from '../../games/fiqhack/internal.ts';
import { spellFor, study } from '../../games/fiqhack/internal.ts';
import { attributeOf, gearOf, levelOf, roleOf } from '../../games/hack/index.ts';
import { type Question, queryOf } from '../question.ts';
import { heroOrMonster, WHO_FIELDS } from './who.ts';

const schema = queryOf({ ...WHO_FIELDS, spell: name, book: v.optional(oneOf(BLESSINGS)) });

export interface FiqhackReadFigures {
  /** The chance that one attempt teaches the spell. */
  readonly success: number;
  /** Whether the reader puts the book down unread. */
  readonly declines: boolean;
  /** The time spent helpless after a failure, which is also a hero's time of study. */
  readonly turns: number;
}

/** The chance that a hero or a monster learns a spell from its book. */
export const question: Question<typeof schema, FiqhackRuleset, FiqhackReadFigures> = {
  schema,
  figures: { chance: 'success', count: 'turns' },
  answer(query, ruleset, { notes }) {
    const reader = heroOrMonster(ruleset, query, notes, (hero) => {
      if (hero.role !== undefined) roleOf(ruleset, hero);
      return { level: levelOf(hero), int: attributeOf(hero, 'int'), gear: gearOf(ruleset, hero, notes) };
    });
    const spell = spellFor(ruleset, undefined, query.spell);
    const book = notes.orDefault(query.book, 'uncursed', 'the book');
    const ending = solve((dice) => study(dice, ruleset, reader, spell, book));
    return {
      success: ending.chanceOf('learns'),
      declines: ending.chanceOf('declines') > 0,
      turns: spell.readTurns,
    };
  },
};

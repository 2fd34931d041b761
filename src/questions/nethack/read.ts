import * as v from 'valibot';
import { heroSchema } from '../../base/hero-schema.ts';
import { BLESSINGS } from '../../base/item.ts';
import { name, oneOf } from '../../base/schema.ts';
import { solve } from '../../chance/index.ts';
import { attributeOf, gearOf, learns, levelOf, roleOf, spellNamed } from '../../games/hack/index.ts';
import type { NetHackHeroRuleset } from '../../games/nethack/internal.ts';
import { type Question, queryOf } from '../question.ts';

const schema = queryOf({
  /** Needs `level` and `int`; lenses count. It is new to the spell, unconfused and uninterrupted. */
  hero: heroSchema,
  spell: name,
  book: v.optional(oneOf(BLESSINGS)),
});

export interface ReadFigures {
  /** The chance of learning the spell. */
  readonly success: number;
  /** The time spent studying, or helpless after a failure. */
  readonly turns: number;
}

/** The chance to learn a spell from its book. */
export const question: Question<typeof schema, NetHackHeroRuleset, ReadFigures> = {
  schema,
  figures: { chance: 'success', count: 'turns' },
  answer({ hero, ...query }, ruleset, { notes }) {
    // The role plays no part, but a wrong one is a sign of the wrong ruleset.
    if (hero.role !== undefined) roleOf(ruleset, hero);
    const reader = {
      level: levelOf(hero),
      int: attributeOf(hero, 'int'),
      gear: gearOf(ruleset, hero, notes),
    };
    const spell = spellNamed(ruleset, query.spell);
    const book = notes.orDefault(query.book, 'uncursed', 'the book');
    const success = solve((dice) => learns(dice, ruleset, reader, spell, book)).chanceOf(true);
    return { success, turns: spell.readTurns };
  },
};

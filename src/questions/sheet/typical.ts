import type { Newcomers } from '../../base/birth.ts';
import type { Hero } from '../../base/hero.ts';
import { heroSchema } from '../../base/hero-schema.ts';
import type { Ruleset } from '../../base/ruleset.ts';
import { lineOf } from '../catalog.ts';
import { type Question, queryOf } from '../question.ts';

const schema = queryOf({
  /** Needs `role`, and reads only `race` and `level` besides, and dNetHack's `gender` and `alignment`. */
  hero: heroSchema,
});

export interface TypicalFigures {
  /** With the skills, spells, gear and attributes of a new game, and the mean hit points and energy for the level. */
  readonly hero: Hero;
  /** Those of its figures that go by level, at level 1, 2 and so on. */
  readonly byLevel: readonly Hero[];
}

/** A plain hero of a role, race and level. */
export const question: Question<typeof schema, Ruleset, TypicalFigures> = {
  schema,
  figures: { count: 'hero byLevel' },
  async answer({ hero }, ruleset, { notes }) {
    const newcomers = (await lineOf(ruleset.id).newcomers?.(ruleset)) as Newcomers;
    // A copy, so that no caller can change the tables for the next.
    return structuredClone(newcomers.typical(hero, notes));
  },
};

import * as v from 'valibot';
import type { Hero } from '../../base/hero.ts';
import { heroSchema } from '../../base/hero-schema.ts';
import { listOf, name } from '../../base/schema.ts';
import type { CastingRuleset, Property } from '../../games/hack/index.ts';
import { gearOf, propertiesOf, redressed } from '../../games/hack/index.ts';
import { type Question, queryOf } from '../question.ts';

const schema = queryOf({
  hero: heroSchema,
  remove: v.optional(listOf(name)),
  wear: v.optional(listOf(name)),
  wield: v.optional(name),
});

export interface DressFigures {
  /** The hero after the changes, ready for any other question. */
  readonly hero: Hero;
  /** These two have the new gear counted. */
  readonly properties: readonly Property[];
  readonly magicCancellation: number;
}

export const question: Question<typeof schema, CastingRuleset, DressFigures> = {
  schema,
  answer(query, ruleset, { notes }) {
    const hero = redressed(ruleset, query.hero, query, notes);
    const gear = gearOf(ruleset, hero);
    return {
      hero,
      properties: [...propertiesOf(hero, gear)],
      magicCancellation: ruleset.magicCancellation(gear, hero.magicCancellation ?? 0),
    };
  },
};

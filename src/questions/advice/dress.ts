import * as v from 'valibot';
import type { Hero } from '../../base/hero.ts';
import { heroSchema } from '../../base/hero-schema.ts';
import { listOf, name } from '../../base/schema.ts';
import type { CastingRuleset, Property } from '../../games/hack/index.ts';
import { gearOf, propertiesOf, redressed } from '../../games/hack/index.ts';
import { type Question, queryOf } from '../question.ts';

const schema = queryOf({
  hero: heroSchema,
  /** Items, or slots such as `helmet`. They come off first, and are then carried. */
  remove: v.optional(listOf(name)),
  /** Each replaces what is in its slot. One that is carried keeps its enchantment. */
  wear: v.optional(listOf(name)),
  wield: v.optional(name),
});

export interface DressFigures {
  /** With attributes and armour class adjusted. Where the status line hides a true figure, that is a guess. */
  readonly hero: Hero;
  /** With the new gear counted, as is `magicCancellation`. */
  readonly properties: readonly Property[];
  readonly magicCancellation: number;
}

/** The hero in other gear. */
export const question: Question<typeof schema, CastingRuleset, DressFigures> = {
  schema,
  figures: { count: 'hero magicCancellation' },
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

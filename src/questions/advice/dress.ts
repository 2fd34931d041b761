import * as v from 'valibot';
import { changeGear } from '../../core/dressing.ts';
import { gearOf } from '../../core/gear.ts';
import type { Hero } from '../../core/hero.ts';
import { heroSchema } from '../../core/hero-schema.ts';
import type { Property } from '../../core/property.ts';
import { listOf, name } from '../../core/schema.ts';
import { propertiesOf } from '../../core/spellcaster.ts';
import type { CastingRuleset } from '../../core/spellcasting.ts';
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
    const hero = changeGear(ruleset, query.hero, query, notes);
    const gear = gearOf(ruleset, hero);
    return {
      hero,
      properties: [...propertiesOf(hero, gear)],
      magicCancellation: ruleset.magicCancellation(gear, hero.magicCancellation ?? 0),
    };
  },
};

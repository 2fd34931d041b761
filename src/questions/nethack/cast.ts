import * as v from 'valibot';
import { heroSchema } from '../../base/hero-schema.ts';
import { name, yesOrNo } from '../../base/schema.ts';
import { ownedWith, spellcasterOf, spellNamed } from '../../games/hack/index.ts';
import type { NetHackHeroRuleset } from '../../games/nethack/internal.ts';
import { type Question, queryOf } from '../question.ts';
import { type Explanation, explain } from './explanation.ts';

const schema = queryOf({
  /** Needs `role`, `level` and the role's `int` or `wis`. It is well fed, unconfused and without the Amulet. */
  hero: heroSchema,
  spell: name,
  /** Adds `explanation`. */
  explain: v.optional(yesOrNo),
});

export interface CastFigures {
  /** As the game's spell menu shows it. */
  readonly failPercent: number;
  /** For a success. A failure costs half. */
  readonly energyCost: number;
  /** Nutrition used, whether or not it succeeds. */
  readonly hunger: number;
  readonly explanation?: Explanation;
}

/** A spell's failure and cost. */
export const question: Question<typeof schema, NetHackHeroRuleset, CastFigures> = {
  schema,
  figures: { percent: 'failPercent', count: 'energyCost hunger explanation' },
  answer(query, ruleset, { notes }) {
    const caster = spellcasterOf(ruleset, query.hero, notes);
    const spell = spellNamed(ruleset, query.spell);
    if (spell.school && !query.hero.skills) notes.assume('every school is unskilled');
    if (ownedWith(caster.gear, 'drains energy')) {
      notes.leaveOut("the Amulet of Yendor's drain on energy");
    }
    const figures = {
      failPercent: ruleset.failPercent(caster, spell),
      energyCost: ruleset.energyCost(caster, spell),
      hunger: ruleset.hunger(caster, spell),
    };
    if (!query.explain) return figures;
    return {
      ...figures,
      explanation: explain(caster, (who, terms) => ruleset.failPercent(who, spell, terms)),
    };
  },
};

import * as v from 'valibot';
import { name, yesOrNo } from '../../base/schema.ts';
import type { FiqhackRuleset } from '../../games/fiqhack/internal.ts';
import { type Caster, monsterCaster, spellFor } from '../../games/fiqhack/internal.ts';
import { ownedWith, spellcasterOf } from '../../games/hack/index.ts';
import { type Explanation, explain } from '../nethack/explanation.ts';
import { type Question, queryOf } from '../question.ts';
import { heroOrMonster, WHO_FIELDS } from './who.ts';

const schema = queryOf({ ...WHO_FIELDS, spell: name, explain: v.optional(yesOrNo) });

export interface FiqhackCastFigures {
  readonly failPercent: number;
  /** For a success. A failure costs half. */
  readonly energyCost: number;
  /** False in dev, where a cast never fails and `failPercent` only raises the cost. */
  readonly rollsFailure: boolean;
  readonly explanation?: Explanation;
}

/** A spell's failure and cost, for a hero or a monster. */
export const question: Question<typeof schema, FiqhackRuleset, FiqhackCastFigures> = {
  schema,
  figures: { percent: 'failPercent', count: 'energyCost explanation' },
  answer(query, ruleset, { notes }) {
    const caster: Caster = heroOrMonster(ruleset, query, notes, (hero) =>
      spellcasterOf(ruleset, hero, notes),
    );
    const spell = spellFor(ruleset, caster.species, query.spell);
    const { rollsFailure } = ruleset;
    if (query.hero && !query.hero.skills) notes.assume('every school is unskilled');
    if (rollsFailure && ownedWith(caster.gear, 'drains energy')) {
      notes.leaveOut("the Amulet of Yendor's drain on energy");
    }
    const figures = {
      failPercent: ruleset.failPercent(caster, spell),
      energyCost: ruleset.energyCost(caster, spell),
      rollsFailure,
    };
    if (!query.explain) return figures;
    // A monster's own Int is known, so nothing need be guessed when its helmet comes off.
    const redressed = (who: Caster): Caster =>
      who.species ? monsterCaster(ruleset, who.species, who.level, who.gear) : who;
    const explanation = explain(caster, (who, terms) => ruleset.failPercent(redressed(who), spell, terms));
    return { ...figures, explanation };
  },
};

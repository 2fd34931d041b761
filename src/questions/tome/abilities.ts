import * as v from 'valibot';
import { oneOf } from '../../base/schema.ts';
import { monsterSchema, type PowerMode, type TomeRuleset } from '../../games/tome/internal.ts';
import { type CommonAnswer, type Question, queryOf } from '../question.ts';
import { Parts, under } from '../reports/parts.ts';
import { RACE_FIELDS } from './inputs.ts';
import { type PowersFigures, question as powersQuestion } from './powers.ts';
import type { RaceFigures } from './races.ts';

const schema = queryOf({
  ...RACE_FIELDS,
  monster: monsterSchema,
  as: v.optional(oneOf(['symbiote', 'possessor'])),
});

const MODES = { symbiote: ['minor', 'major'], possessor: ['possessor'] } as const;

export interface AbilitiesFigures {
  /** The answer to `powers` in each mode of `as`; without that, in each that the race can be used in. */
  readonly modes: Readonly<Partial<Record<PowerMode, CommonAnswer & PowersFigures>>>;
}

/** Every power that a race gives, as a symbiote or as a body. */
export const question: Question<typeof schema, TomeRuleset, AbilitiesFigures> = {
  schema,
  figures: under('modes.*', powersQuestion.figures),
  async answer({ as, pack, hero, monster, races }, { id }, context) {
    const parts = new Parts(id, pack, context);
    const found = await parts.aside<{ races: RaceFigures[] }>({ ask: 'races', monster, races });
    const usable = [...(found.races[0]?.wearable ? MODES.symbiote : []), ...MODES.possessor];
    const modes: Partial<Record<PowerMode, CommonAnswer & PowersFigures>> = {};
    for (const mode of as ? MODES[as] : usable)
      modes[mode] = await parts.ask({ ask: 'powers', hero, monster, races, mode });
    return { modes };
  },
};

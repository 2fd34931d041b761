import type * as v from 'valibot';
import type { Ruleset } from '../../base/ruleset.ts';
import { PLACE_KEYS } from '../../engine/setup/lineup.ts';
import { type Question, queryOf } from '../question.ts';
import { FIGHT_FIGURES } from './figures.ts';
import { type Conventions, FIGHT_KEYS, workOf } from './query.ts';
import { answerFight, type FightFigures, fightTrial } from './sample.ts';

const schema = queryOf({
  ...FIGHT_KEYS,
  /** 20 by default, or 100 with a plan. */
  turns: PLACE_KEYS.turns,
});

const USUAL_TURNS = 20;
/** Long enough for nearly any plan to be settled one way or the other. */
const USUAL_TURNS_WITH_PLAN = 100;

function conventionsOf({ turns, plan, distance = 1 }: v.InferOutput<typeof schema>): Conventions {
  return {
    turns: turns ?? (plan ? USUAL_TURNS_WITH_PLAN : USUAL_TURNS),
    setting: distance > 1 ? { moves: true } : {},
  };
}

/** How a whole fight goes, by playing it many times. */
export const question: Question<typeof schema, Ruleset, FightFigures & { readonly turns: number }> = {
  schema,
  figures: FIGHT_FIGURES,
  work: (query) => workOf(query, conventionsOf(query)),
  trial: (query, ruleset) => fightTrial(query, ruleset, conventionsOf(query)),
  async answer(query, ruleset, context) {
    const conventions = conventionsOf(query);
    const { turns } = conventions;
    if (query.turns === undefined) context.notes.assume(`the fight lasts at most ${turns} turns`);
    return { turns, ...(await answerFight(query, ruleset, context, conventions)) };
  },
};

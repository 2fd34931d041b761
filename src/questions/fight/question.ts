import * as v from 'valibot';
import type { Ruleset } from '../../base/ruleset.ts';
import { yesOrNo } from '../../base/schema.ts';
import { PLACE_KEYS } from '../../engine/setup/lineup.ts';
import { lineOf } from '../catalog.ts';
import { type CommonQuery, type Context, type Question, queryOf } from '../question.ts';
import { merged, unlessRefused } from '../reports/parts.ts';
import { FIGHT_FIGURES } from './figures.ts';
import { type Conventions, FIGHT_KEYS, workOf } from './query.ts';
import { answerFight, type FightFigures, fightTrial } from './sample.ts';

const schema = queryOf({
  ...FIGHT_KEYS,
  /** 20 by default, or 100 with a plan. */
  turns: PLACE_KEYS.turns,
  /** Sets a duel beside the same fight in the natural setting, where the game has one. */
  naturalToo: v.optional(yesOrNo),
});

type Query = v.InferOutput<typeof schema>;

export interface WholeFightFigures extends FightFigures {
  readonly turns: number;
  /** With `naturalToo`: how the fight goes in the natural setting, by at most 500 trials. */
  readonly natural?: { readonly death: number; readonly trials: number };
}

const NATURAL_TRIALS = 500;
const USUAL_TURNS = 20;
/** Long enough for nearly any plan to be settled one way or the other. */
const USUAL_TURNS_WITH_PLAN = 100;

function conventionsOf({ turns, plan, distance = 1 }: Query): Conventions {
  return {
    turns: turns ?? (plan ? USUAL_TURNS_WITH_PLAN : USUAL_TURNS),
    setting: distance > 1 ? { moves: true } : {},
  };
}

async function naturally(
  { summons, gear, ...query }: Query,
  context: Context,
): Promise<WholeFightFigures['natural']> {
  const trials = Math.min(query.trials ?? NATURAL_TRIALS, NATURAL_TRIALS);
  const natural = { ...query, setting: 'natural', protections: false, trials };
  const answer = await unlessRefused(context.ask(natural as CommonQuery));
  return answer && { death: (answer as Partial<FightFigures>).death as number, trials };
}

/** How a whole fight goes, by playing it many times. */
export const question: Question<typeof schema, Ruleset, WholeFightFigures> = {
  schema,
  figures: merged(FIGHT_FIGURES, { chance: 'natural.death', count: 'natural.trials' }),
  work: (query) => workOf(query, conventionsOf(query)),
  trial: (query, ruleset) => fightTrial(query, ruleset, conventionsOf(query)),
  async answer({ naturalToo, ...query }, ruleset, context) {
    const conventions = conventionsOf(query);
    const { turns } = conventions;
    if (query.turns === undefined) context.notes.assume(`the fight lasts at most ${turns} turns`);
    const figures = await answerFight(query, ruleset, context, conventions);
    const isBeside = naturalToo && query.setting !== 'natural' && lineOf(ruleset.id).questions.danger;
    const natural = isBeside && (await naturally({ ...query, rules: ruleset.id }, context));
    return { turns, ...figures, ...(natural && { natural }) };
  },
};

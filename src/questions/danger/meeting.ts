import { Notes } from '../../base/notes.ts';
import { Refusal } from '../../base/refusal.ts';
import type { Ruleset } from '../../base/ruleset.ts';
import type { Adviser } from '../../engine/adviser.ts';
import type { EncounterGame } from '../../engine/game.ts';
import type { Plan } from '../../engine/plan.ts';
import { type Stage, setStage } from '../../engine/setup/stage.ts';
import { type FightQuery, lineupOf } from '../fight/query.ts';
import type { Context, Progress } from '../question.ts';
import { gameOf } from '../rulesets.ts';
import { laterSeed } from '../sampling/later-seed.ts';
import { byMerit, playEach, race, type Score, type Stretch, scoreOf } from '../sampling/racing.ts';
import type { Tally } from '../sampling/tally.ts';

export const TURNS = 100;
export const USUAL_DISTANCES = [1, 5];

/** Who meets whom, under which rules. */
export type Meeting = Pick<
  FightQuery,
  'rules' | 'pack' | 'races' | 'hero' | 'monster' | 'monsters' | 'distance'
>;

/** A meeting at one distance, fought by one plan: a query for `fight`. */
export type PlannedFight = FightQuery & {
  readonly turns: number;
  readonly distance: number;
  readonly plan: Plan;
};

/** How much to spend on a meeting. */
export interface Effort {
  readonly seed: number;
  /** By default, as many as the budget pays for. */
  readonly trials?: number | undefined;
  /** In actions, for the figures. Choosing the plans takes half as much again. */
  readonly budget?: number;
  readonly threaded?: boolean;
  readonly part?: Progress | undefined;
}

export interface Played extends Score {
  readonly fight: PlannedFight;
  readonly tally: Tally;
}

/** A meeting at each distance that counts, the worst first. */
export type Outcomes = [Played, ...Played[]];

/** Small, since the code is still cold when a headline is waited for. */
const USUAL_BUDGET = 36_000;
/** An action that is a cast costs several plain ones. */
const CASTERS_COST = 2;
const TRIALS = { pilot: 10, fewest: 200, most: 4_000, step: 100 };
/** Trials for a first estimate: of each plan, and then of the best at each distance. */
const GLANCE = { choice: 4, figures: 30 };
/** A thread takes about as long to start and warm up as this many actions do. */
export const WORTH_THREADS = 400_000;

export function fightOf(meeting: Meeting, distance: number, plan: Plan): PlannedFight {
  return { ask: 'fight', ...meeting, setting: 'natural', turns: TURNS, distance, plan } as PlannedFight;
}

/** Checks a fight, and notes what it assumes and leaves out. */
export async function stageOf(fight: PlannedFight, ruleset: Ruleset, notes = new Notes()): Promise<Stage> {
  const game = await gameOf(ruleset, fight);
  return setStage(game, lineupOf(game, fight, { turns: TURNS }), notes);
}

export function adviserOf(game: EncounterGame): Adviser {
  if (game.adviser) return game.adviser;
  throw new Refusal('unsupported', 'this game gives no advice', 'rules');
}

/** The round number of trials that a budget pays for, at so many actions each. */
export function trialsWithin(budget: number, actions: number): number {
  const { fewest, most, step } = TRIALS;
  return Math.min(most, Math.max(fewest, step * Math.floor(budget / actions / step)));
}

const distancesOf = ({ distance }: Meeting): number[] =>
  distance === undefined ? USUAL_DISTANCES : [distance];

async function playOut(
  context: Context,
  fights: readonly PlannedFight[],
  stretch: Stretch,
): Promise<Outcomes> {
  const tallies = await playEach(context, fights, stretch);
  const played = tallies.map((tally, at) => ({
    ...scoreOf(tally),
    tally,
    fight: fights[at] as PlannedFight,
  }));
  return played.sort((a, b) => byMerit(b, a)) as Outcomes;
}

/** A first estimate of `playPlainly`, from a few trials. A plan that is chosen badly only makes it more alarming. */
export async function glanceAt(
  context: Context,
  meeting: Meeting,
  plans: readonly Plan[],
  seed: number,
): Promise<Outcomes> {
  const distances = distancesOf(meeting);
  const common = { actions: TURNS, threaded: false, part: { done: 0, total: 1_000 } };
  const rivals = plans.length > 1 ? plans.map((plan) => fightOf(meeting, distances.at(-1) ?? 1, plan)) : [];
  const tried = await playOut(context, rivals, { ...common, seed: laterSeed(seed), trials: GLANCE.choice });
  const plan = tried.at(-1)?.fight.plan ?? (plans[0] as Plan);
  const fights = distances.map((distance) => fightOf(meeting, distance, plan));
  return playOut(context, fights, { ...common, seed, trials: GLANCE.figures });
}

/** The meeting at each distance that counts, by the best plain plan there; the worst first, which is `danger`'s figure. */
export async function playPlainly(
  context: Context,
  meeting: Meeting,
  plans: readonly Plan[],
  effort: Effort,
): Promise<Outcomes> {
  const { seed, budget = USUAL_BUDGET, part = { done: 0, total: 1 } } = effort;
  const distances = distancesOf(meeting);
  const fields = distances.map((distance) => plans.map((plan) => fightOf(meeting, distance, plan)));
  const step = (done: number): Progress => ({ done: part.done * 4 + done, total: part.total * 4 });

  const firsts = fields.flatMap((field) => field.slice(0, 1));
  const pilot = { seed, trials: TRIALS.pilot, actions: 1, threaded: effort.threaded ?? false, part: step(0) };
  const actions = (await playEach(context, firsts, pilot)).reduce(
    (sum, tally) => sum + scoreOf(tally).actions,
    0,
  );
  const cost = actions * (fields.flat().length > firsts.length ? CASTERS_COST : 1);
  const { trials = trialsWithin(budget, cost), threaded = trials * cost >= WORTH_THREADS } = effort;
  const common = { seed, actions: cost / distances.length, threaded };

  const fights: PlannedFight[] = [];
  for (const [at, field] of fields.entries()) {
    const heatsOf = (fight: PlannedFight) => [{ fight, weight: 1 }];
    const rules = { ...common, heatsOf, keep: 1, budget: (trials * common.actions) / 2, part: step(1 + at) };
    fights.push(...(await race(context, field, rules)).map(({ candidate }) => candidate));
  }
  return playOut(context, fights, { ...common, trials, part: step(3) });
}

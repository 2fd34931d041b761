import { boundsOf } from '../../base/trials.ts';
import type { FightQuery } from '../fight/query.ts';
import type { Context, Progress } from '../question.ts';
import { laterSeed } from './later-seed.ts';
import type { Tally } from './tally.ts';

// Work is counted in creatures' actions, and never by the clock, so that a seed gives one answer on any machine.

/** One fight that a candidate is judged by. A candidate's weights add up to 1. */
export interface Heat {
  readonly fight: FightQuery;
  readonly weight: number;
}

/** How a candidate has done. A countdown that the hero cannot cure counts as a death, and not as a win. */
export interface Score {
  readonly trials: number;
  readonly death: number;
  readonly win: number;
  readonly escaped: number;
  readonly meanDamage: number;
  /** What one trial costs. */
  readonly actions: number;
}

export interface Ranked<C> extends Score {
  readonly candidate: C;
}

/** Which trials to play. Trial n of a seed starts from the same dice in every fight. */
export interface Stretch {
  readonly seed: number;
  readonly from?: number;
  readonly trials: number;
  /** About what one trial costs, to size the jobs by. */
  readonly actions: number;
  /** Whether the whole of the work is enough to be worth starting threads for. */
  readonly threaded: boolean;
  readonly part?: Progress | undefined;
}

export interface RaceRules<C> extends Pick<Stretch, 'seed' | 'actions' | 'threaded' | 'part'> {
  /** What to make least, from 0 to about 1. By default, `death`. */
  lossOf?(score: Ranked<C>): number;
  /** How many are wanted. */
  readonly keep: number;
  /** In actions. */
  readonly budget: number;
  /** The most trials of one candidate in one round. */
  readonly mostTrials?: number;
  /** What changes nothing. A candidate whose trials all go just as this one's do is out. */
  readonly control?: C;
}

/** How candidates are played. */
export interface Track<C> {
  /** The fights in one trial of a candidate. */
  fightsOf(candidate: C): number;
  score(field: readonly C[], stretch: Stretch): Promise<Score[]>;
}

/** Making the creatures costs about as much as this many of their actions. */
const ACTIONS_TO_START = 4;
const FEWEST_TRIALS = 16;
/** In standard errors. */
const CLEAR = 2.5;
/** A race has dice of its own, so that its winners' luck is not in the figures that are then taken from the seed. */
const RACE_DICE = 0x5eed_0000;

export function scoreOf(tally: Tally): Score {
  const figure = (name: string): number => tally.share('figures', name);
  const count = (name: string): number => tally.counts.get('figures')?.get(name) ?? 0;
  return {
    trials: tally.trials,
    death: (count('death') + count('doomed')) / tally.trials,
    win: (count('win') - count('doomedAfterWin')) / tally.trials,
    escaped: (count('escaped') - count('doomedAfterEscape')) / tally.trials,
    meanDamage: figure('meanDamage'),
    actions: ACTIONS_TO_START + figure('meanActions') + figure('meanHeroActions'),
  };
}

/** The better first. */
export const byMerit = (a: Score, b: Score): number =>
  a.death - b.death || b.win - a.win || a.meanDamage - b.meanDamage;

/** Plays the same trials of each fight. */
export function playEach(
  context: Context,
  fights: readonly FightQuery[],
  stretch: Stretch,
): Promise<Tally[]> {
  const { from = 0, trials, seed, actions, threaded, part } = stretch;
  const shares = fights.map((fight) => ({ query: { ...fight, trials: from + trials, seed }, from, actions }));
  return context.sampleEach(shares, threaded, part);
}

function blend(parts: readonly (readonly [Score, weight: number])[], trials: number): Score {
  const mean = (key: keyof Score): number =>
    parts.reduce((sum, [score, weight]) => sum + score[key] * weight, 0);
  return {
    trials,
    death: mean('death'),
    win: mean('win'),
    escaped: mean('escaped'),
    meanDamage: mean('meanDamage'),
    actions: mean('actions'),
  };
}

/** Each candidate's score over the same trials of each of its heats. */
export async function scoreEach(
  context: Context,
  candidates: readonly (readonly Heat[])[],
  stretch: Stretch,
): Promise<Score[]> {
  const fights = candidates.flat().map(({ fight }) => fight);
  const scores = (await playEach(context, fights, stretch)).map(scoreOf);
  let next = 0;
  return candidates.map((heats) =>
    blend(
      heats.map(({ weight }) => [scores[next++] as Score, weight]),
      stretch.trials,
    ),
  );
}

function joined(earlier: Score, later: Score): Score {
  const trials = earlier.trials + later.trials;
  return blend(
    [earlier, later].map((score) => [score, score.trials / trials]),
    trials,
  );
}

function withoutTheBeaten<C>(field: readonly Ranked<C>[], rules: RaceRules<C>): Ranked<C>[] {
  const { keep, lossOf = ({ death }: Score): number => death } = rules;
  const ranked = field.toSorted((a, b) => lossOf(a) - lossOf(b) || byMerit(a, b));
  const bounds = (one: Ranked<C>) => boundsOf(Math.min(1, lossOf(one)), one.trials, CLEAR);
  const last = ranked[keep - 1];
  const mark = last ? bounds(last).most : 1;
  return ranked.filter((one) => bounds(one).least <= mark);
}

const UNPLAYED: Score = { trials: 0, death: 0, win: 0, escaped: 0, meanDamage: 0, actions: 0 };

/**
 * The best few of some candidates, the best first. All play the same dice, in rounds that each halve the field, and
 * whoever is clearly out stops early. The scores are flattered by the choice: show those of `playEach` instead.
 */
export async function raceOn<C>(
  track: Track<C>,
  candidates: readonly C[],
  rules: RaceRules<C>,
): Promise<Ranked<C>[]> {
  const { keep, budget, control, mostTrials = Infinity, part = { done: 0, total: 1 } } = rules;
  const seed = laterSeed(rules.seed, RACE_DICE);
  const rounds = Math.max(1, Math.ceil(Math.log2(candidates.length / keep)));
  let field: Ranked<C>[] = candidates.map((candidate) => ({ ...UNPLAYED, candidate }));
  let [from, step] = [0, 0];

  const play = async (trials: number): Promise<Score | undefined> => {
    const controls = control !== undefined && step < 2 ? [control] : [];
    const entrants = [...field.map(({ candidate }) => candidate), ...controls];
    const inner = { done: part.done * 2 * rounds + step++, total: part.total * 2 * rounds };
    const scores = await track.score(entrants, { ...rules, seed, from, trials, part: inner });
    const played = field.map((one, at) => ({ ...one, ...joined(one, scores[at] as Score) }));
    field = withoutTheBeaten(played, rules);
    from += trials;
    return scores[played.length];
  };

  for (let round = 0; round < rounds && field.length > keep; round++) {
    const entered = field.length;
    const cost = field.reduce(
      (sum, one) => sum + (one.actions || rules.actions) * track.fightsOf(one.candidate),
      0,
    );
    const trials = Math.max(FEWEST_TRIALS, Math.min(mostTrials, Math.floor(budget / rounds / cost)));
    const early = await play(trials >> 2);
    if (field.length <= keep) break;
    const late = await play(trials - (trials >> 2));
    const idle = early && late && joined(joined(UNPLAYED, early), late);
    if (idle) field = field.filter((one) => byMerit(one, idle) !== 0 || one.actions !== idle.actions);
    field = field.slice(0, Math.max(keep, Math.ceil(entered / 2)));
  }
  return field.slice(0, keep);
}

/** A race of candidates that are each some `fight` queries. */
export function race<C>(
  context: Context,
  candidates: readonly C[],
  { heatsOf, ...rules }: RaceRules<C> & { readonly heatsOf: (candidate: C) => readonly Heat[] },
): Promise<Ranked<C>[]> {
  const track: Track<C> = {
    fightsOf: (candidate) => heatsOf(candidate).length,
    score: (field, stretch) => scoreEach(context, field.map(heatsOf), stretch),
  };
  return raceOn(track, candidates, rules);
}

import type { Hero } from '../../base/hero.ts';
import { checkWork } from '../../base/limits.ts';
import { Notes } from '../../base/notes.ts';
import { needed } from '../../base/refusal.ts';
import type { Ruleset } from '../../base/ruleset.ts';
import { checked, fields } from '../../base/schema.ts';
import type { Help, Local } from '../../engine/adviser.ts';
import type { Plan } from '../../engine/plan.ts';
import { heroSchemaOf } from '../../engine/setup/lineup.ts';
import { lineOf } from '../catalog.ts';
import { noteTrials } from '../fight/figures.ts';
import { FIGHT_KEYS } from '../fight/query.ts';
import { type CommonAnswer, type Context, type Question, queryOf, SAMPLING_FIELDS } from '../question.ts';
import { gameOf } from '../rulesets.ts';
import { laterSeed } from '../sampling/later-seed.ts';
import { byMerit, type Heat, playEach, race, type Score, scoreEach, scoreOf } from '../sampling/racing.ts';
import type { KillersFigures } from '../tome/killers.ts';
import { helped, helpsFor } from './helps.ts';
import {
  adviserOf,
  fightOf,
  type Meeting,
  type PlannedFight,
  playPlainly,
  stageOf,
  TURNS,
  trialsWithin,
  USUAL_DISTANCES,
} from './meeting.ts';
import { type Group, outlookOf, riskOf, type SpeciesDanger, sumOf } from './outlook.ts';
import { notePlainPlay } from './question.ts';
import { draw } from './random-meetings.ts';

const schema = queryOf({
  /** Needs `depth` and `level`. */
  hero: FIGHT_KEYS.hero,
  races: FIGHT_KEYS.races,
  ...SAMPLING_FIELDS,
});

export interface DangersFigures {
  readonly method: 'sampled';
  /** Of each meeting at first. Those that matter most are then played anew, and more often. */
  readonly trials: number;
  readonly seed: number;
  readonly depth: number;
  /** The chance that one random meeting kills the hero: the sum of every `risk`. */
  readonly death: number;
  /** The greatest `risk` first. */
  readonly monsters: readonly SpeciesDanger[];
  /** What removes the most risk, the `death` that it leaves, and the species against which it saves most. */
  readonly protection?: {
    readonly name: string;
    readonly death: number;
    readonly against: readonly string[];
  };
  /** In a game that answers `killers`: who can kill the hero in one turn, and what closes each hole. */
  readonly oneTurn?: CommonAnswer & KillersFigures;
  readonly standardErrors: { readonly death: number };
}

const USUAL_TRIALS = 50;
/** Among hundreds of species each gets a few trials, and only the worst so many get more. */
const CROWDED = { first: 4, again: 20, worst: 50 };
/** The first estimate plays a few groups once, by a plan that fewer still have chosen. The second plays them all a few times. */
const GLANCE = { groups: 32, groupsToAJudge: 8, trials: 5 };
const MOST_REPLAYED = 12;
/** Protections race against this many of them, and the winner then meets them all. */
const MOST_RACED = 6;
/** In actions. */
const BUDGET = { replay: 20_000, race: 500_000, figures: 150_000 };
const STEPS = 4;
/** What the usual plan is chosen on. */
const SPREAD = { groups: 24, trials: 2, dice: 0xbeef };

/** Sizes up to 3 as they are. Larger ones go in two bands, each at its mean size, rounded up. */
export function bandsOf(sizes: readonly number[]): { count: number; weight: number }[] {
  const all = sizes.map((weight, count) => ({ count, weight }));
  const bands = [
    [1, 2],
    [2, 3],
    [3, 4],
    [4, 7],
    [7, Infinity],
  ].map(([from, to]) => all.slice(from, to));
  return bands.flatMap((band) => {
    const weight = sumOf(band, (one) => one.weight);
    return weight > 0
      ? [{ count: Math.ceil(sumOf(band, (one) => one.count * one.weight) / weight - 1e-9), weight }]
      : [];
  });
}

export type Unplayed = Pick<Group, 'meeting' | 'name' | 'weight' | 'share'>;

/** The plain plan that does best over a spread of the groups. The best against any one may be deadly against the rest. */
export async function usualPlan(
  context: Context,
  groups: readonly Unplayed[],
  hero: Hero,
  plans: readonly Plan[],
  seed: number,
): Promise<Plan> {
  if (plans.length === 1) return plans[0] as Plan;
  const spread = groups.filter((_, at) => at % Math.ceil(groups.length / SPREAD.groups) === 0);
  const heatsOf = (plan: Plan): Heat[] =>
    spread.map(({ meeting }, at) => ({
      fight: fightOf(meeting, USUAL_DISTANCES[at % USUAL_DISTANCES.length] as number, plan),
      weight: 1 / spread.length,
    }));
  const stretch = {
    seed: laterSeed(seed, SPREAD.dice),
    trials: SPREAD.trials,
    actions: TURNS,
    threaded: false,
  };
  const scores = await scoreEach(context, plans.map(heatsOf), {
    ...stretch,
    part: { done: 0, total: 1_000 },
  });
  // Deaths are too few here to go by alone.
  const losses = scores.map(({ death, meanDamage }) => death + meanDamage / (hero.hp ?? 1));
  return plans[losses.indexOf(Math.min(...losses))] as Plan;
}

/** Every group by one plan, which is quick, and never safer than its own best plan would be. */
export async function survey(
  context: Context,
  groups: readonly Unplayed[],
  plan: Plan,
  seed: number,
  trials: number,
  { notes = context.notes, threaded = true, part = { done: 0, total: STEPS } } = {},
): Promise<Group[]> {
  const fights = groups.flatMap(({ meeting }) =>
    USUAL_DISTANCES.map((distance) => fightOf(meeting, distance, plan)),
  );
  const tallies = await playEach(context, fights, { seed, trials, actions: TURNS, threaded, part });
  for (const tally of tallies) noteTrials(tally, notes);
  const played = tallies.map((tally, at) => ({ ...scoreOf(tally), fight: fights[at] as PlannedFight }));
  return groups.map((group) => ({
    ...group,
    ...played.splice(0, USUAL_DISTANCES.length).reduce((a, b) => (byMerit(a, b) < 0 ? b : a)),
  }));
}

/** A few groups that stand for all, the harder ones being the likelier to be among them. */
function sampleOf(groups: readonly Unplayed[], met: readonly Local[], seed: number): Unplayed[] {
  const difficulties = new Map(met.map(({ name, difficulty }) => [name, difficulty]));
  const guessOf = ({ name, meeting }: Unplayed): number =>
    (1 + (difficulties.get(name) ?? 0)) ** 4 * (meeting.monster?.count ?? 1);
  return draw(groups, guessOf, GLANCE.groups, seed).map(({ group, share }) => ({
    ...group,
    share,
    weight: 1,
  }));
}

async function bestProtection(
  context: Context,
  ruleset: Ruleset,
  chief: readonly Group[],
  seed: number,
): Promise<{ name: string; saves: number; against: string[] } | undefined> {
  const [first] = chief;
  if (!first) return undefined;
  const helps = helpsFor(await stageOf(first.fight, ruleset), first.fight).filter(
    ({ kind, isUsedUp }) => kind !== 'habit' && !isUsedUp,
  );
  const raced = chief.slice(0, MOST_RACED);
  const total = sumOf(raced, ({ share }) => share);
  const heatsOf = (help: Help | null): Heat[] =>
    raced.map(({ fight, share }) => ({ fight: helped(fight, help ?? undefined), weight: share / total }));
  const common = { seed, actions: sumOf(chief, ({ actions }) => actions) / chief.length, threaded: true };
  const rules = {
    ...common,
    heatsOf,
    keep: 1,
    control: null,
    budget: BUDGET.race,
    part: { done: 2, total: STEPS },
  };
  const help = (await race(context, helps, rules))[0]?.candidate;
  if (!help) return undefined;

  const trials = trialsWithin(BUDGET.figures, common.actions * chief.length);
  const heats = chief.map(({ fight }) => [{ fight: helped(fight, help), weight: 1 }]);
  const scores = await scoreEach(context, heats, { ...common, trials, part: { done: 3, total: STEPS } });
  const saved = chief.map(({ name, share, death }, at) => ({
    name,
    saves: share * (death - (scores[at] as Score).death),
  }));
  const names = saved.filter(({ saves }) => saves > 0).sort((a, b) => b.saves - a.saves);
  const saves = sumOf(saved, (one) => one.saves);
  return saves > 0
    ? { name: help.name, saves, against: [...new Set(names.map(({ name }) => name))].slice(0, 2) }
    : undefined;
}

/** It keeps its own notes, which are about a single turn and not about the meetings. */
async function killersOf(context: Context, meeting: Meeting): Promise<CommonAnswer & KillersFigures> {
  return (await context.ask({ ask: 'killers', ...meeting })) as CommonAnswer & KillersFigures;
}

/** What will kill me here? Each species that can be made at the hero's depth and level, met as in `danger`. */
export const question: Question<typeof schema, Ruleset, DangersFigures> = {
  schema,
  figures: {
    chance: 'death monsters protection oneTurn.share oneTurn.*.*.share',
    count: 'depth monsters.*.group monsters.*.trials oneTurn',
  },
  async answer({ pack, races, seed = 1, trials: wanted, ...query }, ruleset, context) {
    const { notes } = context;
    const game = await gameOf(ruleset, { races });
    const { hero } = checked(fields({ hero: heroSchemaOf(game) }), { hero: query.hero }, 'the query');
    const adviser = adviserOf(game);
    const depth = needed(hero.depth, 'hero.depth');
    const met = adviser.locals(hero, notes);
    const plans = adviser.plainPlans(hero);
    const common = { rules: ruleset.id, pack, races, hero };
    const unplayed = met.flatMap(({ name, monster, share, hostile, groupSizes }) =>
      (monster ? [{ count: 1, weight: 1 }] : bandsOf(groupSizes)).map(({ count, weight }) => ({
        meeting: { ...common, monster: { ...(monster ?? { name }), count } },
        name,
        weight,
        share: share * hostile * weight,
      })),
    );
    const trials = wanted ?? (adviser.isCrowded ? CROWDED.first : USUAL_TRIALS);
    checkWork(
      trials * TURNS * sumOf(unplayed, ({ meeting }) => USUAL_DISTANCES.length * (meeting.monster.count + 1)),
    );
    const hardest = needed(met.toSorted((a, b) => b.difficulty - a.difficulty)[0], 'hero.depth');
    const model = { ...common, monster: hardest.monster ?? { name: hardest.name } };
    await stageOf(fightOf(model, 1, { attack: true }), ruleset, notes);
    notePlainPlay(adviser, notes);

    const tell = (played: readonly Group[], count = trials, noted = notes): void => {
      const among = met.filter(({ name }) => played.some((group) => group.name === name));
      context.estimate?.({
        method: 'sampled',
        trials: count,
        seed,
        depth,
        ...outlookOf(among, played),
        ...noted,
      });
    };
    // Notes of its own, or listening would change the answer's.
    const glance = async (some: readonly Unplayed[], plan: Plan, count: number): Promise<void> => {
      const aside = new Notes();
      aside.adopt(notes);
      const how = { notes: aside, threaded: count > 1, part: { done: 0, total: 1_000 } };
      tell(await survey(context, some, plan, seed, count, how), count, aside);
    };
    if (context.estimate) {
      const few = sampleOf(unplayed, met, seed);
      const judges = few.filter((_, at) => at % GLANCE.groupsToAJudge === 0);
      await glance(few, await usualPlan(context, judges, hero, plans, seed), 1);
    }
    const plan = await usualPlan(context, unplayed, hero, plans, seed);
    if (context.estimate && trials > 3 * GLANCE.trials) await glance(unplayed, plan, GLANCE.trials);
    const groups = await survey(context, unplayed, plan, seed, trials);
    tell(groups);
    const worstOf = (count: number): Group[] =>
      groups
        .filter((group) => riskOf(group) > 0)
        .sort((a, b) => riskOf(b) - riskOf(a))
        .slice(0, count);

    // Fresh dice, since these were picked for having gone badly.
    const fresh = laterSeed(seed);
    if (adviser.isCrowded && wanted === undefined) {
      const worst = worstOf(CROWDED.worst);
      const again = await survey(context, worst, plan, laterSeed(fresh), CROWDED.again);
      for (const [at, group] of worst.entries()) Object.assign(group, again[at]);
    }
    const chief = worstOf(MOST_REPLAYED);
    for (const [at, group] of chief.entries()) {
      const part = { done: chief.length + at, total: chief.length * STEPS };
      const effort = { seed: fresh, trials: wanted, budget: BUDGET.replay, threaded: true, part };
      const [{ death, trials: played, fight }] = await playPlainly(context, group.meeting, plans, effort);
      Object.assign(group, { death, trials: played, fight });
    }
    tell(groups);

    const { death, monsters, standardErrors } = outlookOf(met, groups);
    const best = await bestProtection(context, ruleset, chief, fresh);
    return {
      method: 'sampled',
      trials,
      seed,
      depth,
      death,
      monsters,
      ...(best && { protection: { name: best.name, death: death - best.saves, against: best.against } }),
      ...(lineOf(ruleset.id).questions.killers && { oneTurn: await killersOf(context, common) }),
      standardErrors,
    };
  },
};

import * as v from 'valibot';
import { startingHp } from '../../base/hero.ts';
import { heroSchema } from '../../base/hero-schema.ts';
import { checkWork, LIMITS } from '../../base/limits.ts';
import { Notes } from '../../base/notes.ts';
import { needed } from '../../base/refusal.ts';
import { whole, yesOrNo } from '../../base/schema.ts';
import { Budget } from '../../chance/budget.ts';
import { Distribution, OverBudget, standardError } from '../../chance/index.ts';
import type { HeroAtRisk, TomeRuleset, WorstTurn } from '../../games/tome/internal.ts';
import {
  blowsMade,
  fullSanity,
  POLYMORPH,
  TOME_PROPERTIES,
  TomeHero,
  withRaces,
  worstTurn,
} from '../../games/tome/internal.ts';
import { type Context, type Question, queryOf, SAMPLING_FIELDS } from '../question.ts';
import { CASTER_FIELDS, type CasterLabel, casterLabel, casterOf } from './caster.ts';
import { noteUnused, RACE_FIELDS } from './inputs.ts';
import { protects } from './spell-odds.ts';
import {
  type LossFigures,
  type Round,
  roundOf,
  type Standoff,
  sampledAfflictions,
  sampledLosses,
  solvedAfflictions,
  solvedLosses,
  trialOf,
} from './threat-odds.ts';

const schema = queryOf({
  ...RACE_FIELDS,
  /** Needs `hp`. It stands on open floor, does nothing and does not heal. */
  hero: heroSchema,
  ...CASTER_FIELDS,
  /**
   * 10 by default. Each is one action of the monster, whatever its speed, and it strikes no blow. Only the hero's hit
   * points and sanity carry over.
   */
  rounds: v.optional(whole(1, LIMITS.turns)),
  /** Adds the same figures with each property that the hero lacks and that bears on these spells. */
  protections: v.optional(yesOrNo),
  ...SAMPLING_FIELDS,
});

type ThreatQuery = v.InferOutput<typeof schema>;

/** The same threat again, with one property more. */
export interface RaceProtection extends Pick<LossFigures, 'death' | 'meanDamage'> {
  readonly name: string;
  /** How much lower `death` is than without it. */
  readonly saves: number;
  /** Of `saves`, if sampled. */
  readonly standardError?: number;
}

export interface RaceThreatFigures extends LossFigures {
  readonly monster: CasterLabel;
  readonly rounds: number;
  readonly distance: number;
  /** The chance that each happens at least once, even in the round that kills. All twelve are always present. */
  readonly afflictions: Readonly<Record<string, number>>;
  /** If asked for: the best first. */
  readonly protections?: readonly RaceProtection[];
  /** The most that a new monster of its race can do between two of the hero's actions, blows and speed included. */
  readonly worstTurn: WorstTurn & { readonly heroHp: number };
  readonly method: 'exact' | 'sampled';
  /** Only if sampled, which the query's `trials` asks for and too many sums force. */
  readonly trials?: number;
  readonly seed?: number;
  readonly standardErrors?: { readonly death: number; readonly meanDamage: number };
}

const USUAL_ROUNDS = 10;
/** Trials times rounds in all, where sampling is forced. */
const USUAL_WORK = 10_000_000;
const MOST_USUAL_TRIALS = 10_000;

/** How likely a monster's spells and breaths alone are to kill the hero. */
export const question: Question<typeof schema, TomeRuleset, RaceThreatFigures> = {
  schema,
  figures: {
    chance: 'death deathByRound deathByCause damage afflictions protections',
    mean: 'meanDamage meanSanityLoss protections.*.meanDamage protections.*.saves',
    count: 'monster rounds distance worstTurn',
  },
  work: ({ trials = 0, rounds = USUAL_ROUNDS }) => 2 * trials * rounds,
  trial: async (query, ruleset) => trialOf(await standoffOf(query, ruleset, new Notes())),
  async answer(query, ruleset, context) {
    const { notes } = context;
    const standoff = await standoffOf(query, ruleset, notes);
    const { rules, caster, rounds, distance, hero } = standoff;
    const round = roundOf(standoff, new Budget());
    const figures = await solveOrSample({ query, standoff, round, context });
    const worst = worstTurn(rules, { ...caster.race, level: caster.level }, hero);
    if (query.hero.sanity === undefined && worst.sanityLoss > 0)
      notes.assume(`sanity is ${hero.sanity}, from the hero's level and Wis`);
    noteOmissions(notes, standoff, round, figures.afflictions);
    return {
      monster: casterLabel(caster),
      rounds,
      distance,
      ...figures,
      worstTurn: { ...worst, heroHp: hero.hp },
    };
  },
};

async function standoffOf(
  query: ThreatQuery,
  ruleset: TomeRuleset,
  notes: Notes,
): Promise<Standoff & { readonly hero: HeroAtRisk }> {
  const rules = await withRaces(ruleset, query.races, notes);
  const given = query.hero;
  const { properties, savingThrow, ac, speed } = new TomeHero(rules, given, notes);
  const { wis, level } = new TomeHero(rules, given, new Notes());
  const hp = startingHp(given, needed(given.hp, 'hero.hp'), notes);
  noteUnused(notes, 'hero.', given, ['symbiote'], 'here: it takes no hit for the hero');
  return {
    rules,
    caster: casterOf(rules, query.monster, notes),
    distance: notes.orDefault(query.distance, 1, 'the distance'),
    rounds: notes.orDefault(query.rounds, USUAL_ROUNDS, 'the number of rounds'),
    hero: { hp, sanity: given.sanity ?? fullSanity(rules, wis, level), properties, savingThrow, ac, speed },
  };
}

function noteOmissions(
  notes: Notes,
  { caster }: Standoff,
  { mishaps }: Round,
  afflictions: Figures['afflictions'],
): void {
  const { summoned, poisoned, cut } = afflictions;
  notes.assume('each round is one action of the monster, and only hit points and sanity carry over');
  notes.assume(
    'the hero has free floor behind, no armour that acid could strike, and no Dodging or Antimagic',
  );
  if (blowsMade(caster.race).length > 0) notes.leaveOut('its blows, except in the worst turn');
  if (summoned)
    notes.leaveOut('what summoned monsters would do: they are sent away', { deadly: 'summoned monsters' });
  if (poisoned || cut)
    notes.leaveOut('later loss from poison and cuts', { deadly: poisoned ? 'lasting poison' : 'bleeding' });
  if (mishaps.has('polymorphed')) notes.leaveOut(POLYMORPH, { deadly: 'polymorph' });
  if (mishaps.size > 0) notes.leaveOut('harm to stats, gear and memory');
}

interface Work {
  readonly query: ThreatQuery;
  readonly standoff: Standoff;
  readonly round: Round;
  readonly context: Context;
}

type Figures = Omit<RaceThreatFigures, 'monster' | 'rounds' | 'distance' | 'worstTurn'>;

async function solveOrSample(work: Work): Promise<Figures> {
  if (work.query.trials !== undefined) return sampled(work);
  try {
    return await solved(work);
  } catch (error) {
    if (!(error instanceof OverBudget)) throw error;
    work.context.notes.assume('sampling will do, since there are too many sums to solve exactly');
    return sampled(work);
  }
}

function lackedBy({ query, standoff, round }: Work): string[] {
  const matters = (name: string): boolean => round.asked.has(name) && protects(name);
  return query.protections
    ? TOME_PROPERTIES.filter((name) => matters(name) && !standoff.hero.properties.has(name))
    : [];
}

/** `lossesWith` is given the hero with one property more. */
async function protectionsOf(
  work: Work,
  plain: LossFigures,
  lossesWith: (hero: ThreatQuery['hero']) => LossFigures | Promise<LossFigures>,
): Promise<RaceProtection[]> {
  const { hero } = work.query;
  const lacked = lackedBy(work);
  const protections: RaceProtection[] = [];
  for (const name of lacked) {
    await work.context.pause({ done: protections.length + 1, total: lacked.length + 1 });
    const { death, meanDamage } = await lossesWith({
      ...hero,
      properties: [...(hero.properties ?? []), name],
    });
    const saves = plain.death - death;
    protections.push({ name, death, meanDamage, saves: Math.abs(saves) < 1e-14 ? 0 : saves });
  }
  return protections.sort((a, b) => b.saves - a.saves || a.meanDamage - b.meanDamage);
}

async function solved(work: Work): Promise<Figures> {
  const { query, standoff, round } = work;
  const budget = new Budget();
  const losses = solvedLosses(round, budget);
  const afflictions = solvedAfflictions(round, budget);
  const protections = await protectionsOf(work, losses, (given) => {
    const { properties } = new TomeHero(standoff.rules, given, new Notes());
    return solvedLosses(roundOf({ ...standoff, hero: { ...standoff.hero, properties } }, budget), budget);
  });
  return { method: 'exact', ...losses, afflictions, ...(query.protections && { protections }) };
}

async function sampled(work: Work): Promise<Figures> {
  const { query, standoff, context } = work;
  const rounds = standoff.rounds * (1 + lackedBy(work).length);
  const { trials = Math.min(MOST_USUAL_TRIALS, Math.round(USUAL_WORK / rounds)), seed = 1 } = query;
  checkWork(2 * trials * rounds);
  const asked = { ...query, rules: standoff.rules.id, trials, seed };
  const counts = await context.sample(asked);
  const losses = sampledLosses(standoff, counts);
  const error = standardError(losses.death, trials);
  const guarded = await protectionsOf(work, losses, async (hero) =>
    sampledLosses(standoff, await context.sample({ ...asked, hero })),
  );
  const protections = guarded.map((one) => ({
    ...one,
    standardError: Math.hypot(error, standardError(one.death, trials)),
  }));
  const damage = new Distribution(
    Object.entries(losses.damage).map(([loss, chance]) => [Number(loss), chance]),
  );
  return {
    method: 'sampled',
    trials,
    seed,
    ...losses,
    afflictions: sampledAfflictions(counts),
    ...(query.protections && { protections }),
    standardErrors: { death: error, meanDamage: damage.standardDeviation() / Math.sqrt(trials) },
  };
}

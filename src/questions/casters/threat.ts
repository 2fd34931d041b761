import * as v from 'valibot';
import { isDeadly } from '../../base/conditions.ts';
import { startingHp } from '../../base/hero.ts';
import { heroSchema } from '../../base/hero-schema.ts';
import { checkWork, LIMITS } from '../../base/limits.ts';
import { Notes } from '../../base/notes.ts';
import { needed } from '../../base/refusal.ts';
import { listOf, name, whole, yesOrNo } from '../../base/schema.ts';
import { OverBudget, standardError } from '../../chance/index.ts';
import type { Totals } from '../../chance/rounds/rounds.ts';
import { RoundTrials } from '../../chance/rounds/sample.ts';
import { solveRounds } from '../../chance/rounds/solve.ts';
import type { Property } from '../../games/hack/index.ts';
import { atLevelToCast, castingOf, listKindsOf, Watch } from '../../games/hack/index.ts';
import { type Context, type Question, queryOf, SAMPLING_FIELDS } from '../question.ts';
import type { Tally } from '../sampling/tally.ts';
import { distinctIds } from './draws.ts';
import {
  type CasterRuleset,
  idsOf,
  type Met,
  type MonsterMet,
  meet,
  monsterSchema,
  withSpeciesFor,
} from './monster.ts';
import {
  addCounts,
  errorsOf,
  figuresOf,
  type ThreatErrors,
  type TollFigures,
  totalsOf,
} from './threat-figures.ts';
import { type FiguresWith, PROTECTIONS, type Protection, withProtections } from './threat-protections.ts';
import {
  COMMON_AFFLICTIONS,
  modelOf,
  noteSetting,
  noteSpells,
  type ThreatSetting,
  withLongOnes,
} from './threat-setting.ts';
import type { Note } from './threat-state.ts';
import { Victim } from './victim.ts';

const schema = queryOf({
  /** Needs `hp`. It stands beside the monster, does nothing and does not heal. */
  hero: heroSchema,
  monster: monsterSchema,
  /**
   * 10 by default. In each, the monster makes each casting attack once, whatever its speed, and no other.
   * Nothing times out, gear is not harmed, and whatever is summoned is counted and sent away.
   */
  rounds: v.optional(whole(1, LIMITS.turns)),
  /** Spells that it was seen to cast, which narrow down its list. */
  seen: v.optional(listOf(name)),
  /** Adds the same figures with each property that the hero lacks. */
  protections: v.optional(yesOrNo),
  ...SAMPLING_FIELDS,
});

type ThreatQuery = v.InferOutput<typeof schema>;

export interface ThreatFigures extends TollFigures {
  readonly monster: MonsterMet;
  readonly rounds: number;
  /** If asked for: each property that the hero lacks, the best first. */
  readonly protections?: readonly Protection[];
  readonly method: 'exact' | 'sampled';
  /** Only if sampled, which the query's `trials` asks for and too many states force. */
  readonly trials?: number;
  readonly seed?: number;
  readonly standardErrors?: ThreatErrors;
}

const USUAL_ROUNDS = 10;
const MOST_USUAL_TRIALS = 50_000;
/** Trials times rounds, unless the query gives `trials`. */
const USUAL_WORK = 4_000_000;
/** With protections, which are each sampled too, a run has this many times fewer. */
const SHARE = 5;

const roundsOf = (query: ThreatQuery): number => query.rounds ?? USUAL_ROUNDS;
const trialsOf = (query: ThreatQuery): number =>
  query.trials ??
  Math.round(Math.min(MOST_USUAL_TRIALS, USUAL_WORK / roundsOf(query)) / (query.protections ? SHARE : 1));
const workOf = (query: ThreatQuery): number => trialsOf(query) * roundsOf(query) * 2;

/** How likely a monster's spells alone are to kill the hero. */
export const question: Question<typeof schema, CasterRuleset, ThreatFigures> = {
  schema,
  figures: {
    chance: 'death deathUnlessCured deathByRound deathByCause damage firstSpell afflictions protections',
    mean: 'meanDamage protections.*.meanDamage protections.*.saves',
    count: 'monster rounds',
  },
  work: (query) => (query.trials === undefined ? 0 : workOf(query)),
  trial(query, ruleset) {
    const notes = new Notes();
    const asked = new Set<string>();
    const trials = new RoundTrials(modelOf(settingOf(query, ruleset, notes), asked));
    notes.assumed.length = 0;
    return Object.assign(trials.play.bind(trials), {
      flush(tally: Tally): void {
        addCounts(tally, trials.takeCounts());
        for (const quality of asked) tally.add('asked', quality);
        for (const note of notes.assumed) tally.add('assumed', note);
      },
    });
  },
  async answer(query, ruleset, context) {
    const setting = settingOf(query, ruleset, context.notes);
    noteSetting(setting, ruleset, context.notes);
    const figures = await solveOrSample({ query, ruleset, setting, context });
    noteSpells(setting, context.notes);
    return { monster: setting.met.monster, rounds: setting.rounds, ...figures };
  },
};

type Narrowed = Pick<ThreatSetting, 'met' | 'ids' | 'states'>;

/** The monster and its ids, after the spells seen. */
function narrowed(
  query: ThreatQuery,
  ruleset: CasterRuleset,
  usual: Met,
  victim: Victim,
  notes: Notes,
): Narrowed {
  const { species, monster } = usual;
  const { seen = [] } = query;
  const any = idsOf(ruleset, species, listKindsOf(species), query.monster.id, notes);
  const isGiven = query.monster.level !== undefined || seen.length === 0;
  return atLevelToCast({ species, level: monster.level, isGiven }, notes, (level): Narrowed => {
    const met = level === monster.level ? usual : { species, monster: { name: monster.name, level } };
    const prior = distinctIds(castingOf(ruleset), met, any);
    if (seen.length === 0) return { met, ids: prior, states: [] };
    const watch = new Watch(ruleset, { species, level, prior, target: victim.asTarget(), seen });
    for (const at of seen.keys()) watch.see(at);
    return { met, ids: watch.ids, states: watch.lasting };
  });
}

function settingOf(query: ThreatQuery, ruleset: CasterRuleset, notes: Notes): ThreatSetting {
  const met = meet(withSpeciesFor(ruleset, query.monster, notes), query.monster, query.hero, notes);
  const victim = new Victim(ruleset, query.hero, notes);
  if (query.monster.peaceful) notes.assume('the monster has been angered');
  if (query.monster.kind && listKindsOf(met.species).length > 1)
    notes.assume('it casts from all its lists, whatever the kind');
  const invented = [...castingOf(ruleset).spells.values()].flatMap(({ afflictions = [] }) => afflictions);
  return {
    casting: castingOf(ruleset),
    ...narrowed(query, ruleset, met, victim, notes),
    victim,
    wear: ruleset.monsterMagic.facts.wear,
    hp: startingHp(query.hero, needed(query.hero.hp, 'hero.hp'), notes),
    rounds: notes.orDefault(query.rounds, USUAL_ROUNDS, 'the number of rounds'),
    reported: [
      ...new Set([...COMMON_AFFLICTIONS, ...ruleset.monsterMagic.facts.afflictions, ...invented]),
    ] as Note[],
  };
}

interface Work {
  readonly query: ThreatQuery;
  readonly ruleset: CasterRuleset;
  readonly setting: ThreatSetting;
  readonly context: Context;
}

type Figures = Omit<ThreatFigures, 'monster' | 'rounds'>;

async function solveOrSample(work: Work): Promise<Figures> {
  if (work.query.trials !== undefined) return sampled(work);
  try {
    return {
      method: 'exact',
      ...(await withProtections(work.setting.victim, work.query.protections, solver(work))),
    };
  } catch (error) {
    if (!(error instanceof OverBudget)) throw error;
    work.context.notes.assume('sampling will do, since there are too many states to solve exactly');
    return sampled(work);
  }
}

const heroWith = ({ hero }: ThreatQuery, extra: Property | undefined): ThreatQuery['hero'] =>
  extra ? { ...hero, properties: [...(hero.properties ?? []), extra] } : hero;

function unlessDoomed({ victim }: ThreatSetting, figures: TollFigures): TollFigures {
  return victim.conditions.some(isDeadly) ? { ...figures, deathUnlessCured: 1 } : figures;
}

function figuresFor({ ruleset, setting }: Work, totals: Totals): TollFigures {
  const figures = unlessDoomed(setting, figuresOf(totals, setting.reported));
  const { shortened } = ruleset.monsterMagic.facts;
  return { ...figures, afflictions: withLongOnes(figures.afflictions, setting.victim, shortened) };
}

function solver(work: Work): FiguresWith {
  const { query, ruleset, setting, context } = work;
  return async (extra, asked, part) => {
    if (!extra) return figuresFor(work, solveRounds(modelOf(setting, asked)));
    await context.pause(part);
    const victim = new Victim(ruleset, heroWith(query, extra), context.notes);
    const totals = solveRounds(modelOf({ ...setting, victim, reported: ['doomed'] }));
    return unlessDoomed(setting, figuresOf(totals, []));
  };
}

async function sampled(work: Work): Promise<Figures> {
  const { query, ruleset, setting, context } = work;
  const [trials, seed] = [trialsOf(query), query.seed ?? 1];
  const runs = query.protections ? 1 + PROTECTIONS.length : 1;
  checkWork(workOf(query) * runs);
  const figures = await withProtections(setting.victim, query.protections, async (extra, asked, part) => {
    const hero = heroWith(query, extra);
    const tally = await context.sample({ ...query, rules: ruleset.id, hero, trials, seed }, part);
    for (const quality of tally.shares<string>('asked').outcomes()) asked.add(quality);
    for (const note of tally.shares<string>('assumed').outcomes()) context.notes.assume(note);
    return figuresFor(work, totalsOf(tally, modelOf(setting)));
  });
  const standardErrors = errorsOf(figures, trials);
  const protections = figures.protections?.map((each) => ({
    ...each,
    standardError: Math.hypot(standardErrors.deathUnlessCured, standardError(each.deathUnlessCured, trials)),
  }));
  return { method: 'sampled', trials, seed, ...figures, ...(protections && { protections }), standardErrors };
}

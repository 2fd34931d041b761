import type { Hero } from '../../base/hero.ts';
import { checkWork } from '../../base/limits.ts';
import { Notes } from '../../base/notes.ts';
import { needed } from '../../base/refusal.ts';
import { checked, fields } from '../../base/schema.ts';
import { heroSchemaOf } from '../../engine/setup/lineup.ts';
import {
  type CastingRuleset,
  DEEPEST_CASTLE,
  difficultyAt,
  type Property,
  peacefulChance,
  plainPlans,
  speciesMet,
  spellcasterOf,
  spellNamed,
  type Wish,
  wishesFor,
} from '../../games/hack/index.ts';
import { FIGHT_KEYS } from '../fight/query.ts';
import { type Context, type Question, queryOf, SAMPLING_FIELDS } from '../question.ts';
import { gameOf } from '../rulesets.ts';
import { laterSeed } from '../sampling/later-seed.ts';
import { bandsOf, survey, type Unplayed, usualPlan } from './dangers.ts';
import { adviserOf, fightOf, type Meeting, playPlainly, stageOf, TURNS } from './meeting.ts';
import { type Group, riskOf, sumOf } from './outlook.ts';
import { notePlainPlay } from './question.ts';
import { type Estimate, meetAtRandom, type Risk } from './random-meetings.ts';

const schema = queryOf({
  /** Needs `depth` and `level`. */
  hero: FIGHT_KEYS.hero,
  ...SAMPLING_FIELDS,
});

export interface WishFigures {
  readonly item: string;
  /** From 1. Those that the trials cannot tell from the best of them share a rank. */
  readonly rank: number;
  /** What comes off for it. */
  readonly replaces: string | null;
  readonly gained: readonly Property[];
  readonly lost: readonly Property[];
  /** The chance that one random meeting kills the hero who wears it. */
  readonly death: number;
  /** The species against which it saves most, of those against which it clearly saves. */
  readonly against: readonly string[];
  /** Each known spell whose failure it changes, in percent; the greatest change first. */
  readonly spells: readonly { readonly name: string; readonly from: number; readonly to: number }[];
  readonly standardErrors: { readonly death: number };
}

export interface WishesFigures {
  readonly method: 'sampled';
  /** The meetings behind each figure. The deadly ones are played more often than they come, and weighed less. */
  readonly trials: number;
  readonly seed: number;
  /** The first and the last that count. */
  readonly depths: readonly [number, number];
  /** The chance that one random meeting there kills the hero as dressed now. */
  readonly death: number;
  /** How many items were tried. */
  readonly tried: number;
  /** The best few, by `rank`, from trials that had no part in choosing them. Each saves more than luck would explain. */
  readonly wishes: readonly WishFigures[];
  readonly standardErrors: { readonly death: number };
}

type Rules = CastingRuleset & Parameters<typeof speciesMet>[0];

const LEVELS_AHEAD = 10;
const DEEPEST = 53;
const TRIALS = { survey: 3, plan: 16, figures: 1_200 };
/** So many of the deadliest groups get a plan of their own. */
const MOST_PLANNED = 8;
/** Each wish has so many meetings, and the best go on. Setting one up costs as much as a fight, so each is fought a few times. */
const ROUNDS = [
  { meetings: 20, repeats: 3, keep: 14 },
  { meetings: 50, repeats: 3, keep: 5 },
];
/** Wounds tell wishes apart in fewer trials than deaths alone do. */
const WEIGHT_OF_WOUNDS = 0.3;
const STEPS = 6;
/** In standard errors, which overstate the noise between figures from the same dice. */
const TELLING = 2;

/** Every group of these depths, by its mean share. Each is met at the mean depth of its species. */
function groupsAt(
  ruleset: Rules,
  base: Pick<Meeting, 'rules' | 'pack' | 'hero'>,
  depths: readonly number[],
  level: number,
): Unplayed[] {
  const met = depths.flatMap((depth) => {
    const place = { depth: difficultyAt(depth, level, new Notes()), level, gehennom: depth > DEEPEST_CASTLE };
    return speciesMet(ruleset, place).map((one) => ({ ...one, depth }));
  });
  const bySpecies = new Map(met.map((one) => [one.species.name, one]));
  return [...bySpecies].flatMap(([name, { species, groupSizes }]) => {
    const own = met.filter((one) => one.species.name === name);
    const total = sumOf(own, ({ share }) => share);
    const share = (total / depths.length) * (1 - peacefulChance(species, base.hero.race));
    if (share === 0) return [];
    const hero = { ...base.hero, depth: Math.round(sumOf(own, (one) => one.share * one.depth) / total) };
    return bandsOf(groupSizes).map(({ count, weight }) => ({
      meeting: { ...base, hero, monster: { name, count } },
      name,
      weight,
      share: share * weight,
    }));
  });
}

/** The hero of the levels to come, who has got over today's wounds. */
function rested({ currentHp, conditions, ...hero }: Hero): Hero {
  return hero.maxEnergy === undefined ? hero : { ...hero, energy: hero.maxEnergy };
}

/** Gives the deadliest groups the plain plan that is best against each. */
async function planned(
  context: Context,
  groups: readonly Group[],
  seed: number,
  trials: number,
): Promise<Group[]> {
  const all = groups.toSorted((a, b) => riskOf(b) - riskOf(a) || b.share - a.share);
  for (const [at, group] of all.slice(0, MOST_PLANNED).entries()) {
    const meeting = { ...group.meeting, distance: group.fight.distance };
    const part = { done: 2 * MOST_PLANNED + at, total: STEPS * MOST_PLANNED };
    const [{ fight, death }] = await playPlainly(context, meeting, plainPlans(meeting.hero), {
      seed,
      trials,
      part,
    });
    all[at] = { ...group, fight, death };
  }
  return all;
}

/** The wishes that did best in short races, on the same dice. One that changes no trial is out. */
async function finalistsOf(
  context: Context,
  wishes: readonly Wish[],
  groups: readonly Group[],
  { seed, trials }: { seed: number; trials: number },
): Promise<Wish[]> {
  let field = [...wishes];
  for (const [round, { meetings, repeats, keep }] of ROUNDS.entries()) {
    const effort = {
      seed: laterSeed(seed, 1 + round),
      meetings: Math.min(meetings, trials),
      repeats,
      part: { done: 3 + round, total: STEPS },
    };
    const [plain, ...changed] = await meetAtRandom(
      context,
      groups,
      [undefined, ...field.map(({ hero }) => hero)],
      effort,
    );
    const lossOf = ({ death, wounds }: Risk): number => death + WEIGHT_OF_WOUNDS * wounds;
    field = field
      .map((wish, at) => ({ wish, loss: lossOf(changed[at] as Risk) }))
      .filter(({ loss }) => loss !== lossOf(plain as Risk))
      .sort((a, b) => a.loss - b.loss)
      .map(({ wish }) => wish)
      .filter((wish, at, all) => all.findIndex(({ name }) => name === wish.name) === at)
      .slice(0, keep);
  }
  return field;
}

function spellChanges(ruleset: Rules, before: Hero, after: Hero): WishFigures['spells'] {
  return (before.spells ?? [])
    .map((name) => {
      const spell = spellNamed(ruleset, name);
      const failure = (hero: Hero): number => ruleset.failPercent(spellcasterOf(ruleset, hero), spell);
      return { name: spell.name, from: failure(before), to: failure(after) };
    })
    .filter(({ from, to }) => from !== to)
    .sort((a, b) => Math.abs(b.to - b.from) - Math.abs(a.to - a.from));
}

const isClearlyLess = (less: Estimate, more: Estimate): boolean =>
  more.death - less.death > TELLING * Math.hypot(less.error, more.error);

function mostSavedFrom(plain: Risk, changed: Risk): string[] {
  return [...plain.bySpecies]
    .map(([name, before]) => ({ name, before, after: changed.bySpecies.get(name) as Estimate }))
    .filter(({ before, after }) => isClearlyLess(after, before))
    .sort((a, b) => b.before.death - b.after.death - (a.before.death - a.after.death))
    .slice(0, 2)
    .map(({ name }) => name);
}

/** Within a rank, what costs the hero nothing comes first. */
function ranked(wishes: readonly Omit<WishFigures, 'rank'>[], rank = 1): WishFigures[] {
  type Unranked = (typeof wishes)[number];
  const estimate = ({ death, standardErrors }: Unranked): Estimate => ({
    death,
    error: standardErrors.death,
  });
  const drawbacks = ({ lost, spells }: Unranked): number =>
    lost.length + Number(spells.some(({ from, to }) => to > from));
  const sorted = wishes.toSorted((a, b) => a.death - b.death);
  const [best] = sorted;
  if (!best) return [];
  const tied = sorted.filter((wish) => !isClearlyLess(estimate(best), estimate(wish)));
  const rest = sorted.filter((wish) => !tied.includes(wish));
  return [
    ...tied.sort((a, b) => drawbacks(a) - drawbacks(b)).map((wish) => ({ ...wish, rank })),
    ...ranked(rest, rank + tied.length),
  ];
}

/** What should I wish for? Things to wear, by the risk that each removes at this depth and the next ten. */
export const question: Question<typeof schema, Rules, WishesFigures> = {
  schema,
  figures: { chance: 'death wishes', percent: 'wishes.*.spells', count: 'depths tried wishes.*.rank' },
  async answer({ pack, seed = 1, trials = TRIALS.figures, ...query }, ruleset, context) {
    const { notes } = context;
    const heroField = fields({ hero: heroSchemaOf(await gameOf(ruleset, query)) });
    const hero = rested(checked(heroField, { hero: query.hero }, 'the query').hero);
    const [depth, level] = [needed(hero.depth, 'hero.depth'), needed(hero.level, 'hero.level')];
    const last = Math.max(depth, Math.min(DEEPEST, depth + LEVELS_AHEAD));
    const depths = Array.from({ length: last - depth + 1 }, (_, at) => depth + at);
    const unplayed = groupsAt(ruleset, { rules: ruleset.id, pack, hero }, depths, level);
    checkWork(trials * TURNS * STEPS * 4);
    const model = needed(unplayed.at(-1), 'hero.depth').meeting;
    const stage = await stageOf(fightOf({ ...model, hero }, 1, { attack: true }), ruleset, notes);
    notePlainPlay(adviserOf(stage.game), notes);
    notes.assume(
      'the hero is neutral, starts each meeting whole and rested, gains no level on the way down, and fights by the plan that is best without the wish',
    );
    notes.assume(
      'the plans are chosen on few trials, so another seed may move all the figures together by more than their errors',
    );
    if (!hero.wearing?.length)
      notes.assume('the hero wears nothing, so armour adds in full to the armour class');
    notes.assume('the wish gives the enchantment asked for; one in five for +2 gives +0');
    notes.leaveOut(
      'wishes for artifacts, weapons, and what is used up, such as life saving, wands and scrolls',
    );
    notes.leaveOut('what an item does outside a fight with random monsters, as against traps and bosses');

    const atMost = (most: number): number => Math.min(most, trials);
    const usual = await usualPlan(context, unplayed, hero, plainPlans(hero), seed);
    const surveyed = await survey(context, unplayed, usual, seed, atMost(TRIALS.survey));
    const groups = await planned(context, surveyed, seed, atMost(TRIALS.plan));
    const all = wishesFor(ruleset, hero);
    const finalists = await finalistsOf(context, all, groups, { seed, trials });

    const effort = {
      seed: laterSeed(seed, 1 + ROUNDS.length),
      meetings: trials,
      part: { done: 5, total: STEPS },
    };
    const heroes = [undefined, ...finalists.map((wish) => wish.hero)];
    const [plain, ...changed] = (await meetAtRandom(context, groups, heroes, effort)) as [Risk, ...Risk[]];
    const helpful = finalists.flatMap(({ item, replaces, gained, lost, hero: dressed }, at) => {
      const risk = changed[at] as Risk;
      if (!isClearlyLess(risk, plain)) return [];
      const [against, spells] = [mostSavedFrom(plain, risk), spellChanges(ruleset, hero, dressed)];
      const standardErrors = { death: risk.error };
      return { item, replaces, gained, lost, death: risk.death, against, spells, standardErrors };
    });
    return {
      method: 'sampled',
      trials,
      seed,
      depths: [depth, last],
      death: plain.death,
      tried: new Set(all.map(({ name }) => name)).size,
      wishes: ranked(helpful),
      standardErrors: { death: plain.error },
    };
  },
};

import type { Hero } from '../../base/hero.ts';
import { checkWork } from '../../base/limits.ts';
import { Notes } from '../../base/notes.ts';
import { needed } from '../../base/refusal.ts';
import { checked, fields } from '../../base/schema.ts';
import { heroSchemaOf } from '../../engine/setup/lineup.ts';
import {
  type CastingRuleset,
  difficultyAt,
  type Property,
  peacefulChance,
  speciesMet,
  spellcasterOf,
  spellNamed,
  type Wish,
  wishesFor,
} from '../../games/hack/index.ts';
import { FIGHT_KEYS } from '../fight/query.ts';
import { type Context, type Question, queryOf, SAMPLING_FIELDS } from '../question.ts';
import { gameOf } from '../rulesets.ts';
import { playEach, race, scoreOf } from '../sampling/racing.ts';
import { bandsOf, DEEPEST_CASTLE, type Group, riskOf, sumOf, survey, type Unplayed } from './dangers.ts';
import { errorOf } from './helps.ts';
import { fightOf, type Meeting, type PlannedFight, playPlainly, stageOf, TURNS } from './meeting.ts';
import { noteLeftOut, notePlainPlay } from './question.ts';

const schema = queryOf({
  /** Needs `depth` and `level`. */
  hero: FIGHT_KEYS.hero,
  ...SAMPLING_FIELDS,
});

export interface WishFigures {
  readonly item: string;
  /** What comes off for it. */
  readonly replaces: string | null;
  readonly gained: readonly Property[];
  readonly lost: readonly Property[];
  /** The chance that one random meeting kills the hero who wears it. */
  readonly death: number;
  /** The species against which it saves most. */
  readonly against: readonly string[];
  /** Each known spell whose failure it changes, in percent; the greatest change first. */
  readonly spells: readonly { readonly name: string; readonly from: number; readonly to: number }[];
  readonly standardErrors: { readonly death: number };
}

export interface WishesFigures {
  readonly method: 'sampled';
  /** Of each of the deadliest meetings. The rest are played less often. */
  readonly trials: number;
  readonly seed: number;
  /** The first and the last that count. */
  readonly depths: readonly [number, number];
  /** The chance that one random meeting there kills the hero as dressed now. */
  readonly death: number;
  /** How many items were tried. */
  readonly tried: number;
  /** The best few, least `death` first, from trials that had no part in choosing them. Each saves more than luck would explain. */
  readonly wishes: readonly WishFigures[];
  readonly standardErrors: { readonly death: number };
}

type Rules = CastingRuleset & Parameters<typeof speciesMet>[0];

const LEVELS_AHEAD = 10;
const DEEPEST = 53;
const TRIALS = { survey: 5, lesser: 4, chief: 80 };
const MOST_RACED = 8;
const FINALISTS = 4;
/** In actions. */
const BUDGET = { plan: 1_000, race: 150_000 };
const STEPS = 4;
/** In standard errors. */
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

const wearing = ({ fight }: Group, wish: Wish | null): PlannedFight =>
  wish ? { ...fight, hero: { ...wish.hero, depth: fight.hero.depth } } : fight;

/** The groups as they go for a hero with each wish in turn, on the same dice. */
async function replay(
  context: Context,
  groups: readonly Group[],
  wishes: readonly (Wish | null)[],
  stretch: Parameters<typeof playEach>[2],
): Promise<Group[][]> {
  const fights = wishes.flatMap((wish) => groups.map((group) => wearing(group, wish)));
  const tallies = await playEach(context, fights, stretch);
  for (const tally of tallies) noteLeftOut(tally, context.notes);
  const scores = tallies.map(scoreOf);
  return wishes.map((_, at) =>
    groups.map((group, index) => ({ ...group, ...scores[at * groups.length + index] })),
  );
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

const errorIn = (groups: readonly Group[]): number =>
  Math.hypot(...groups.map(({ share, death, trials }) => share * errorOf(death, trials)));

function mostSavedFrom(plain: readonly Group[], changed: readonly Group[]): string[] {
  const saved = new Map<string, number>();
  for (const [at, group] of plain.entries())
    saved.set(group.name, (saved.get(group.name) ?? 0) + riskOf(group) - riskOf(changed[at] as Group));
  const ranked = [...saved].filter(([, risk]) => risk > 0).sort(([, a], [, b]) => b - a);
  return ranked.slice(0, 2).map(([name]) => name);
}

/** What should I wish for? Things to wear, by the risk that each removes at this depth and the next ten. */
export const question: Question<typeof schema, Rules, WishesFigures> = {
  schema,
  figures: { chance: 'death wishes', percent: 'wishes.*.spells', count: 'depths tried' },
  async answer({ pack, seed = 1, trials: wanted, ...query }, ruleset, context) {
    const { notes } = context;
    const heroField = fields({ hero: heroSchemaOf(await gameOf(ruleset, query)) });
    const { hero } = checked(heroField, { hero: query.hero }, 'the query');
    const [depth, level] = [needed(hero.depth, 'hero.depth'), needed(hero.level, 'hero.level')];
    const last = Math.max(depth, Math.min(DEEPEST, depth + LEVELS_AHEAD));
    const depths = Array.from({ length: last - depth + 1 }, (_, at) => depth + at);
    const unplayed = groupsAt(ruleset, { rules: ruleset.id, pack, hero }, depths, level);
    checkWork((wanted ?? 1) * TURNS * MOST_RACED * (FINALISTS + 1) * 4);
    const model = needed(unplayed.at(-1), 'hero.depth').meeting;
    await stageOf(fightOf({ ...model, hero }, 1, { attack: true }), ruleset, notes);
    notePlainPlay(notes);
    notes.assume(
      'the hero is neutral, gains no level on the way down, and fights by the plan that is best without the wish',
    );
    notes.assume('the wish gives the enchantment asked for; one in five for +2 gives +0');
    notes.leaveOut(
      'wishes for artifacts, weapons, and what is used up, such as life saving, wands and scrolls',
    );
    notes.leaveOut('what an item does outside a fight with random monsters, as against traps and bosses');

    const atMost = (trials: number): number => Math.min(trials, wanted ?? trials);
    const first = atMost(TRIALS.survey);
    const [usual] = await playPlainly(context, model, {
      seed,
      trials: first,
      part: { done: 0, total: 1_000 },
    });
    const groups = await survey(context, unplayed, usual.fight.plan, seed, first);
    groups.sort((a, b) => riskOf(b) - riskOf(a) || b.share - a.share);
    const [chief, lesser] = [groups.slice(0, MOST_RACED), groups.slice(MOST_RACED)];
    for (const [at, group] of chief.entries()) {
      const part = { done: chief.length + at, total: chief.length * STEPS };
      const [{ fight }] = await playPlainly(context, group.meeting, {
        seed,
        trials: atMost(Math.ceil(BUDGET.plan / group.actions)),
        threaded: true,
        part,
      });
      Object.assign(group, { fight });
    }

    const all = wishesFor(ruleset, hero);
    const actions = sumOf(chief, (group) => group.actions) / chief.length;
    const common = { seed, actions, threaded: true };
    const total = sumOf(chief, ({ share }) => share);
    const best = await race<Wish | null>(context, all, {
      ...common,
      heatsOf: (wish) => chief.map((group) => ({ fight: wearing(group, wish), weight: group.share / total })),
      keep: FINALISTS,
      control: null,
      budget: BUDGET.race,
      mostTrials: wanted,
      part: { done: 2, total: STEPS },
    });
    const finalists = best
      .flatMap(({ candidate }) => candidate ?? [])
      .filter((wish, at, list) => list.findIndex(({ name }) => name === wish.name) === at);

    // Every group is met again, since what a wish replaces may be all that kept one harmless.
    const entrants = [null, ...finalists];
    const trials = wanted ?? TRIALS.chief;
    const fresh = { ...common, seed: (seed + 1) % Number.MAX_SAFE_INTEGER };
    const part = (done: number) => ({ done, total: 2 * STEPS });
    const often = await replay(context, chief, entrants, { ...fresh, trials, part: part(6) });
    const seldom = await replay(context, lesser, entrants, {
      ...fresh,
      trials: atMost(TRIALS.lesser),
      part: part(7),
    });
    const [plain = [], ...changed] = often.map((some, at) => [...some, ...(seldom[at] ?? [])]);
    const [death, error] = [sumOf(plain, riskOf), errorIn(plain)];
    const wishes = finalists
      .map(({ item, replaces, gained, lost, hero: dressed }, at): WishFigures => {
        const played = changed[at] ?? [];
        return {
          item,
          replaces,
          gained,
          lost,
          death: sumOf(played, riskOf),
          against: mostSavedFrom(plain, played),
          spells: spellChanges(ruleset, hero, dressed),
          standardErrors: { death: errorIn(played) },
        };
      })
      .filter((wish) => death - wish.death > TELLING * Math.hypot(error, wish.standardErrors.death))
      .sort((a, b) => a.death - b.death);
    const tried = new Set(all.map(({ name }) => name)).size;
    return {
      method: 'sampled',
      trials,
      seed,
      depths: [depth, last],
      death,
      tried,
      wishes,
      standardErrors: { death: error },
    };
  },
};

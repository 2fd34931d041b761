import * as v from 'valibot';
import { LIMITS } from '../../base/limits.ts';
import { find } from '../../base/names.ts';
import type { Notes } from '../../base/notes.ts';
import { needed, Refusal } from '../../base/refusal.ts';
import { fields, name, oneOf, whole, yesOrNo } from '../../base/schema.ts';
import { listed } from '../../base/text.ts';
import { type Chain, chain } from '../../chance/index.ts';
import type { EnchantStat, Scroll, TomeRuleset } from '../../games/tome/internal.ts';
import { type Enchantable, enchantCeiling, readScroll } from '../../games/tome/internal.ts';
import {
  type Pile,
  pileSizes,
  type Rung,
  SWEEP_FIELDS,
  SWEEP_KINDS,
  type SweepFigures,
} from '../enchanting.ts';
import { type Context, type Progress, type Question, queryOf } from '../question.ts';
import { RACE_FIELDS } from './inputs.ts';

const LARGEST = 99;
const MOST_RUNGS = 15;

const bonus = whole(-LARGEST, LARGEST);
const flag = v.optional(yesOrNo);
const repeats = v.optional(whole(0, LIMITS.attempts));

const schema = queryOf({
  ...RACE_FIELDS,
  item: fields({
    /** `toHit`, `toDam`, `toAc` or `pval`, whose present value is `bonus`. */
    stat: v.optional(oneOf(['toHit', 'toDam', 'toAc', 'pval'])),
    bonus,
    /** For `*enchant weapon*` on a cursed item: the other one of to-hit and to-damage. */
    otherBonus: v.optional(bonus),
    count: v.optional(whole(1, LIMITS.stack)),
    ammo: flag,
    artifact: flag,
    cursed: flag,
    permaCursed: flag,
  }),
  scroll: v.optional(name),
  scrolls: repeats,
  /** A number of bare attempts, in place of `scroll` and `scrolls`. */
  attempts: repeats,
  target: v.optional(bonus),
  ...SWEEP_FIELDS,
});

type EnchantQuery = v.InferOutput<typeof schema>;
type Needed = Readonly<Record<'50' | '90' | '99', number | null>>;

export interface TomeEnchantFigures extends SweepFigures {
  readonly stat: EnchantStat;
  readonly scroll?: string;
  /** No number of attempts takes the item past this. */
  readonly ceiling: number;
  /** With `attempts` or `scrolls`: each final value, with its chance. */
  readonly bonus?: Readonly<Record<string, number>>;
  readonly meanBonus?: number;
  readonly curseBroken?: number;
  /** With `target` as well: the chance of having reached it by then. */
  readonly targetChance?: number;
  /** With `target`: 1 if it can be reached at all, or else 0, since nothing is ever lost. */
  readonly reachChance?: number;
  readonly meanAttempts?: number | null;
  readonly attemptsNeeded?: Needed;
  readonly meanScrolls?: number | null;
  /** The fewest that reach `target` with 50%, 90% and 99% certainty. Without a `scroll`, see `attemptsNeeded`. */
  readonly scrollsNeeded?: Needed;
}

/** What is read, and on which number. Bare attempts are scrolls of one attempt each. */
interface Reading {
  readonly rules: TomeRuleset;
  readonly scroll: Scroll;
  readonly stat: EnchantStat;
}

/** What enchanting attempts do, and how many a target takes. */
export const question: Question<typeof schema, TomeRuleset, TomeEnchantFigures> = {
  schema,
  figures: {
    chance: `bonus curseBroken targetChance reachChance ${SWEEP_KINDS.chance}`,
    mean: `meanBonus meanAttempts meanScrolls ${SWEEP_KINDS.mean}`,
    count: `ceiling attemptsNeeded scrollsNeeded ${SWEEP_KINDS.count}`,
  },
  async answer(query, rules, context) {
    const reading = readingOf(query, rules, context.notes);
    const times = timesOf(query);
    noteItem(query.item, context.notes);
    if (query.ladder || query.piles) needed(query.scroll, 'scroll');
    const { scroll, stat } = reading;
    const { item, target } = query;
    const rung = target === undefined ? undefined : await rungAt(reading, item, target, context);
    return {
      stat,
      ...(query.scroll !== undefined && { scroll: scroll.name }),
      ceiling: enchantCeiling(rules, stat, item.bonus),
      ...(times !== undefined && (await afterReading(reading, query, times, context))),
      ...(rung && toTarget(rung, query)),
      ...(query.ladder && { ladder: rung ? [rung] : await ladderFrom(reading, item, context) }),
      ...(query.piles && { piles: await pilesTo(needed(rung, 'target'), reading, item, context) }),
    };
  },
};

function readingOf({ scroll: named, item }: EnchantQuery, rules: TomeRuleset, notes: Notes): Reading {
  if (named === undefined) {
    const stat = needed(item.stat, 'item.stat');
    return {
      rules,
      stat,
      scroll: { name: 'one attempt', item: 'weapon', attempts: [{ stat, min: 1, max: 1 }] },
    };
  }
  const scroll = find(rules.tables.scrolls, named, { kind: 'scroll', path: 'scroll', rules: rules.id });
  const stats = scroll.attempts.map(({ stat }) => stat);
  const first = stats[0] as EnchantStat;
  const stat =
    stats.length > 1 ? notes.orDefault(item.stat, first, 'the number to follow') : (item.stat ?? first);
  if (!stats.includes(stat)) {
    throw new Refusal(
      'impossible',
      `a scroll of ${scroll.name} works on ${listed(stats)}, not on ${stat}`,
      'item.stat',
    );
  }
  return { rules, scroll, stat };
}

function noteItem({ count, artifact }: EnchantQuery['item'], notes: Notes): void {
  if (count === undefined) notes.assume('the item is a single one');
  if (artifact === undefined) notes.assume('the item is no artifact');
}

function timesOf({ scroll, scrolls, attempts, target }: EnchantQuery): number | undefined {
  if (scroll !== undefined && attempts !== undefined) {
    throw new Refusal('impossible', 'give either attempts, or scroll and scrolls', 'attempts');
  }
  if (scrolls !== undefined) needed(scroll, 'scroll');
  const times = scrolls ?? attempts;
  if (times !== undefined || target !== undefined) return times;
  const key = scroll === undefined ? 'attempts' : 'scrolls';
  throw new Refusal('missing', `give ${key}, or a target`, key);
}

/** The course of one of the item's numbers. The others, and the curse, have no bearing on it. */
function courseOf({ rules, scroll, stat }: Reading, item: Enchantable, from: number): Chain<Enchantable> {
  const itsPart = { ...scroll, attempts: scroll.attempts.filter((attempts) => attempts.stat === stat) };
  return chain<Enchantable>({
    start: { ...item, [stat]: from },
    step: (now, dice) => readScroll(dice, rules, now, itsPart),
    key: (now) => 2 * (now[stat] ?? 0) + Number(now.cursed === true),
  });
}

/** For progress: the reading, the curse, and then each certainty. */
const stage = (done: number): Progress => ({ done, total: 5 });

async function afterReading(
  reading: Reading,
  { item, target }: EnchantQuery,
  times: number,
  context: Context,
): Promise<Partial<TomeEnchantFigures>> {
  const { scroll, stat } = reading;
  const ends = courseOf(reading, item, item.bonus).after(times);
  const values = ends.map((end) => end[stat] ?? 0);
  let curseBroken = 0;
  if (item.cursed) {
    curseBroken = ends.chanceThat((end) => !end.cursed);
    for (const other of scroll.attempts.filter((attempts) => attempts.stat !== stat)) {
      await context.pause(stage(1));
      const from = context.notes.orDefault(item.otherBonus, 0, other.stat);
      const others = courseOf({ ...reading, stat: other.stat }, item, from).after(times);
      curseBroken += (1 - curseBroken) * others.chanceThat((end) => !end.cursed);
    }
  }
  return {
    bonus: values.toJSON(),
    meanBonus: values.mean(),
    curseBroken,
    ...(target !== undefined && { targetChance: values.atLeast(target) }),
  };
}

async function rungAt(
  reading: Reading,
  item: EnchantQuery['item'],
  target: number,
  context: Context,
): Promise<Rung> {
  const course = courseOf(reading, { ...item, cursed: false }, item.bonus);
  const isThere = (now: Enchantable): boolean => (now[reading.stat] ?? 0) >= target;
  const steps = course.expectedSteps(isThere);
  const mean = Number.isFinite(steps) ? steps : null;
  const needs = async (certainty: number, done: number): Promise<number | null> => {
    await context.pause(stage(done));
    return mean === null ? null : course.stepsNeeded(isThere, certainty, Infinity);
  };
  const fewest = { 50: await needs(0.5, 2), 90: await needs(0.9, 3), 99: await needs(0.99, 4) };
  return { target, reachChance: mean === null ? 0 : 1, meanScrolls: mean, scrollsNeeded: fewest };
}

function toTarget(
  { reachChance, meanScrolls, scrollsNeeded }: Rung,
  { scroll }: EnchantQuery,
): Partial<TomeEnchantFigures> {
  return scroll === undefined
    ? { reachChance, meanAttempts: meanScrolls, attemptsNeeded: scrollsNeeded }
    : { reachChance, meanScrolls, scrollsNeeded };
}

/** Each next value, for as long as it can be had. */
async function ladderFrom(reading: Reading, item: EnchantQuery['item'], context: Context): Promise<Rung[]> {
  const ladder: Rung[] = [];
  for (let target = item.bonus + 1; target <= LARGEST && ladder.length < MOST_RUNGS; target++) {
    const rung = await rungAt(reading, item, target, context);
    if (rung.reachChance === 0) break;
    ladder.push(rung);
  }
  return ladder;
}

function pilesTo(
  { target, scrollsNeeded }: Rung,
  reading: Reading,
  item: EnchantQuery['item'],
  context: Context,
): Promise<Pile[]> {
  return context.map(pileSizes(scrollsNeeded), (scrolls) => ({
    scrolls,
    targetChance: courseOf(reading, item, item.bonus)
      .after(scrolls)
      .chanceThat((end) => (end[reading.stat] ?? 0) >= target),
  }));
}

import * as v from 'valibot';
import { heroSchema } from '../../base/hero-schema.ts';
import { BLESSINGS, parseItem } from '../../base/item.ts';
import { checkLimit, LIMITS } from '../../base/limits.ts';
import { find, lookUp, type Named } from '../../base/names.ts';
import type { Notes } from '../../base/notes.ts';
import { needed, Refusal } from '../../base/refusal.ts';
import { fields, mustBe, name, oneOf, whole, yesOrNo } from '../../base/schema.ts';
import { quote } from '../../base/text.ts';
import { type Chain, chain, Distribution, solve } from '../../chance/index.ts';
import { roleOf } from '../../games/hack/index.ts';
import type { NetHackRuleset } from '../../games/nethack/internal.ts';
import {
  type Enchantable,
  type EnchantedItem,
  isPastLimit,
  readEnchantScroll,
  type ScrollReading,
  safeLimit,
  scrollSign,
} from '../../games/nethack/internal.ts';
import {
  type Pile,
  pileSizes,
  type Rung,
  SWEEP_FIELDS,
  SWEEP_KINDS,
  type SweepFigures,
} from '../enchanting.ts';
import { type Question, queryOf } from '../question.ts';

const LARGEST = 99;
const enchantment = whole(-LARGEST, LARGEST);

const schema = queryOf({
  /** Only `role` counts: a wizard's cornuthaum is safe to +5. */
  hero: v.optional(heroSchema),
  /** Wielded, or the only armour worn. `name` may be as an inventory words it. The reader is not confused. */
  item: fields({ name, bonus: v.optional(enchantment), cursed: v.optional(yesOrNo) }),
  /** By default, the one that suits the item. */
  scroll: v.optional(oneOf(['enchant armor', 'enchant weapon'])),
  /** Of the scrolls. With cursed ones, a `stopAt` or `target` under the item's enchantment is met at or below its value. */
  blessing: v.optional(oneOf(BLESSINGS)),
  /** How many are read, whatever the risk. By default as many as reach `stopAt` or `target`, or else one. */
  scrolls: v.optional(whole(0, LIMITS.attempts)),
  /** The enchantment at or past which the reader stops. */
  stopAt: v.optional(v.union([enchantment, oneOf(['safe'])], mustBe("an enchantment or 'safe'"))),
  /** The enchantment to reach. By default, where `stopAt` stops. */
  target: v.optional(enchantment),
  ...SWEEP_FIELDS,
});
type EnchantQuery = v.InferOutput<typeof schema>;

export interface EnchantFigures extends Partial<TargetFigures>, SweepFigures {
  readonly item: { readonly name: string; readonly bonus: number; readonly cursed: boolean };
  readonly scroll: string;
  readonly blessing: string;
  /** The furthest enchantment at which this scroll cannot destroy the item. */
  readonly safeLimit: number;
  /** The chance that one scroll destroys the item as it is now. */
  readonly nextDestroys: number;
  /** Set if no scroll is read, because there is none or the item is already where the reader stops. */
  readonly noneRead?: true;
  /** Each final enchantment, with the chance that the item survives and has it. */
  readonly bonus: Readonly<Record<string, number>>;
  /** The mean enchantment of an item that survives; null if none does. */
  readonly meanBonus: number | null;
  readonly destroyed: number;
  readonly transformed: number;
  /** What the item can turn into, if it can. */
  readonly becomes?: string;
  readonly curseBroken: number;
}

interface TargetFigures {
  readonly target: number;
  /** The chance of ending at the target or past it. */
  readonly targetChance: number;
  /** The chance of ever getting there, with no end of scrolls. */
  readonly reachChance: number;
  /** Null unless it is sure to get there. */
  readonly meanScrolls: number | null;
  /** The fewest scrolls that get there with this percent of certainty; null if none do. */
  readonly scrollsNeeded: Readonly<Record<'50' | '90' | '99', number | null>>;
}

/** Null once it is destroyed. */
type State = EnchantedItem | null;
type Goal = (item: EnchantedItem) => boolean;

/**
 * As good as no end of scrolls. An item makes at most 200 moves, and each scroll moves or destroys it
 * at least 1 time in 3 (or else never will), so what is unsettled after this many is below `UNSETTLED`.
 */
const ENDLESS = 1_200;
const UNSETTLED = 1e-30;

/** The ladder of targets goes this far past the safe limit, and has at most so many rungs. */
const PAST_LIMIT = 3;
const MOST_RUNGS = 10;

/** What scrolls of enchant armor or weapon do, and how many a target takes. */
export const question: Question<typeof schema, NetHackRuleset, EnchantFigures> = {
  schema,
  figures: {
    chance: `bonus nextDestroys destroyed transformed curseBroken targetChance reachChance ${SWEEP_KINDS.chance}`,
    mean: `meanBonus meanScrolls ${SWEEP_KINDS.mean}`,
    count: `item safeLimit target scrollsNeeded ${SWEEP_KINDS.count}`,
  },
  answer(query, ruleset, { notes }) {
    const start = itemOf(query, ruleset, notes);
    const reading = readingOf(query, ruleset, start.type, notes);
    const limit = safeLimit(start.type, reading);
    const isDownward = scrollSign(reading) < 0;
    const reaches =
      (bonus: number): Goal =>
      (item) =>
        isDownward && bonus <= start.bonus ? item.bonus <= bonus : item.bonus >= bonus;
    /** Cursed scrolls only lead away from a higher target, so the way to one is not followed. */
    const endsWayTo = (bonus: number): Goal =>
      isDownward && bonus > start.bonus ? () => true : reaches(bonus);
    const readUntil = (stops: Goal): Chain<State> =>
      chain<State>({
        start,
        step: (item, dice) => (!item || stops(item) ? item : readEnchantScroll(dice, ruleset, item, reading)),
        key: (item) => (item ? `${item.bonus} ${item.cursed} ${item.type.name}` : ''),
      });

    const stopAt = query.stopAt ?? (query.scrolls === undefined ? query.target : undefined);
    const stops: Goal =
      stopAt === 'safe'
        ? (item) => isPastLimit(item, reading)
        : stopAt === undefined
          ? () => false
          : reaches(stopAt);
    const course = readUntil(stops);
    const end =
      query.scrolls === undefined && stopAt !== undefined
        ? atLast(course)
        : course.after(notes.orDefault(query.scrolls, 1, 'the number of scrolls'));
    noteLimits(end, start.type, notes);
    const rungAt = (target: number): Rung => ({
      target,
      ...prospects(readUntil(endsWayTo(target)), reaches(target)),
    });
    const targets = query.target === undefined ? targetsWorthTrying(start, limit) : [query.target];
    const figures = {
      item: { name: start.type.name, bonus: start.bonus, cursed: start.cursed },
      scroll: `enchant ${start.type.kind}`,
      blessing: reading.blessing,
      safeLimit: limit,
      nextDestroys: solve((dice) => !readEnchantScroll(dice, ruleset, start, reading)).chanceThat(Boolean),
      ...((query.scrolls === 0 || stops(start)) && { noneRead: true as const }),
      ...fates(start, end),
      ...(query.ladder && { ladder: targets.map(rungAt) }),
    };

    const target = query.target ?? (stopAt === 'safe' ? limit + scrollSign(reading) : stopAt);
    if (query.piles) needed(target, 'target');
    if (target === undefined) return figures;
    // An item that is past the safe limit has met that goal, whichever way the scrolls count.
    const there = query.target === undefined && stopAt === 'safe' ? stops : reaches(target);
    const targetChanceIn = (items: Distribution<State>): number => items.chanceThat(survivor(there));
    const ahead = prospects(
      readUntil((item) => (there !== stops && endsWayTo(target)(item)) || stops(item)),
      there,
    );
    const pileOf = (scrolls: number): Pile => {
      const items = course.after(scrolls);
      return { scrolls, targetChance: targetChanceIn(items), destroyed: items.chanceThat((item) => !item) };
    };
    return {
      ...figures,
      target,
      targetChance: targetChanceIn(end),
      ...ahead,
      ...(query.piles && { piles: pileSizes(ahead.scrollsNeeded).map(pileOf) }),
    };
  },
};

function survivor(goal: Goal): (item: State) => boolean {
  return (item) => item !== null && goal(item);
}

function targetsWorthTrying({ bonus }: EnchantedItem, limit: number): number[] {
  const sign = Math.sign(limit);
  const last = Math.min(LARGEST, Math.max(sign * bonus + 1, Math.abs(limit) + PAST_LIMIT));
  const count = Math.min(MOST_RUNGS, last - sign * bonus);
  return Array.from({ length: count }, (_, rung) => sign * (last - count + 1 + rung) || 0);
}

/** Where the item comes to rest. */
function atLast(course: Chain<State>): Distribution<State> {
  return new Distribution([...course.after(ENDLESS)].filter(([, chance]) => chance > UNSETTLED));
}

function itemOf({ item, scroll }: EnchantQuery, ruleset: NetHackRuleset, notes: Notes): EnchantedItem {
  const { enchantable, armor } = ruleset.tables;
  // The table of armor knows more names, such as a samurai's.
  const typeNamed = (text: string): Named | undefined => lookUp(enchantable, text) ?? lookUp(armor, text);
  const written = typeNamed(item.name) ? undefined : parseItem(item.name, 'item.name');
  const bare = written?.name ?? item.name;
  const bonus = item.bonus ?? written?.enchantment;
  if (bonus !== (written?.enchantment ?? bonus)) {
    throw new Refusal(
      'impossible',
      `${quote(item.name)} is given the enchantment ${bonus} as well`,
      'item.bonus',
    );
  }
  checkLimit(Math.abs(bonus ?? 0), LARGEST, 'points of enchantment', 'item.name');
  const search = { kind: 'armor or weapon', path: 'item.name', rules: ruleset.id };
  const type = find(enchantable, typeNamed(bare)?.name ?? bare, search);
  if (scroll !== undefined && scroll !== `enchant ${type.kind}`) {
    const message = `${scroll} does not work on ${quote(type.name)}, which takes enchant ${type.kind}`;
    throw new Refusal('impossible', message, 'scroll');
  }
  return {
    type,
    bonus: notes.orDefault(bonus, 0, "the item's enchantment"),
    cursed: item.cursed ?? written?.blessing === 'cursed',
  };
}

function readingOf(
  query: EnchantQuery,
  ruleset: NetHackRuleset,
  type: Enchantable,
  notes: Notes,
): ScrollReading {
  const blessing = notes.orDefault(query.blessing, 'uncursed', 'each scroll');
  const role = query.hero?.role === undefined ? undefined : roleOf(ruleset, query.hero).name;
  const asWizard = safeLimit(type, { blessing, role: 'wizard' });
  if (!role && asWizard !== safeLimit(type, { blessing })) notes.assume('the hero is no wizard');
  return { blessing, role };
}

function noteLimits(end: Distribution<State>, type: Enchantable, notes: Notes): void {
  if (type.kind === 'armor')
    notes.assume('it is the only armor worn, since the scroll picks a piece at random');
  if (end.chanceThat((item) => Math.abs(item?.bonus ?? 0) > 127) > 1e-15) {
    notes.leaveOut("the overflow of the game's counter, past 127");
  }
}

type Fates = Pick<
  EnchantFigures,
  'bonus' | 'meanBonus' | 'destroyed' | 'transformed' | 'becomes' | 'curseBroken'
>;

function fates(start: EnchantedItem, end: Distribution<State>): Fates {
  const survivors = new Distribution(
    [...end].flatMap(([item, chance]) => (item ? [[item, chance] as const] : [])),
  );
  const survives = survivors.chanceThat(() => true);
  const changed = survivors.outcomes().find((item) => item.type !== start.type);
  return {
    bonus: survivors.map((item) => item.bonus).toJSON(),
    meanBonus: survives > 0 ? survivors.expected((item) => item.bonus) / survives : null,
    destroyed: end.chanceThat((item) => item === null),
    transformed: survivors.chanceThat((item) => item.type !== start.type),
    ...(changed && { becomes: changed.type.name }),
    curseBroken: survivors.chanceThat((item) => start.cursed && !item.cursed),
  };
}

function prospects(journey: Chain<State>, goal: Goal): Omit<Rung, 'target'> {
  const met = survivor(goal);
  const mean = journey.expectedSteps(met);
  const fewest = (certainty: number): number | null => journey.stepsNeeded(met, certainty, ENDLESS);
  return {
    reachChance: atLast(journey).chanceThat(met),
    meanScrolls: Number.isFinite(mean) ? mean : null,
    scrollsNeeded: { 50: fewest(0.5), 90: fewest(0.9), 99: fewest(0.99) },
  };
}

import { Refusal } from './refusal.ts';
import { withCommas } from './text.ts';

/** Past these comes a quick refusal. docs/limits.md states each, with its reason. */
export const LIMITS = {
  // Creatures and items.
  monsterLevel: 255,
  hitPoints: 10_000,
  diceTimesSides: 100_000,
  blowDiceTimesSides: 10_000,
  attempts: 100_000,
  stack: 99,
  propertiesKept: 10,
  waysToDress: 100_000,

  // Fights.
  turns: 1_000,
  actors: 500,
  roomSide: 200,
  trials: 1e9,
  work: 1e10,

  // Tables and comparisons.
  sweepCells: 10_000_000,
  sweepValues: 100_000,
  figuresShown: 100,
  sides: 20,
  figuresCompared: 1_000_000,

  // Text and data.
  textLength: 5 * 1024 * 1024,
  nesting: 32,
  listLength: 1_000,
  nameLength: 200,
  dumpLines: 100_000,
  raceIndex: 65_535,
  documentTokens: 300_000,
  packValues: 100_000,
  attacks: 10,
  listSlots: 100,
  listArrangements: 20_000,
  listPeriod: 5_000_000,
} as const;

/** Refuses an amount past its limit. `what` names it in the plural: "actors". */
export function checkLimit(amount: number, limit: number, what: string, path = ''): void {
  if (amount <= limit) return;
  const message = `too many ${what}: ${withCommas(amount)}, and the limit is ${withCommas(limit)}`;
  throw new Refusal('over-limit', message, path);
}

/** Refuses more sampling than the limit. */
export function checkWork(work: number, path = 'trials'): void {
  checkLimit(Math.round(work), LIMITS.work, 'trials times turns times actors', path);
}

/** The rest of a message that begins with what is too large: "is over the limit of 1,000 entries". */
export const overLimit = (limit: number, unit: string): string =>
  `is over the limit of ${withCommas(limit)} ${unit}`;

export const TOO_MUCH_TEXT = overLimit(LIMITS.textLength / 2 ** 20, 'MB');

export function checkTextLength(length: number, what: string, path = ''): void {
  if (length > LIMITS.textLength) throw new Refusal('over-limit', `${what} ${TOO_MUCH_TEXT}`, path);
}

import { Refusal } from './refusal.ts';
import { withCommas } from './text.ts';

/** Past these comes a quick refusal. docs/limits.md states them for users. */
export const LIMITS = {
  monsterLevel: 255,
  hitPoints: 10_000,
  turns: 1_000,
  attempts: 100_000,
  stack: 99,
  diceTimesSides: 100_000,
  actors: 500,
  roomSide: 200,
  /** Trials times turns times actors, summed over a sweep. */
  work: 1e10,
  textLength: 5 * 1024 * 1024,
  nesting: 32,
  sweepCells: 10_000_000,
  listLength: 1_000,
  nameLength: 200,
} as const;

/** Refuses an amount past its limit. `what` names it in the plural: "actors". */
export function checkLimit(amount: number, limit: number, what: string, path = ''): void {
  if (amount <= limit) return;
  const message = `too many ${what}: ${withCommas(amount)}, and the limit is ${withCommas(limit)}`;
  throw new Refusal('over-limit', message, path);
}

export function checkTextLength(length: number, what: string, path = ''): void {
  if (length > LIMITS.textLength) throw new Refusal('over-limit', `${what} is over the limit of 5 MB`, path);
}

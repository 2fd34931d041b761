/** A plain function whose only source of chance is its `Dice`. It can be rolled, or solved exactly. */
export type Rule<T> = (dice: Dice) => T;

/** Whether a drawn value is kept. The test may itself roll. */
export type Accept<T> = (value: T, dice: Dice) => boolean;

/** The different things that some draws brought. Under the solver, only what is asked is worked out. */
export interface Collection<T> {
  has(item: T): boolean;
  /** How many different things there are. */
  size(): number;
  /** Everything in it. Solving this costs 2^n for n possible things: ask `has` or `size` instead. */
  items(): T[];
}

/**
 * The words in which a rule asks for chance.
 *
 * The solver runs a rule once for each way that it can go, so the word with the fewest outcomes is
 * the cheapest: `chance(3, 1000)` has two, and `below(1000) < 3` has a thousand.
 *
 * A rule handed to one of these words must change nothing outside itself, since the solver runs it
 * for every outcome. Its results are told apart by `===`.
 */
export interface Dice {
  /** A whole number from 0 to `n - 1`. */
  below(n: number): number;
  /** A whole number from `low` to `high`, both included. */
  between(low: number, high: number): number;
  /** True `k` times in `n`: never if `k` is 0 or less, always if it is `n` or more. */
  chance(k: number, n: number): boolean;
  /** The sum of `count` dice, each from 1 to `sides`. No dice, or no sides, make 0. */
  roll(count: number, sides: number): number;
  /** One of `choices`, all equally likely. */
  pick<T>(choices: readonly T[]): T;
  /** One of `choices`, each as likely as its weight. */
  weighted<T>(choices: readonly T[], weightOf: (choice: T) => number): T;
  /** What `rule` gives. The solver goes on once for each different result, not for each way to it. */
  outcome<T>(rule: Rule<T>): T;
  /** Draws again and again until a value is accepted. Some value must be acceptable. */
  redraw<T>(draw: Rule<T>, accept: Accept<T>): T;
  /** Draws up to `tries` times until a value is accepted; `undefined` if none is. */
  retry<T>(tries: number, draw: Rule<T>, accept: Accept<T>): T | undefined;
  /** The total of `times` separate runs of a rule that gives whole numbers. */
  sum(times: number, rule: Rule<number>): number;
  /** How many of `times` separate chances of `k` in `n` come up. */
  count(times: number, k: number, n: number): number;
  /** What `times` separate draws collect. A draw of `undefined` brings nothing. */
  collect<T>(times: number | Rule<number>, draw: Rule<T | undefined>): Collection<T>;
}

export function checkRange(n: number): void {
  if (!Number.isInteger(n) || n < 1) {
    throw new RangeError(`a draw needs a whole number of outcomes, at least 1, not ${n}`);
  }
}

export function checkCount(count: number): void {
  if (!Number.isInteger(count) || count < 0) {
    throw new RangeError(`dice, sides and repeats are whole numbers, at least 0, not ${count}`);
  }
}

export function checkOdds(k: number, n: number): void {
  if (!(n > 0) || Number.isNaN(k)) throw new RangeError(`${k} in ${n} is not a chance`);
}

export function totalWeight<T>(choices: readonly T[], weightOf: (choice: T) => number): number {
  let total = 0;
  for (const choice of choices) {
    const weight = weightOf(choice);
    if (!(weight >= 0)) throw new RangeError(`a weight is a number, at least 0, not ${weight}`);
    total += weight;
  }
  if (!(total > 0 && total < Infinity)) throw new RangeError('no choice has a finite weight above 0');
  return total;
}

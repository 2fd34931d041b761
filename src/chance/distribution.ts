/** Rounding may leave a running total this far short of a level that it exactly meets. */
export const ROUNDING = 1e-12;

/** Each possible outcome with its probability. Outcomes are told apart by `===`. */
export class Distribution<T> implements Iterable<[T, number]> {
  private readonly chances = new Map<T, number>();

  /** Repeated outcomes are added up, and those that cannot happen are left out. */
  constructor(entries: Iterable<readonly [T, number]>) {
    for (const [outcome, chance] of entries) {
      if (chance > 0) this.chances.set(outcome, (this.chances.get(outcome) ?? 0) + chance);
    }
  }

  [Symbol.iterator](): Iterator<[T, number]> {
    return this.chances.entries();
  }

  get size(): number {
    return this.chances.size;
  }

  outcomes(): T[] {
    return [...this.chances.keys()];
  }

  /** The probability of one outcome. */
  chanceOf(outcome: T): number {
    return this.chances.get(outcome) ?? 0;
  }

  /** The probability that the outcome passes a test. */
  chanceThat(test: (outcome: T) => boolean): number {
    let total = 0;
    for (const [outcome, chance] of this.chances) if (test(outcome)) total += chance;
    return Math.min(1, total);
  }

  map<U>(change: (outcome: T) => U): Distribution<U> {
    return new Distribution([...this].map(([outcome, chance]) => [change(outcome), chance]));
  }

  /**
   * The distribution once something has been seen (Bayes' rule). `likelihood` gives the chance of
   * seeing it under each outcome, or true or false. Throws a RangeError if it could not be seen.
   */
  given(likelihood: (outcome: T) => number | boolean): Distribution<T> {
    const weighed = [...this].map(([outcome, chance]): [T, number] => [
      outcome,
      chance * Number(likelihood(outcome)),
    ]);
    const total = weighed.reduce((sum, [, weight]) => sum + weight, 0);
    if (!(total > 0)) throw new RangeError('what was seen cannot happen');
    return new Distribution(weighed.map(([outcome, weight]) => [outcome, weight / total]));
  }

  /** The expected value of a figure taken from each outcome. */
  expected(figureOf: (outcome: T) => number): number {
    let total = 0;
    for (const [outcome, chance] of this.chances) total += figureOf(outcome) * chance;
    return total;
  }

  mean(this: Distribution<number>): number {
    return this.expected((value) => value);
  }

  variance(this: Distribution<number>): number {
    const mean = this.mean();
    return this.expected((value) => (value - mean) ** 2);
  }

  standardDeviation(this: Distribution<number>): number {
    return Math.sqrt(this.variance());
  }

  min(this: Distribution<number>): number {
    return this.outcomes().reduce((least, value) => Math.min(least, value), Infinity);
  }

  max(this: Distribution<number>): number {
    return this.outcomes().reduce((most, value) => Math.max(most, value), -Infinity);
  }

  atLeast(this: Distribution<number>, bound: number): number {
    return this.chanceThat((value) => value >= bound);
  }

  atMost(this: Distribution<number>, bound: number): number {
    return this.chanceThat((value) => value <= bound);
  }

  /** The least value that at least this share of outcomes does not exceed: 0.5 gives the median. */
  quantile(this: Distribution<number>, share: number): number {
    if (!(share >= 0 && share <= 1)) throw new RangeError(`a share is from 0 to 1, not ${share}`);
    if (share === 1) return this.max();
    let total = 0;
    for (const value of this.outcomes().sort((a, b) => a - b)) {
      total += this.chanceOf(value);
      if (total >= share * (1 - ROUNDING)) return value;
    }
    return this.max();
  }

  /** A plain map from outcome to probability, as answers hold them. */
  toJSON(): Record<string, number> {
    const named = this.map((outcome) =>
      typeof outcome === 'object' ? JSON.stringify(outcome) : String(outcome),
    );
    return Object.fromEntries([...named].map(([name, chance]) => [name, Math.min(1, chance)]));
  }
}

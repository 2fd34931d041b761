import { type Dice, Distribution } from '../../chance/index.ts';

export type Outcome = number | string | boolean;

/** For each thing measured, how many trials gave each outcome. It can be sent between threads. */
export type Counts = Map<string, Map<Outcome, number>>;

/** Plays one trial, and adds what happened to the tally. */
export interface Trial {
  (dice: Dice, tally: Tally): void;
  /** For a trial that keeps quicker counts of its own: hands them over and clears them, once a job. */
  flush?(tally: Tally): void;
}

/** What many trials gave. It holds only whole counts, so the order of adding them cannot matter. */
export class Tally {
  readonly counts: Counts = new Map();
  readonly trials: number;

  constructor(trials: number) {
    this.trials = trials;
  }

  add(measure: string, outcome: Outcome = true, times = 1): void {
    let counts = this.counts.get(measure);
    if (!counts) {
      counts = new Map();
      this.counts.set(measure, counts);
    }
    counts.set(outcome, (counts.get(outcome) ?? 0) + times);
  }

  merge(other: Counts): void {
    for (const [measure, counts] of other) {
      for (const [outcome, times] of counts) this.add(measure, outcome, times);
    }
  }

  /** The share of trials that gave this outcome. */
  share(measure: string, outcome: Outcome = true): number {
    return (this.counts.get(measure)?.get(outcome) ?? 0) / this.trials;
  }

  /** Each outcome's share of all trials, in an order that no thread's timing can change. */
  shares<T extends Outcome>(measure: string): Distribution<T> {
    const counts = [...(this.counts.get(measure) ?? [])] as [T, number][];
    counts.sort(([a], [b]) => (typeof a === typeof b ? (a < b ? -1 : 1) : typeof a < typeof b ? -1 : 1));
    return new Distribution(counts.map(([outcome, times]) => [outcome, times / this.trials]));
  }

  /** The standard error of the mean of a number that every trial gave. */
  errorOfMean(measure: string): number {
    return this.shares<number>(measure).standardDeviation() / Math.sqrt(this.trials);
  }
}

import { type Budget, OverBudget } from './budget.ts';
import { CollectionOdds } from './collection.ts';
import {
  type Accept,
  type Collection,
  checkCount,
  checkOdds,
  checkRange,
  type Dice,
  type Rule,
  totalWeight,
} from './dice.ts';
import { binomial, diceRun, type Run, repeatedRun, runOf } from './repeats.ts';

/** One place where a rule asked for chance, and the way that it is being taken now. */
interface Fork {
  readonly ways: number;
  /** Absent where the ways are the numbers from `least` up. */
  readonly values: readonly unknown[] | undefined;
  readonly least: number;
  /** Absent where the ways are equally likely. */
  readonly chances: ArrayLike<number> | undefined;
  way: number;
}

/** A rule that forks more often than this in one run is taken for an endless loop. */
const DEEPEST = 2_000;
const REJECTED = Symbol('rejected');

/** Runs `rule` once for each way that it can go, and reports each result with that way's chance. */
export function explore<T>(rule: Rule<T>, report: (result: T, chance: number) => void, budget: Budget): void {
  const explorer = new Explorer(budget);
  do {
    const result = rule(explorer);
    report(result, explorer.reach);
  } while (explorer.nextPath());
}

export function outcomesOf<T>(rule: Rule<T>, budget: Budget): Map<T, number> {
  const outcomes = new Map<T, number>();
  const add = (result: T, chance: number): void => {
    outcomes.set(result, (outcomes.get(result) ?? 0) + chance);
  };
  explore(rule, add, budget);
  return outcomes;
}

/**
 * Dice that walk a rule's tree of chances depth first. A fork is worked out on the first run that
 * reaches it; later runs only replay it.
 */
class Explorer implements Dice {
  /** The chance of the path taken so far. */
  reach = 1;
  private readonly forks: Fork[] = [];
  private depth = 0;
  private readonly budget: Budget;

  constructor(budget: Budget) {
    this.budget = budget;
  }

  nextPath(): boolean {
    if (this.depth !== this.forks.length) {
      throw new RangeError('the rule took another course with the same rolls: it must keep no state');
    }
    this.budget.spend(1 + this.depth / 10);
    this.reach = 1;
    this.depth = 0;
    for (let last = this.forks.length - 1; last >= 0; last--) {
      const fork = this.forks[last] as Fork;
      fork.way = possibleWay(fork.chances, fork.way + 1);
      if (fork.way < fork.ways) return true;
      this.forks.pop();
    }
    return false;
  }

  private get replaying(): boolean {
    return this.depth < this.forks.length;
  }

  private open(ways: number, least: number, chances?: ArrayLike<number>, values?: readonly unknown[]): void {
    if (this.depth >= DEEPEST) throw new OverBudget('the rule may go on for ever: use redraw or a chain');
    this.forks.push({ ways, values, least, chances, way: possibleWay(chances, 0) });
  }

  private openRun({ least, chances }: Run): void {
    this.open(chances.length, least, chances);
  }

  private openOutcomes(outcomes: ReadonlyMap<unknown, number>): void {
    this.open(outcomes.size, 0, [...outcomes.values()], [...outcomes.keys()]);
  }

  private take<T>(): T {
    const { ways, values, least, chances, way } = this.forks[this.depth++] as Fork;
    this.reach *= chances ? (chances[way] as number) : 1 / ways;
    return (values ? values[way] : least + way) as T;
  }

  below(n: number): number {
    if (!this.replaying) {
      checkRange(n);
      this.open(n, 0);
    }
    return this.take();
  }

  between(low: number, high: number): number {
    return low + this.below(high - low + 1);
  }

  chance(k: number, n: number): boolean {
    checkOdds(k, n);
    if (k <= 0 || k >= n) return k > 0;
    if (!this.replaying) this.open(2, 0, [(n - k) / n, k / n]);
    return this.take() === 1;
  }

  roll(count: number, sides: number): number {
    if (!this.replaying) {
      checkCount(count);
      checkCount(sides);
      if (count === 0 || sides === 0) this.open(1, 0);
      else this.openRun(diceRun(count, sides, this.budget));
    }
    return this.take();
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)] as T;
  }

  weighted<T>(choices: readonly T[], weightOf: (choice: T) => number): T {
    if (!this.replaying) {
      const total = totalWeight(choices, weightOf);
      const chances = choices.map((choice) => weightOf(choice) / total);
      this.open(choices.length, 0, chances);
    }
    return choices[this.take<number>()] as T;
  }

  outcome<T>(rule: Rule<T>): T {
    if (!this.replaying) this.openOutcomes(outcomesOf(rule, this.budget));
    return this.take();
  }

  redraw<T>(draw: Rule<T>, accept: Accept<T>): T {
    if (!this.replaying) {
      const outcomes = this.withinTries(Infinity, draw, accept);
      if (outcomes.delete(REJECTED)) throw new RangeError('redraw never accepts a value');
      this.openOutcomes(outcomes);
    }
    return this.take();
  }

  retry<T>(tries: number, draw: Rule<T>, accept: Accept<T>): T | undefined {
    if (!this.replaying) {
      checkCount(tries);
      this.openOutcomes(this.withinTries(tries, draw, accept));
    }
    const value = this.take<T | typeof REJECTED>();
    return value === REJECTED ? undefined : value;
  }

  // Every try is alike, so one is solved and its accepted values are scaled up.
  private withinTries<T>(tries: number, draw: Rule<T>, accept: Accept<T>): Map<unknown, number> {
    const outcomes = outcomesOf((dice) => {
      const value = dice.outcome(draw);
      return accept(value, dice) ? value : REJECTED;
    }, this.budget);
    const rejected = outcomes.get(REJECTED) ?? 0;
    outcomes.delete(REJECTED);
    let accepted = 0;
    for (const chance of outcomes.values()) accepted += chance;
    const never = accepted > 0 ? (rejected / (rejected + accepted)) ** tries : 1;
    for (const [value, chance] of outcomes) outcomes.set(value, (chance / accepted) * (1 - never));
    if (never > 0) outcomes.set(REJECTED, never);
    return outcomes;
  }

  sum(times: number, rule: Rule<number>): number {
    checkCount(times);
    if (times === 0) return 0;
    if (!this.replaying) {
      const once = runOf(outcomesOf(rule, this.budget), this.budget);
      this.openRun(repeatedRun(once, times, this.budget));
    }
    return this.take();
  }

  count(times: number, k: number, n: number): number {
    if (!this.replaying) {
      checkCount(times);
      checkOdds(k, n);
      this.budget.spend(times / 10);
      this.openRun({ least: 0, chances: binomial(times, Math.min(1, Math.max(0, k / n))) });
    }
    return this.take();
  }

  collect<T>(times: number | Rule<number>, draw: Rule<T | undefined>): Collection<T> {
    if (!this.replaying) {
      const counts = outcomesOf(typeof times === 'number' ? () => times : times, this.budget);
      for (const count of counts.keys()) checkCount(count);
      const odds = new CollectionOdds(counts, outcomesOf(draw, this.budget), this.budget);
      this.open(1, 0, undefined, [odds]);
    }
    return this.askLazily(this.take<CollectionOdds<T>>());
  }

  /** Each question forks only as it is asked, on its odds given the answers before it. */
  private askLazily<T>(odds: CollectionOdds<T>): Collection<T> {
    const held = new Map<T, boolean>();
    let size: number | undefined;
    const possible = odds.possibleItems();
    const fork = (weigh: () => number[]): number => {
      if (!this.replaying) {
        const weights = weigh();
        const total = weights.reduce((sum, weight) => sum + weight, 0);
        const chances = weights.map((weight) => weight / total);
        this.open(chances.length, 0, chances);
      }
      return this.take();
    };
    const has = (item: T): boolean => {
      if (!held.has(item) && possible.includes(item)) {
        const weigh = (answer: boolean): number =>
          odds.chanceOf({ held: new Map(held).set(item, answer), size });
        held.set(item, fork(() => [weigh(false), weigh(true)]) === 1);
      }
      return held.get(item) ?? false;
    };
    return {
      has,
      size: () => (size ??= fork(() => odds.chancesBySize(held))),
      items: () => possible.filter(has),
    };
  }
}

function possibleWay(chances: ArrayLike<number> | undefined, from: number): number {
  let way = from;
  while (chances && chances[way] === 0) way++;
  return way;
}

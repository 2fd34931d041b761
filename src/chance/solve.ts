import { Budget, OverBudget } from './budget.ts';
import type { Rule } from './dice.ts';
import { Distribution } from './distribution.ts';
import { outcomesOf } from './explorer.ts';
import { seededDice } from './roller.ts';

export interface SolveOptions<T> {
  /** Results with the same key count as one. Without it, objects are told apart by `===`. */
  readonly key?: (result: T) => string | number;
  /** The most work to do, in runs of the rule; 2 million unless given. */
  readonly budget?: number;
}

export interface SampleOptions<T> extends Pick<SolveOptions<T>, 'key'> {
  readonly trials: number;
  readonly seed: number;
}

export type Odds<T> =
  | { readonly method: 'exact'; readonly distribution: Distribution<T> }
  | {
      readonly method: 'sampled';
      readonly distribution: Distribution<T>;
      readonly trials: number;
      readonly seed: number;
    };

/**
 * The exact distribution of a rule's result. The rule runs once for each way that it can go, so
 * for many steps in a row use `chain`. Throws `OverBudget` when there are too many ways.
 */
export function solve<T>(rule: Rule<T>, options: SolveOptions<T> = {}): Distribution<T> {
  return new Distribution(outcomesOf(merging(rule, options.key), new Budget(options.budget)));
}

/** How often each result came up in seeded trials. */
export function sample<T>(rule: Rule<T>, { trials, seed, key }: SampleOptions<T>): Distribution<T> {
  if (!Number.isInteger(trials) || trials < 1) {
    throw new RangeError(`trials is a whole number, at least 1, not ${trials}`);
  }
  const [dice, trial] = [seededDice(seed), merging(rule, key)];
  const counts = new Map<T, number>();
  for (let done = 0; done < trials; done++) {
    const result = trial(dice);
    counts.set(result, (counts.get(result) ?? 0) + 1);
  }
  return new Distribution([...counts].map(([result, count]) => [result, count / trials]));
}

/** Solves within the budget, or else samples, and says which it did. */
export function solveOrSample<T>(rule: Rule<T>, options: SolveOptions<T> & SampleOptions<T>): Odds<T> {
  try {
    return { method: 'exact', distribution: solve(rule, options) };
  } catch (error) {
    if (!(error instanceof OverBudget)) throw error;
    const { trials, seed } = options;
    return { method: 'sampled', distribution: sample(rule, options), trials, seed };
  }
}

/** The standard error of a probability that was measured in so many trials. */
export function standardError(chance: number, trials: number): number {
  return Math.sqrt((chance * (1 - chance)) / trials);
}

function merging<T>(rule: Rule<T>, key: SolveOptions<T>['key']): Rule<T> {
  if (!key) return rule;
  const firsts = new Map<string | number, T>();
  return (dice) => {
    const result = rule(dice);
    const name = key(result);
    if (!firsts.has(name)) firsts.set(name, result);
    return firsts.get(name) as T;
  };
}

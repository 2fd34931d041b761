import { Budget } from '../../chance/budget.ts';
import type { Rule } from '../../chance/dice.ts';
import { explore } from '../../chance/explorer.ts';

/** As `solve(rule).mean()`, without building the distribution: a ranking takes some hundreds of these. */
export function meanOf(rule: Rule<number | boolean>): number {
  let mean = 0;
  explore(rule, (result, chance) => (mean += Number(result) * chance), new Budget());
  return mean;
}

export const chanceOf: (rule: Rule<boolean>) => number = meanOf;

export function remembered<K>(memory: Map<K, number>, key: K, work: () => number): number {
  let figure = memory.get(key);
  if (figure === undefined) memory.set(key, (figure = work()));
  return figure;
}

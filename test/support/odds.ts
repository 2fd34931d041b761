import { expect } from 'vitest';
import { sample, solve } from '../../src/chance/index.ts';

/** Whether a count fits a probability. By Chernoff's bound, a right one fails once in a billion tries. */
export function fitsCount(chance, count, trials) {
  if (!(chance >= -1e-12 && chance <= 1 + 1e-9)) return false;
  const part = (seen, expected) => (seen === 0 ? 0 : seen * Math.log(seen / Math.max(expected, 0)));
  return trials * (part(count / trials, chance) + part(1 - count / trials, 1 - chance)) < 22;
}

/** A rule's exact odds sum to 1, and rolling it gives counts that fit them. Its results must be primitives. */
export function expectRolledMatchesSolved(rule, { trials = 4000, seed = 1 } = {}) {
  const [solved, rolled] = [solve(rule), sample(rule, { trials, seed })];
  expect(solved.expected(() => 1)).toBeCloseTo(1, 11);
  const misfits = [...new Set([...solved.outcomes(), ...rolled.outcomes()])]
    .map((outcome) => ({ outcome, solved: solved.chanceOf(outcome), rolled: rolled.chanceOf(outcome) }))
    .filter((one) => !fitsCount(one.solved, Math.round(one.rolled * trials), trials));
  expect(misfits).toEqual([]);
}

/** Options for fast-check that make a property test repeatable and quick. */
export const seeded = (numRuns = 50) => ({ seed: 1, numRuns });

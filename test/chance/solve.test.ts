import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Distribution, OverBudget, seededDice, solve, solveOrSample } from '../../src/chance/index.ts';
import { expectRolledMatchesSolved, seeded } from '../support/odds.ts';

const between = (min, max) => fc.integer({ min, max });
const times = (count, once) => Array.from({ length: count }, once);
const total = (numbers) => numbers.reduce((a, b) => a + b, 0);
const lopsided = (dice) => dice.weighted(['a', 'b', 'c', undefined], (item) => (item === 'a' ? 3 : 1));
const evenOrLucky = (value, dice) => value % 2 === 0 || dice.chance(1, 3);

function retryByHand(tries, dice) {
  for (let tried = 0; tried < tries; tried++) {
    const value = dice.below(3);
    if (evenOrLucky(value, dice)) return value;
  }
}

function asked(collection) {
  return [collection.has('b'), collection.size(), collection.has('a'), collection.has('z')].join();
}

function collectByHand(draws, dice) {
  const found = new Set(times(draws, () => lopsided(dice)).filter(Boolean));
  return { has: (item) => found.has(item), size: () => found.size };
}

/** Each word of Dice, beside the same thing said slowly with `below` alone. */
const FORMS = {
  chance: [(n) => (dice) => dice.chance(n - 1, 3), (n) => (dice) => dice.below(3) < n - 1],
  between: [(n) => (dice) => dice.between(-2, n), (n) => (dice) => dice.below(n + 3) - 2],
  roll: [(n) => (dice) => dice.roll(n, 4), (n) => (dice) => total(times(n, () => dice.below(4) + 1))],
  weighted: [
    (n) => (dice) => dice.weighted([0, 1, n], (w) => w),
    (n) => (dice) => (dice.below(n + 1) ? n : 1),
  ],
  outcome: [
    (n) => (dice) => dice.outcome((d) => d.below(9) % (n + 1)),
    (n) => (dice) => dice.below(9) % (n + 1),
  ],
  count: [(n) => (dice) => dice.count(n, 2, 5), (n) => (dice) => total(times(n, () => dice.below(5) < 2))],
  sum: [
    (n) => (dice) => dice.sum(n, (d) => d.below(3) ** 2 - 1),
    (n) => (dice) => total(times(n, () => dice.below(3) ** 2 - 1)),
  ],
  retry: [
    (n) => (dice) => dice.retry(n, (d) => d.below(3), evenOrLucky),
    (n) => (dice) => retryByHand(n, dice),
  ],
  collect: [
    (n) => (dice) => asked(dice.collect((d) => d.below(n + 1), lopsided)),
    (n) => (dice) => asked(collectByHand(dice.below(n + 1), dice)),
  ],
};

describe.each(Object.entries(FORMS))('%s', (_, [form, byHand]) => {
  test.each([0, 1, 2, 5])('is solved as its slow form is, at size %i', (n) => {
    const [quick, slow] = [solve(form(n)), solve(byHand(n))];
    expect(new Set(quick.outcomes())).toEqual(new Set(slow.outcomes()));
    for (const [outcome, chance] of slow) expect(quick.chanceOf(outcome)).toBeCloseTo(chance, 13);
  });

  test('is rolled as it is solved', () => {
    const property = fc.property(between(0, 6), fc.nat(), (n, seed) =>
      expectRolledMatchesSolved(form(n), { seed }),
    );
    fc.assert(property, seeded(5));
  });
});

test('redraw is the limit of many tries', () => {
  const rule = (dice) => dice.redraw((d) => d.below(3), evenOrLucky);
  expect(solve(rule).chanceOf(1)).toBeCloseTo(1 / 7, 14);
  expectRolledMatchesSolved(rule);
});

test('a collection lists what it has', () => {
  const rule = (dice) => dice.collect(3, lopsided).items().sort().join('');
  expect(solve(rule).chanceOf('abc')).toBeCloseTo((6 * 3) / 6 ** 3, 14);
  expectRolledMatchesSolved(rule);
});

test('100d20 keeps its digits in both tails', () => {
  const odds = solve((dice) => dice.roll(100, 20));
  expect(odds.chanceOf(2000) * 20 ** 100).toBeCloseTo(1, 10);
  expect(odds.chanceOf(101) * 20 ** 100).toBeCloseTo(100, 8);
  expect(odds.mean()).toBeCloseTo(1050, 9);
  expect(odds.variance()).toBeCloseTo(3325, 7);
});

test('a key merges results that are objects', () => {
  const odds = solve((dice) => ({ odd: dice.below(6) % 2 }), { key: ({ odd }) => odd });
  expect(odds.toJSON()).toEqual({ '{"odd":0}': 0.5, '{"odd":1}': 0.5 });
});

test('past its budget the solver says so, or samples and says that', () => {
  const rule = (dice) => total(times(30, () => dice.below(6)));
  expect(() => solve(rule, { budget: 1000 })).toThrow(OverBudget);
  const options = { budget: 1000, trials: 500, seed: 4 };
  expect(solveOrSample(rule, options)).toMatchObject({ method: 'sampled', trials: 500, seed: 4 });
  expect(solveOrSample((dice) => dice.below(6), options).method).toBe('exact');
});

test('a loop with no end is over budget, not a hang', () => {
  const endless = (dice) => {
    while (dice.below(2) === 0);
  };
  expect(() => solve(endless)).toThrow(OverBudget);
});

test.each([
  (dice) => dice.below(0),
  (dice) => dice.below(1.5),
  (dice) => dice.between(3, 1),
  (dice) => dice.chance(1, 0),
  (dice) => dice.chance(Number.NaN, 2),
  (dice) => dice.roll(-1, 6),
  (dice) => dice.roll(2, -6),
  (dice) => dice.pick([]),
  (dice) => dice.weighted([1], () => 0),
  (dice) =>
    dice.redraw(
      (d) => d.below(2),
      () => false,
    ),
])('nonsense is an error, rolled or solved: %s', (rule) => {
  expect(() => solve(rule)).toThrow(RangeError);
  expect(() => rule(seededDice(1))).toThrow(RangeError);
});

describe('a distribution', () => {
  const twoDice = solve((dice) => dice.roll(2, 6));

  test('gives its spread, quantiles and tails', () => {
    expect(twoDice.standardDeviation()).toBeCloseTo(Math.sqrt(35 / 6), 12);
    expect([0, 1 / 36, 0.5, 21 / 36, 0.9, 1].map((share) => twoDice.quantile(share))).toEqual([
      2, 2, 7, 7, 10, 12,
    ]);
    expect(twoDice.atLeast(11)).toBeCloseTo(3 / 36, 14);
    expect(twoDice.atMost(3)).toBeCloseTo(3 / 36, 14);
  });

  test('narrows with what was seen', () => {
    const sides = new Distribution([
      [4, 0.5],
      [8, 0.5],
    ]);
    expect(sides.given((die) => solve((dice) => dice.roll(1, die)).chanceOf(3)).chanceOf(4)).toBeCloseTo(
      2 / 3,
      14,
    );
    expect(() => twoDice.given((sum) => sum > 12)).toThrow('cannot happen');
  });
});

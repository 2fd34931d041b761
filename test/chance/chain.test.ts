import { expect, test } from 'vitest';
import { chain, OverBudget, solve } from '../../src/chance/index.ts';

const walk = (place, dice) => (place === 0 || place === 10 ? place : place + dice.pick([-1, 1]));
const waitForSix = chain({ start: false, step: (done, dice) => done || dice.chance(1, 6) });

test('steps of a chain agree with one long rule', () => {
  const long = solve((dice) => Array.from({ length: 8 }).reduce((place) => walk(place, dice), 3));
  const chained = chain({ start: 3, step: walk });
  for (const [place, chance] of long) expect(chained.after(8).chanceOf(place)).toBeCloseTo(chance, 14);
  expect(chained.each(8).at(-1)).toEqual(chained.after(8));
});

test('equal objects are one state, and each is solved once', () => {
  let runs = 0;
  const step = ({ place }, dice) => {
    runs++;
    return { place: walk(place, dice) };
  };
  expect(
    chain({ start: { place: 3 }, step })
      .after(501)
      .expected(({ place }) => place),
  ).toBeCloseTo(3, 12);
  expect(runs).toBe(9 * 2 + 2);
});

test('expected steps are exact, with loops and with rare exits', () => {
  expect(chain({ start: 3, step: walk }).expectedSteps((place) => place % 10 === 0)).toBeCloseTo(21, 11);
  const rare = chain({ start: 0, step: (n, dice) => (dice.chance(1, 1000) ? n + 1 : 0) });
  expect(rare.expectedSteps((n) => n === 5) / (1e15 + 1e12 + 1e9 + 1e6 + 1e3)).toBeCloseTo(1, 12);
  expect(waitForSix.expectedSteps(() => true)).toBe(0);
});

test('a goal that may never be met takes for ever on average', () => {
  expect(chain({ start: 3, step: walk }).expectedSteps((place) => place === 10)).toBe(Infinity);
  expect(chain({ start: 0, step: walk }).expectedSteps((place) => place === 10)).toBe(Infinity);
});

test('steps needed for a certainty', () => {
  expect([0.5, 0.9, 0.99].map((certainty) => waitForSix.stepsNeeded(Boolean, certainty))).toEqual([
    4, 13, 26,
  ]);
  expect(waitForSix.stepsNeeded(Boolean, 0.99, 25)).toBeNull();
  expect(waitForSix.stepsNeeded(Boolean, 1)).toBeNull();
  expect(chain({ start: 3, step: walk }).stepsNeeded((place) => place === 10, 0.5)).toBeNull();
  expect(chain({ start: 0, step: (n, dice) => n + dice.roll(1, 2) }).stepsNeeded((n) => n >= 4, 1)).toBe(4);
});

test('states without end are over budget', () => {
  const climb = chain({ start: 0, step: (n, dice) => n + dice.below(2), budget: 10_000 });
  expect(() => climb.expectedSteps((n) => n < 0)).toThrow(OverBudget);
});

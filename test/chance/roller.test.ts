import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diceFrom, restoreDice, seededDice } from '../../src/chance/index.ts';
import { fitsCount, seeded } from '../support/odds.ts';

const draws = (dice, count = 8) => Array.from({ length: count }, () => dice.below(1000));

test('a seed gives the same rolls in every release', () => {
  expect(draws(seededDice(1))).toMatchInlineSnapshot(`
    [
      968,
      889,
      205,
      148,
      499,
      113,
      382,
      99,
    ]
  `);
  const dice = seededDice(2 ** 40, 7);
  const mixed = [dice.roll(3, 6), dice.chance(1, 2), dice.chance(0.5, 1), dice.weighted([1, 2, 3], (n) => n)];
  expect(mixed).toMatchInlineSnapshot(`
    [
      16,
      true,
      true,
      3,
    ]
  `);
});

test('neighbouring seeds and streams are unrelated', () => {
  const bySeed = Array.from({ length: 4000 }, (_, seed) => seededDice(seed).below(4));
  const byStream = Array.from({ length: 4000 }, (_, stream) => seededDice(0, stream).below(4));
  for (const firsts of [bySeed, byStream]) {
    expect(fitsCount(1 / 4, firsts.filter((n) => n === 0).length, 4000)).toBe(true);
    expect(fitsCount(1 / 4, firsts.filter((n, at) => n === firsts[at - 1]).length, 4000)).toBe(true);
  }
});

test('saved dice go on with the same rolls, through JSON', () => {
  const property = fc.property(fc.nat(), fc.nat(50), (seed, before) => {
    const dice = seededDice(seed);
    draws(dice, before);
    const restored = restoreDice(JSON.parse(JSON.stringify(dice.save())));
    expect(draws(restored)).toEqual(draws(dice));
  });
  fc.assert(property, seeded());
});

test.each([[[]], [[0, 0, 0, 0]], [[1, 2, 3, 0.5]], [[1, 2, 3, 2 ** 40]]])(
  'the state %j is refused',
  (state) => {
    expect(() => restoreDice(state)).toThrow(RangeError);
  },
);

test("dice follow the caller's own generator", () => {
  expect(diceFrom(() => 0).roll(3, 6)).toBe(3);
  expect(diceFrom(() => 0.5).below(10)).toBe(5);
  expect(diceFrom(() => 1 - 2 ** -53).roll(3, 6)).toBe(18);
  expect(() => diceFrom(() => 1).below(6)).toThrow('the generator gave 1');
});

test('a range too large for one draw still fills evenly', () => {
  const dice = seededDice(3);
  const values = Array.from({ length: 2000 }, () => dice.below(3e12));
  expect(values.every(Number.isInteger)).toBe(true);
  expect(fitsCount(1 / 3, values.filter((value) => value < 1e12).length, 2000)).toBe(true);
});

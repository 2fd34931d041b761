import { expect, test } from 'vitest';
import { ask, askUnchecked } from '../../src/index.ts';
import { readableRow } from '../../src/present/comparison.ts';
import { figuresOf, kindAt } from '../../src/questions/nested/figures.ts';
import { figuresDeclared } from '../../src/questions/nested/subquery.ts';
import { ASKS } from '../../src/questions/resolve.ts';
import { placesIn, SOME_QUERIES, valueAt } from './good-queries.ts';

/** Their numbers are other questions'. */
const NESTING = ['table', 'compare'];
const MOST = { chance: 1 + 1e-9, percent: 100 };

test('every number in an answer is of a kind that its question declares', async () => {
  const faults = new Set();
  const unasked = new Set(ASKS.filter((name) => !NESTING.includes(name)));
  for (const query of SOME_QUERIES.filter((one) => !NESTING.includes(one.ask))) {
    const answer = await askUnchecked(query);
    unasked.delete(query.ask);
    const [figures, declared] = [figuresOf(answer), await figuresDeclared(query)];
    for (const path of placesIn(figures)) {
      const value = valueAt(figures, path);
      if (typeof value !== 'number' || path.some((step) => /^standardErrors?$/.test(step))) continue;
      const kind = kindAt(declared, path);
      const isOutOfRange = kind in MOST && (value < 0 || value > MOST[kind]);
      if (!kind || isOutOfRange)
        faults.add(`${query.ask}: ${path.join('.').replace(/\d+/g, '*')} is no ${kind ?? 'figure'}`);
    }
  }
  expect([...faults]).toEqual([]);
  expect([...unasked]).toEqual([]);
}, 60_000);

test('the longest declared path decides', () => {
  const declared = { count: 'blows', chance: 'kill blows.*.hit' };
  expect(kindAt(declared, ['blows', '2', 'hit'])).toBe('chance');
  expect(kindAt(declared, ['blows', '2', 'sides'])).toBe('count');
  expect(kindAt(declared, ['hit'])).toBeUndefined();
});

test('a comparison shows as percentages just the chances, and the end of a series of them', async () => {
  const question = { ask: 'threat', hero: { level: 10, hp: 40 }, monster: { name: 'lich' }, rounds: 8 };
  const { rows, sides } = await ask({ ask: 'compare', rules: '3.6', against: ['3.4'], question });
  const shown = (key) =>
    readableRow(
      rows.find(({ path }) => path.join('.') === key),
      sides,
    ).values[0];
  expect(shown('death')).toMatch(/%$/);
  expect(shown('deathByRound')).toBe(`ends at ${shown('death')}`);
  expect(shown('meanDamage')).toBeTypeOf('number');
});

import { expect, test } from 'vitest';
import { sampledPercent } from '../../src/present/figures.ts';
import { readableCell } from '../../src/present/table-layout.ts';
import { streamTable } from '../../src/questions/table/stream.ts';

test.each([
  [0.6333, 600, '63%'],
  [0.6333, 20_000, '63.3%'],
  [0.0034, 600, '0.3%'],
  [0.0034, 100_000, '0.34%'],
  [0.004, 3, '0.4%'],
  [0.996, 3, '99.6%'],
  [0, 600, '<0.5%'],
  [0.6333, undefined, '63.3%'],
])('a chance of %d in %s trials reads %s', (chance, trials, text) => {
  expect(sampledPercent(chance, trials)).toBe(text);
});

test.each([
  [0, '0%'],
  [1e-9, '<0.0001%'],
  [0.00001007, '0.001%'],
  [0.000321, '0.032%'],
  [0.018, '1.8%'],
  [0.999999, '>99.99%'],
  [1, '100%'],
])('an exact chance of %d in a table reads %s', (chance, text) => {
  expect(readableCell(chance, { kind: 'chance' })).toBe(text);
});

test("a table's sampled 0 is a bound, its means are rounded, and its counts are left alone", async () => {
  const rows = [];
  let about = [];
  const question = {
    ask: 'fight',
    hero: { level: 1, hp: 60, ac: 10 },
    monster: { name: 'newt' },
    turns: 7,
    trials: 300,
  };
  await streamTable(
    {
      ask: 'table',
      rules: 'nethack-3.6',
      question,
      rows: { vary: 'monster', values: ['newt', 'minotaur'] },
      show: ['death', 'meanDamage', 'turns'],
    },
    {
      heading: (heading) => void ({ about } = heading),
      row: (cells, sampled) => rows.push(cells.map((cell, at) => readableCell(cell, about[at], sampled[at]))),
    },
  );
  const [newt, minotaur] = rows;
  expect([newt[1], minotaur[1], newt[3]]).toEqual(['<0.99%', '>99.01%', 7]);
  expect(String(newt[2])).toMatch(/^\d+(\.\d)?$/);
});

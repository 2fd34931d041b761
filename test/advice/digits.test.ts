import { expect, test } from 'vitest';
import { sampledPercent } from '../../src/present/figures.ts';
import { sampledCell } from '../../src/present/table-layout.ts';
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

test("a table's sampled 0 is a bound, its means are rounded, and its counts are left alone", async () => {
  const rows = [];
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
      heading() {},
      row: (cells, sampled) => rows.push(cells.map((cell, at) => sampledCell(cell, sampled[at]))),
    },
  );
  const [newt, minotaur] = rows;
  expect([newt[1], minotaur[1], newt[3]]).toEqual(['<0.0099', '>0.9901', 7]);
  expect(String(newt[2])).toMatch(/^\d+(\.\d)?$/);
});

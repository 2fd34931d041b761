import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ask } from '../../src/index.ts';
import {
  chiefDifference,
  comparisonSummary,
  comparisonTable,
  readableRow,
} from '../../src/present/comparison.ts';
import { answerRows } from '../../src/questions/compare/rows.ts';
import { answerOrError } from '../support/cases.ts';

const hero = {
  role: 'wizard',
  level: 7,
  int: 16,
  wis: 11,
  skills: { attack: 'basic' },
  wielding: 'quarterstaff',
};
const compare = (rules, against, more = {}) => ask({ ask: 'compare', rules, against, ...more });
const rowAt = ({ rows }, ...path) => rows.find((row) => row.path.join() === path.join());

test('each side has the answer that it gives alone, and only what differs is marked', async () => {
  const question = { ask: 'cast', hero, spell: 'fireball' };
  const answer = await compare('3.6', ['nethack'], { question });
  const alone = [await ask({ ...question, rules: '3.6' }), await ask({ ...question, rules: 'nethack' })];
  expect(answer.sides.map((side) => side.answer)).toEqual(alone);
  expect(comparisonTable(answer)).toMatchObject({
    columns: ['figure', 'nethack-3.6', 'nethack-5.0', 'differs'],
    rows: [
      ['fail %', alone[0].failPercent, alone[1].failPercent, '*'],
      ['energy cost', 20, 20, null],
      ['hunger', 10, 10, null],
    ],
  });
  expect(comparisonSummary(answer)).toBe('1 of 3 figures differs.');
});

test('a side that refuses says why and is not compared; if all refuse, so does the comparison', async () => {
  const question = { ask: 'cast', hero, spell: 'chain lightning' };
  const answer = await compare('3.6', ['5.0'], { question });
  expect(answer.sides[0].error.message).toMatch(/no spell 'chain lightning' in nethack-3.6/);
  expect(rowAt(answer, 'energyCost')).toMatchObject({ values: [null, 10], differs: false });
  await expect(compare('3.6', ['3.4'], { question })).rejects.toThrow(/no spell 'chain lightning'/);
});

test('an outcome that one side lacks has chance 0 there', async () => {
  const question = { ask: 'energy', hero: { role: 'valkyrie', race: 'dwarf', level: 3, wis: 8 } };
  const answer = await compare('3.4', ['3.6'], { question });
  expect(rowAt(answer, 'gain', '0')).toMatchObject({ values: [expect.any(Number), 0], differs: true });
});

test('a long distribution has one row that stands for its outcomes', () => {
  const flat = (last) => ({
    damage: Object.fromEntries(Array.from({ length: last + 1 }, (_, at) => [at, 0.01])),
  });
  const [summary, ...details] = answerRows(
    [flat(20), flat(21)].map((figures) => ({ answer: { method: 'exact' }, figures })),
  );
  expect(summary).toEqual({ path: ['damage'], values: ['0 to 20', '0 to 21'], differs: true });
  expect(details.filter((row) => row.differs)).toEqual([
    { path: ['damage', '21'], values: [0, 0.01], differs: true, detail: true },
  ]);
});

test('tables are compared cell by cell, whatever rows a side lacks', async () => {
  const question = {
    ask: 'table',
    question: { ask: 'cast', hero },
    rows: { vary: 'spell' },
    show: 'energyCost',
  };
  const { rows } = await compare('3.6', ['5.0'], { question });
  expect(rows.filter((row) => row.differs).map(({ path, values }) => [...path, ...values])).toEqual(
    [
      ['confuse monster', 10, 5],
      ['sleep', 5, 15],
      ['charm monster', 15, 25],
      ['chain lightning', null, 10],
    ].toSorted(
      (a, b) =>
        rows.findIndex(({ path }) => path[0] === a[0]) - rows.findIndex(({ path }) => path[0] === b[0]),
    ),
  );
});

test('with no question, the differences between the tables are listed', async () => {
  const answer = await compare('3.6', ['5.0']);
  expect(rowAt(answer, 'spells', 'sleep', 'level').values).toEqual([1, 3]);
  expect(rowAt(answer, 'spells', 'chain lightning').values).toEqual(['absent', 'present']);
  expect(rowAt(answer, 'armor', 'helm of brilliance', 'metallic').values).toEqual([true, false]);
  expect(rowAt(answer, 'armor', 'red dragon scales', 'properties').values).toEqual(['none', 'infravision']);
  expect(rowAt(answer, 'monsters', 'high priest', 'name').values).toEqual(['high priest', 'high cleric']);
  expect(answer.notModelled.join()).toMatch(/formulas/);
  expect(
    (await compare('3.6', ['5.0'], { tables: ['Spell'] })).rows.every(({ path }) => path[0] === 'spells'),
  ).toBe(true);
  expect((await compare('3.6', ['3.6'])).rows).toEqual([]);
});

test.each([
  [{ against: [] }, /against must name a ruleset or pack/],
  [{ against: ['nethack-4'] }, /no ruleset 'nethack-4'/],
  [{ against: [{}] }, /against\[0\] must have rules or a pack/],
  [{ against: [{ rule: '3.4' }] }, /did you mean 'rules'/],
  [{ question: { ask: 'Compare', against: ['3.4'] } }, /cannot be the question here/],
  [{ question: { ask: 'cast', rules: '3.4' } }, /must leave out rules/],
  [{ question: {} }, /must have an 'ask'/],
  [{ tables: ['spels'] }, /did you mean 'spells'/],
])('%j is refused', async (more, message) => {
  await expect(compare('3.6', ['5.0'], more)).rejects.toThrow(message);
});

test("a side may bring a race file, to set against the game's own races", async () => {
  const races = 'N:1:Lich\nI:120:1d1:1:1:1';
  const query = { ask: 'compare', rules: 'tome', against: [{ races }] };
  const { sides, rows } = await answerOrError({
    ...query,
    question: { ask: 'races', monster: { name: 'lich' } },
  });
  expect(sides.map(({ label }) => label)).toEqual(['tome-2.3', 'race file']);
  expect(rows.find(({ path }) => path.at(-1) === 'speed').values).toEqual([0, 10]);
  expect((await answerOrError(query)).error.path).toBe('question');
});

const tuned = (changes) => ({ pack: { version: 1, name: 'Tuned', extends: 'tome', ...changes } });

test("a pack's entries are numbered as its author wrote them", async () => {
  const changes = {
    energy: { 10: 25 },
    stats: { 18: { conHp: 9 } },
    enchantFailure: { pval: { set: { 3: 1 } } },
  };
  const { rows } = await compare('tome', [tuned(changes)]);
  expect(rows.map(({ path }) => path.join(' ')).sort()).toEqual([
    'enchantFailure pval 3',
    'energy 10',
    'stats 18 conHp',
  ]);
});

test("a race file is said to override a pack's monsters, and no other table", async () => {
  const races = readFileSync('examples/r_info.txt', 'utf8');
  const question = { ask: 'races', races };
  const summaryWith = async (changes) =>
    comparisonSummary(await compare('tome', [tuned(changes)], { question }));
  expect(await summaryWith({ monsters: [{ name: 'Vampire', level: 40 }] })).toMatch(
    /what Tuned does to them plays no part/,
  );
  expect(await summaryWith({ energy: { 80: 50 } })).toBe('The answers are the same.');
});

test('figures that differ get the digits that show it, and the widest gap leads', () => {
  const answer = { method: 'exact', deadlyLeftOut: ['summons'] };
  const sides = [
    { label: 'a', answer },
    { label: 'b', answer },
  ];
  const rowOf = (values, kind, name = 'x') => ({ path: [name], values, differs: true, kind });
  const shown = (...row) => readableRow(rowOf(...row), sides).values;
  expect(shown([0.50001, 0.50002], 'chance')).toEqual(['50.001%', '50.002%']);
  expect(shown([12.3401, 12.3402], 'mean')).toEqual(['12.3401', '12.3402']);
  expect(shown([0.5, 0.25], 'chance')).toEqual(['50%', '25%']);
  expect(shown(['1 to 9', '1 to 9'])).toEqual(['1 to 9', '1 to 9, but not alike in detail']);
  const rows = [rowOf([0.1, 0.2], 'chance', 'death'), rowOf([0.9, 0.2], 'chance', 'win')];
  expect(chiefDifference({ sides, rows })).toMatch(/^The widest gap is in win: 90% in a; 20% in b/);
  expect(chiefDifference({ sides, rows }, 'death')).toBe(
    'Death: 10% in a; 20% in b; that leaves out summons, which can kill.',
  );
});

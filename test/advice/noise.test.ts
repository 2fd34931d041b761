import { expect, test } from 'vitest';
import { ask } from '../../src/index.ts';
import { answerRows } from '../../src/questions/compare/rows.ts';
import { FIGHT_FIGURES } from '../../src/questions/fight/figures.ts';
import { figuresOf } from '../../src/questions/nested/figures.ts';

const hero = { role: 'wizard', level: 10, hp: 60, ac: 3, int: 18 };
const fight = { ask: 'fight', hero, monster: { name: 'lich' }, turns: 10, trials: 400 };

const marked = (answers, declared = FIGHT_FIGURES) =>
  answerRows(answers.map((answer) => ({ answer, figures: figuresOf(answer), declared })))
    .filter(({ differs }) => differs)
    .map(({ path }) => path.join('.'));

test.each([
  ['a fight', fight],
  ['protections, in whatever order they rank', { ...fight, trials: 100, protections: true }],
  ['a plan', { ...fight, monster: { name: 'wolf' }, plan: { attack: true }, turns: 40 }],
])('the same rules with other seeds differ nowhere: %s', async (_, query) => {
  const answers = await Promise.all([1, 2, 3, 4].map((seed) => ask({ ...query, seed })));
  expect(new Set(answers.map(({ meanDamage }) => meanDamage)).size).toBe(4);
  expect(marked(answers)).toEqual([]);
});

test('a rare thing that no trial met agrees with its exact chance, and a common one does not', () => {
  const sampled = {
    method: 'sampled',
    trials: 1000,
    rare: 0,
    common: 0,
    standardErrors: { rare: 0, common: 0 },
  };
  expect(marked([sampled, { method: 'exact', rare: 0.001, common: 0.1 }], { chance: 'rare common' })).toEqual(
    ['common'],
  );
});

test('a true difference between versions is marked', async () => {
  const { method, rows } = await ask({ ask: 'compare', rules: '3.6', against: ['5.0'], question: fight });
  expect(method).toBe('sampled');
  expect(rows.find(({ path }) => path.join() === 'casts,psi bolt').differs).toBe(true);
});

test.each([
  [{ show: 'meanActions' }],
  [{ show: ['meanActions', 'meanHeroActions'] }],
  [{ show: 'meanActions', columns: { vary: 'hero.ac', values: [0, 5] } }],
])('nor is noise marked in the cells of a sampled table: %j', async (more) => {
  const question = { ...fight, hero: { ...hero, hp: 500 }, monster: { name: 'ape' }, trials: 100 };
  const table = { ask: 'table', question, rows: { vary: 'monster', values: ['lich', 'wolf'] }, ...more };
  const { rows } = await ask({ ask: 'compare', rules: '3.6', against: ['5.0'], question: table });
  expect(rows.some(({ values: [one, other] }) => one !== other)).toBe(true);
  expect(rows.filter(({ differs }) => differs)).toEqual([]);
});

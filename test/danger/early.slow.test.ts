import { expect, test } from 'vitest';
import { ask } from '../../src/index.ts';

const rules = 'nethack-3.6';
const hero = { role: 'valkyrie', level: 2, hp: 14, ac: 6, depth: 2, wielding: 'dagger' };
const monster = { name: 'hill orc' };

async function listenTo(query) {
  const estimates = [];
  const answer = await ask(query, { onEstimate: (estimate) => estimates.push(estimate) });
  expect(answer).toEqual(await ask(query));
  return { estimates, answer };
}

test("danger's estimates are a glance, and then the answer without its helps", async () => {
  const { estimates, answer } = await listenTo({ ask: 'danger', rules, hero, monster, trials: 40 });
  expect(estimates.map(({ trials }) => trials)).toEqual([30, 40]);
  expect(estimates[0]).toMatchObject({ rules, monsters: answer.monsters, assumed: expect.any(Array) });
  expect(estimates[1]).toEqual({ ...answer, helps: [] });
});

test("a depth's estimates end on the answer's own ranking", async () => {
  const strong = { ...hero, hp: 60, depth: 1, level: 1 };
  const { estimates, answer } = await listenTo({ ask: 'dangers', rules, hero: strong, trials: 16 });
  expect(estimates.map(({ trials }) => trials)).toEqual([1, 5, 16, 16]);
  expect(estimates.at(-1).monsters).toEqual(answer.monsters);
});

test('a question that is a part of another gives no estimate', async () => {
  const question = { ask: 'danger', hero, monster, trials: 5, helps: false };
  const query = { ask: 'table', rules, question, rows: { vary: 'hero.hp', values: [5, 9] }, show: 'death' };
  expect((await listenTo(query)).estimates).toEqual([]);
});

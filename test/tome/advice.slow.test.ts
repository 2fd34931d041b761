import { expect, test } from 'vitest';
import { ask } from '../../src/index.ts';

const rules = 'tome';

test('dangers ranks a depth, and says who kills in one turn', async () => {
  const hero = { level: 1, hp: 12, ac: 4, depth: 1 };
  const { monsters, oneTurn, death } = await ask({ ask: 'dangers', rules, hero, trials: 1 });
  expect(monsters.reduce((sum, { share }) => sum + share, 0)).toBeCloseTo(1, 9);
  expect(monsters.find(({ name }) => name === 'jackal').group).toMatchObject({ least: 1, most: 13 });
  expect(new Set(monsters.map(({ name }) => name)).size).toBe(monsters.length);
  expect(death).toBeGreaterThan(0);
  expect(oneTurn.killers.length).toBeGreaterThan(0);
});

test("the coach warns against an element that the foe resists, and plays a body's powers", async () => {
  const hero = { level: 30, hp: 300, maxMana: 200, body: 'Baby multi-hued dragon' };
  const query = {
    ask: 'coach',
    rules,
    hero,
    monster: { name: 'Baby red dragon' },
    quick: true,
    trials: 20,
    distance: 5,
  };
  const { warnings } = await ask(query);
  expect(warnings.map(({ move }) => move)).toEqual(['cast breathe fire']);
});

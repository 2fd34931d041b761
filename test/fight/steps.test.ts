import { describe, expect, test } from 'vitest';
import { ask } from '../../src/index.ts';

const hero = {
  role: 'wizard',
  level: 30,
  hp: 200,
  int: 18,
  maxEnergy: 500,
  spells: ['force bolt', 'healing'],
};
const fight = (steps, more = {}) =>
  ask({
    ask: 'fight',
    hero,
    monster: { name: 'lichen', hp: 5000 },
    turns: 10,
    trials: 20,
    plan: { steps },
    ...more,
  });
const bolt = { type: 'cast', name: 'force bolt' };

describe('the steps of a plan', () => {
  test('attacking by a step is attacking', async () => {
    const monster = { name: 'soldier ant' };
    const plain = await fight([], { monster, plan: { attack: true } });
    expect(await fight([{ type: 'attack' }], { monster })).toEqual(plain);
    expect(plain.win).toBeGreaterThan(0);
  });

  test('the first step that applies hides the rest', async () => {
    const monster = { name: 'newt' };
    expect((await fight([{ type: 'wait' }, bolt], { monster })).win).toBe(0);
    expect((await fight([bolt, { type: 'wait' }], { monster })).win).toBe(1);
  });

  test('times is counted anew in each fight', async () => {
    const answer = await fight([{ type: 'wait', times: 4 }, bolt], { monster: { name: 'lichen', hp: 1 } });
    expect(answer.win).toBe(1);
    expect(answer.meanHeroActions).toBeGreaterThanOrEqual(5);
    expect(answer.meanHeroActions).toBeLessThan(6);
  });

  test.each([
    [{ hpBelow: 200 }, {}, 0],
    [{ hpBelow: 200 }, { currentHp: 100 }, 1],
    [{ afflicted: 'stoning' }, {}, 0],
  ])('%j, for a hero with %j', async (condition, state, win) => {
    const more = { hero: { ...hero, ...state }, monster: { name: 'lichen', hp: 1 } };
    expect((await fight([{ ...bolt, ...condition }], more)).win).toBe(win);
  });

  test.each([
    [{ type: 'cast', name: 'fireball' }, 'name', /no 'fireball' to cast.*force bolt and healing/],
    [{ type: 'atack' }, 'type', /attack/],
    [{ type: 'attack', name: 'sword' }, 'name', /takes no name/],
    [{ type: 'wait', afflicted: 'bored' }, 'afflicted', /stoning, sliming/],
  ])('refuses %j', async (step, key, message) => {
    const refusal = await fight([step]).catch((error) => error);
    expect(refusal.message).toMatch(message);
    expect(refusal.path).toBe(`plan.steps[0].${key}`);
  });
});

test.each([
  ['wand of teleportation', 'levels that forbid teleporting'],
  ['wand of digging', 'floors that cannot be dug'],
])('an escape by a %s warns of %s', async (name, warning) => {
  const more = { setting: 'natural', hero: { ...hero, carrying: [`${name} (0:3)`] } };
  const answer = await fight([{ type: 'zap', name, atSelf: true }], more);
  expect(answer.escaped).toBeGreaterThan(0.8);
  expect(answer.deadlyLeftOut).toContain(warning);
});

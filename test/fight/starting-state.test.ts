import { describe, expect, test } from 'vitest';
import { ask, openEncounter } from '../../src/index.ts';

const hero = { role: 'valkyrie', level: 10, hp: 88, ac: 5, str: 16, dex: 12, con: 14 };
const fight = (changes, rest = {}) =>
  ask({
    ask: 'fight',
    rules: 'nethack-3.6',
    hero: { ...hero, ...changes },
    monster: { name: 'lichen' },
    turns: 5,
    trials: 200,
    ...rest,
  });
const threat = (changes) =>
  ask({
    ask: 'threat',
    rules: 'nethack-3.6',
    hero: { ...hero, ...changes },
    monster: { name: 'master lich' },
  });

describe.each(['nethack-3.6', 'nethack-5.0', 'fiqhack', 'dnethack', 'tome'])('%s', (rules) => {
  const monsters = [{ name: rules === 'tome' ? 'Grey mold' : 'lichen' }];
  const open = async (changes) => openEncounter({ rules, hero: { level: 10, hp: 88, ...changes }, monsters });

  test('a fight starts from the hit points now', async () => {
    const { hp, maxHp } = (await open({ currentHp: 30 })).view().hero;
    expect(maxHp).toBe(88);
    // The first turn may heal a point.
    expect([30, 31]).toContain(hp);
  });

  test('hit points above the maximum count as the maximum, and the fight says so', async () => {
    const encounter = await open({ currentHp: 120 });
    expect(encounter.view().hero.hp).toBe(88);
    expect(encounter.assumed.join()).toMatch(/maximum of 88 hit points, not at 120/);
  });

  test('a fight starts with the conditions, and says how long they last', async () => {
    const encounter = await open({ conditions: ['Conf'] });
    expect(encounter.view().hero.conditions.map(({ name }) => name)).toContain('confused');
    expect(encounter.assumed.join()).toMatch(/'confused' lasts the whole fight/);
  });

  test('an unknown condition is refused', async () => {
    await expect(open({ conditions: ['sleepy'] })).rejects.toMatchObject({ path: 'hero.conditions[0]' });
  });
});

test.each([
  ['sliming', 'sliming'],
  ['stoning', 'stoning'],
  ['sick', 'illness'],
  ['strangled', 'strangling'],
  ['zombifying', 'zombification'],
  ['in lava', 'lava'],
])('a hero who is %s dies of it after one action', async (condition, cause) => {
  const answer = await fight({ conditions: [condition] });
  expect(answer.deathByCause).toEqual({ [cause]: 1 });
  expect(answer.meanHeroActions).toBe(1);
  expect((await threat({ conditions: [condition] })).deathUnlessCured).toBe(1);
});

test('a countdown can be cured with that one action', async () => {
  const wizard = { role: 'wizard', level: 20, int: 18, maxEnergy: 50, spells: ['cure sickness'] };
  const answer = await fight(
    { ...wizard, conditions: ['sliming'] },
    { plan: { cast: 'cure sickness' }, turns: 3 },
  );
  const { failPercent } = await ask({ ask: 'cast', rules: '3.6', hero: wizard, spell: 'cure sickness' });
  expect(answer.death).toBeCloseTo(failPercent / 100, 1);
  expect(answer.death).toBeLessThan(1);
});

test('a condition that may end at once shields the hero from nothing', async () => {
  const medusa = { monster: { name: 'Medusa' } };
  expect((await fight({ conditions: ['blinded'] }, medusa)).deathByCause).toEqual({ stoning: 1 });
  expect((await threat({ conditions: ['hallucinating'] })).death).toBe((await threat({})).death);
});

test.each([
  ['burdened', 9],
  ['stressed', 6],
  ['strained', 3],
  ['overtaxed', 2],
])('a hero who is %s has %i actions in 12 turns', async (burden, actions) => {
  expect((await fight({ conditions: [burden] }, { turns: 12 })).meanHeroActions).toBe(actions);
});

test('the foe beside a hero who is held has hold', async () => {
  const answer = await fight({ conditions: ['held'] }, { monster: { name: 'newt' } });
  expect(answer.afflictions.held).toBe(1);
});

test('threat starts from the hit points now', async () => {
  const [hurt, small, whole] = await Promise.all([{ currentHp: 40 }, { hp: 40 }, {}].map(threat));
  expect(hurt.death).toBeCloseTo(small.death, 12);
  expect(hurt.death).toBeGreaterThan(whole.death);
});

import { describe, expect, test } from 'vitest';
import { spoilPack, stealsItem } from '../../../src/games/tome/fight/pack.ts';
import { timersOf } from '../../support/scripted.ts';
import { corridor, scene, timed } from './scene.ts';

const ILL = { hp: 100, maxHp: 2000, sanity: 5, maxSanity: 900, cut: 120, poisoned: 9, stunned: 9 };
const CURED = { cut: 0, poisoned: 0, stunned: 0 };

async function using(item, rolls, state = {}, more = {}) {
  const made = await scene({}, { carrying: [`2 ${item.replace(' of ', 's of ')}`] }, more);
  Object.assign(made.hero, structuredClone(state));
  made.command({ type: item.startsWith('potion') ? 'quaff' : 'read', name: item }, rolls);
  expect(made.hero.supplies).toEqual({ [item]: 1 });
  return made.hero;
}

describe('quaff_potion', () => {
  const dazed = { timers: ['blinded', 'confused'].map((name) => ({ name, turns: 9 })) };
  test.each([
    ['cure light wounds', '2d8=9', { hp: 109, cut: 110, poisoned: 9, ...timed('confused') }],
    ['cure serious wounds', '4d8=9', { hp: 109, cut: 10, stunned: 9, timers: [] }],
    ['cure critical wounds', '6d8=9', { hp: 109, ...CURED, timers: [] }],
    ['healing', '', { hp: 400, ...CURED }],
    ['*healing*', '', { hp: 1300, ...CURED }],
    ['life', '', { hp: 2000, ...CURED }],
    ['curing', '', { hp: 150, sanity: 55, ...CURED }],
    ['cure light insanity', '4d8=9', { sanity: 14 }],
    ['cure serious insanity', '8d8=9', { sanity: 14 }],
    ['cure critical insanity', '12d8=20', { sanity: 25 }],
    ['cure insanity', '10d100=1000', { sanity: 900 }],
    ['neutralise poison', '', { poisoned: 0, cut: 120 }],
    ['heroism', '1d25=1', { hp: 110, maxHp: 2010 }],
    ['berserk strength', '1d25=1', { hp: 130, maxHp: 2030, ac: -10 }],
    ['speed', '1d25=1', { speed: 10 }],
  ])('of %s', async (name, rolls, after) => {
    expect(await using(`potion of ${name}`, rolls, { ...ILL, ...dazed })).toMatchObject(after);
  });

  test('of restore mana', async () => {
    expect((await using('potion of restore mana', '', { mana: 1, maxMana: 50 })).mana).toBe(50);
  });
});

// biome-ignore format: a table
test.each([
  ['potion of speed', {}, '1d25=5', { hasted: 20 }],
  ['potion of speed', timed('hasted'), '', { hasted: 14 }],
  ['potion of heroism', timed('afraid'), '1d25=5', { heroic: 30 }],
  ['potion of berserk strength', {}, '1d25=5', { berserk: 30 }],
  ['potion of boldness', timed('afraid'), '', {}],
  ['potion of resist heat', timed('warded against fire'), '1d10=5', { 'warded against fire': 24 }],
  ['potion of resist cold', {}, '1d10=5', { 'warded against cold': 15 }],
  ['potion of resistance', {}, '1d20=5 x5', Object.fromEntries(['acid', 'lightning', 'fire', 'cold', 'poison'].map((one) => [`warded against ${one}`, 25]))],
  ['potion of invulnerability', {}, '1d7=5', { invulnerable: 12 }],
  ['potion of detect invisible', {}, '1d12=5', { 'seeing the invisible': 17 }],
  ['scroll of blessing', {}, '1d12=5', { blessed: 11 }],
  ['scroll of holy chant', {}, '1d24=5', { blessed: 17 }],
  ['scroll of holy prayer', {}, '1d48=5', { blessed: 29 }],
  ['scroll of protection from evil', {}, '1d25=5', { 'protected from evil': 65 }],
])('a %s, with %j, lasts by %s', async (item, state, rolls, timers) => {
  expect(timersOf(await using(item, rolls, state))).toEqual(timers);
});

describe('do_cmd_read_scroll', () => {
  test.each([
    ['phase door', 15, 'one of 6: 15,4', { x: 15 }],
    ['teleportation', 55, '', { x: 55, gone: false }],
    ['teleport level', 15, '', { gone: true }],
  ])('of %s', async (name, length, rolls, after) => {
    expect(await using(`scroll of ${name}`, rolls, {}, { room: corridor(length) })).toMatchObject(after);
  });

  test('the blind cannot read', async () => {
    await expect(using('scroll of phase door', '', timed('blinded'))).rejects.toThrow(/blinded/);
  });
});

describe('the pack', () => {
  const carrying = ['2 potions of healing', 'scroll of phase door', 'a wooden torch'];
  const left = ({ supplies }) => Object.values(supplies);

  test.each([
    ['cold', 29, [], '1 in 100: yes, 1 in 100: no', [1, 1]],
    ['fire', 30, [], '2 in 100: yes', [2, 0]],
    ['acid', 59, [], '2 in 100: no', [2, 1]],
    ['fire', 20, ['fire resistance'], '3 in 100: no', [2, 1]],
    ['fire', 20, ['fire resistance', 'fire opposition'], '', [2, 1]],
    ['lightning', 99, [], '', [2, 1]],
  ])('inven_damage: %s that takes %i, against %j', async (element, loss, properties, rolls, after) => {
    const { run, hero } = await scene({}, { carrying, properties });
    run(rolls, (fight) => spoilPack(fight, element, loss));
    expect(left(hero)).toEqual(after);
  });

  test.each([
    ['0..22=3 x9, 0..22=0', true, [1, 1]],
    ['0..22=2', true, [2, 1]],
    ['0..22=3 x10', false, [2, 1]],
  ])('a thief tries ten slots: %s', async (rolls, steals, after) => {
    const made = await scene({}, { carrying }, { setting: { natural: true } });
    made.run(rolls, stealsItem);
    expect([made.result, left(made.hero)]).toEqual([steals, after]);
  });

  // With Con 10 a wound closes by a point a turn.
  test.each([
    [{ hp: 10, poisoned: 10 }, [], undefined],
    [{ hp: 9, poisoned: 10 }, [], 'poison'],
    [{ hp: 102, cut: 101 }, [], undefined],
    [{ hp: 101, cut: 101 }, [], 'bleeding'],
    [{ hp: 9000, cut: 1001 }, [], 'bleeding'],
    [{ hp: 9, cut: 1001 }, ['potion of cure critical wounds'], undefined],
  ])('a hero who ends with %j and %j is doomed by %s', async (state, items, cause) => {
    const { game, fight, hero } = await scene({}, { carrying: items });
    Object.assign(hero, state);
    expect(game.fight.doom(fight)).toBe(cause);
  });
});

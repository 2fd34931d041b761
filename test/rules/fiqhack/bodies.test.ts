import { describe, expect, test } from 'vitest';
import { seededDice } from '../../../src/chance/index.ts';
import { changeForm } from '../../../src/games/fiqhack/fight/levels.ts';
import { land } from '../../../src/games/fiqhack/fight/melee/blows.ts';
import { breathe } from '../../../src/games/fiqhack/fight/melee/breath.ts';
import { gulp } from '../../../src/games/fiqhack/fight/melee/engulf.ts';
import { summonFor } from '../../../src/games/fiqhack/fight/spells/summons.ts';
import { healing } from '../../../src/games/fiqhack/fight/thinking/worths.ts';
import { teleportAway, teleportNear } from '../../../src/games/fiqhack/fight/turn/teleports.ts';
import { attackMonster, burst, changeAndCall, infect, isCovetous } from '../../../src/games/hack/index.ts';
import { hitsUpTo } from '../../../src/games/hack/melee/swing.ts';
import { ask } from '../../../src/index.ts';
import { timersOf } from '../../support/scripted.ts';
import { scene, table } from './scene.ts';

// Rules that come with one species, or a few. The hero has 200 hit points and Constitution 12.

const DEV = { rules: 'fiqhack-dev' };
const NATURAL = { setting: { natural: true } };
const timer = (name, turns) => ({ timers: [{ name, turns }] });
const inside = (timers = {}) => ({ heroIs: { heldBy: 1, gulpsLeft: 9, timers } });
const own =
  (rule, index = 0) =>
  (fight, { monster }) =>
    rule(fight, monster, monster.species.attacks[index]);

describe("dev's water elemental", () => {
  const water = (timers, more = {}) => ({ ...DEV, foe: 'water elemental', ...inside(timers), ...more });
  const dies = (fight, { monster }) => fight.kill(monster, 'weapon');
  const passes = (fight, { game }) => game.upkeep(fight, fight.hero);
  // biome-ignore format: a table
  table(own(gulp, 1), [
    ['leaves breath for two thirds of Constitution', water(), '1d8=5', { hero: { hp: 195, ...timer('suffocating', 8) } }],
    ['which further gulps do not renew', water({ suffocating: 3 }), '1d8=5', { hero: timer('suffocating', 3) }],
    ['but not with magical breathing', water({}, { hero: { properties: ['magical breathing'] } }), '1d8=5', { hero: { hp: 195, timers: [] } }],
    ['drowns the hero as it runs out', water({ suffocating: 1 }, { does: passes }), '', { told: /died drowning/ }],
    ['lets the hero breathe as it dies', water({ suffocating: 3 }, { does: dies }), '', { hero: { timers: [] } }],
  ]);

  test('and nothing can be drunk inside it', async () => {
    const { fight, hero, command } = await scene('water elemental', { carrying: ['potion of healing'] }, DEV);
    fight.setTimer(hero, 'suffocating', 3);
    expect(() => command({ type: 'quaff', name: 'potion of healing' })).toThrow(/cannot swallow/);
  });
});

describe('odd blows', () => {
  const sphere = (...properties) => ({ foe: 'flaming sphere', hero: { properties }, does: own(burst) });
  const sick = (turns) => ({ heroIs: { timers: { sick: turns } }, does: infect });
  const incubus = (sameSex) => ({
    ...NATURAL,
    foe: 'incubus',
    foeIs: { sameSex },
    does: (fight, { monster }) => land(fight, monster, monster.species.attacks[0], 0),
  });
  const riding = {
    foe: 'Pestilence',
    others: ['jackal'],
    does: (fight, { monsters }) => attackMonster(fight, ...monsters),
  };
  const nearStairs = (fight, { monster }) => teleportNear(fight, monster, { x: 3, y: 3 });
  const away = (fight, { monster }) => teleportAway(fight, monster);
  // biome-ignore format: a table
  table(undefined, [
    ['partial resistance halves a sphere', sphere('partial fire resistance'), '4d6=15, 11 in 20: no', { hero: { hp: 192 } }],
    ['and immunity stops it', sphere('fire resistance'), '4d6=15', { hero: { hp: 200 } }],
    ['a second infection leaves a third of the time', sick(20), '0..11=0', { hero: timer('sick', 6) }],
    ['but a turn at least', sick(2), '0..11=0', { hero: timer('sick', 1) }],
    ["an incubus of the hero's sex only bites", incubus(true), '2d6=7', { hero: { hp: 193 }, foe: { x: 21 } }],
    ['any other does not, and strikes no more', incubus(false), '2d6=7, 10 in 35: no, 1d100=50, 1 in 25: no, 0..40=2, 0..22=2', { hero: { hp: 200 }, foe: { x: 2, mindset: ['done attacking'] } }],
    ["a Rider's touch hurts a monster", riding, '8d8=10, 8d8=20', { other: { hp: 170 } }],
    ['an engulfer keeps the hero as it retreats', { foe: 'Juiblex', ...inside(), does: nearStairs }, '', { hero: { heldBy: 1 } }],
    ['and as it teleports at random', { foe: 'Juiblex', ...inside(), does: away }, '', { hero: { heldBy: 1 } }],
  ]);
});

test('a shimmering dragon is not stunned by a breath that stuns another', async () => {
  const dragons = [
    { name: 'shimmering dragon', east: 4 },
    { name: 'shimmering dragon', east: 3 },
    { name: 'gray dragon', east: 2 },
  ];
  const { fight, monsters } = await scene(dragons);
  fight.dice = seededDice(1);
  for (let breaths = 0; breaths < 30; breaths++) {
    monsters[0].cooldown = 0;
    breathe(fight, monsters[0], monsters[0].species.attacks[0]);
  }
  expect(monsters.map((one) => 'stunned' in timersOf(one))).toEqual([false, false, true]);
});

test('a stalker, which always reels, is hit as one that is stunned', async () => {
  const { fight, hero, monster } = await scene('stalker');
  const steady = { ...monster, properties: new Set() };
  expect(hitsUpTo(fight.rules.combat, hero, monster) - hitsUpTo(fight.rules.combat, hero, steady)).toBe(2);
});

test('a caster heals a friend who has no eyes, however well it is', async () => {
  const { monsters, run } = await scene(['lich', 'gelatinous cube', 'jackal']);
  const worths = [];
  run('1 in 2: no x2', (_fight, dice) =>
    worths.push(...monsters.slice(1).map((one) => healing(dice, monsters[0], one))),
  );
  expect(worths).toEqual([20, 0]);
});

test('the Master of Thieves covets from a Tourist alone', async () => {
  for (const role of ['tourist', 'rogue']) {
    const { fight, monster } = await scene('Master of Thieves', { role });
    expect(isCovetous(fight, monster)).toBe(role === 'tourist');
  }
});

test('a werejackal calls only jackals, and to its own side', async () => {
  const { fight, monster } = await scene({ name: 'werejackal', east: 9 }, {}, NATURAL);
  fight.dice = seededDice(1);
  while (fight.monsters().length < 20) changeAndCall(fight, monster);
  const called = fight.monsters().slice(1);
  expect(new Set(called.map(({ name }) => name))).toEqual(new Set(['jackal']));
  expect(Math.min(...called.map(({ x }) => x))).toBeGreaterThan(25);
});

describe('a dead Kop', () => {
  const dies = (fight, { monster }) => {
    fight.kill(monster, 'weapon');
    return fight.monsters().map(({ name }) => name);
  };
  table(dies, [
    ['stays dead 3 times in 5', { ...NATURAL, foe: 'Keystone Kop' }, '2 in 5: no', { result: [] }],
  ]);

  test('and otherwise comes back', async () => {
    const hero = { level: 30, hp: 900, weapon: { dice: 9, sides: 9, toHit: 50 }, depth: 5 };
    const query = {
      rules: 'fiqhack',
      setting: 'natural',
      hero,
      monster: { name: 'Keystone Kop' },
      turns: 300,
    };
    const { meanNewcomers } = await ask({ ask: 'fight', ...query, plan: { attack: true }, trials: 1_000 });
    // Each that comes back may do so again: 0.4 + 0.16 + ... in all.
    expect(meanNewcomers).toBeCloseTo(2 / 3, 0.7);
  });
});

test('a polymorph keeps the level in dev, and heals nothing', async () => {
  const after = async (more) => {
    const { fight, monster, game } = await scene({ name: 'jackal', level: 5, hp: 20 }, { depth: 1 }, more);
    changeForm(
      fight,
      monster,
      game.tables.monsters.find(({ name }) => name === 'red dragon'),
    );
    return monster;
  };
  const dev = await after(DEV);
  expect(dev).toMatchObject({ level: 5, hp: 20 });
  expect(dev.maxHp).toBeGreaterThan(20);
  expect(await after({})).toMatchObject({ level: 14, hp: 56, maxHp: 56 });
});

describe('a player monster', () => {
  const kitOf = async (rules, name) =>
    (
      await ask({
        ask: 'kit',
        rules,
        monster: { name, level: 10 },
        hero: { level: 10, depth: 10 },
        trials: 2_000,
      })
    ).items;

  test("has its role's weapon and a pack of supplies, in dev alone", async () => {
    const [dev, release] = [await kitOf('fiqhack-dev', 'healer'), await kitOf('fiqhack-4.3.0', 'healer')];
    expect(dev.quarterstaff).toBeCloseTo(0.75, 1);
    expect(release.quarterstaff ?? 0).toBe(0);
    expect(dev['wand of sleep']).toBeGreaterThan(5 * release['wand of sleep']);
  });

  test('that dev summons is of any level from 1 to 16, and has eaten well', async () => {
    const { fight, monster, game } = await scene('lich', { depth: 20 }, { ...DEV, ...NATURAL });
    const ranger = game.tables.monsters.find(({ name }) => name === 'ranger');
    fight.dice = seededDice(1);
    const made = Array.from({ length: 200 }, () => summonFor(fight, monster, monster, () => ranger));
    expect(new Set(made.map(({ level }) => level))).toEqual(
      new Set(Array.from({ length: 16 }, (_, at) => at + 1)),
    );
    const share = (test) => made.filter(test).length / made.length;
    // One of twelve is drawn 5 to 10 times.
    expect(share(({ invisible }) => invisible)).toBeCloseTo(0.47, 0.7);
    expect(share(({ properties }) => properties.has('fire resistance'))).toBe(0);
    expect(share(({ properties }) => properties.has('partial fire resistance'))).toBeCloseTo(0.47, 0.7);
  });
});

import { expect, test } from 'vitest';
import { solve } from '../../src/chance/index.ts';
import { Encounter } from '../../src/engine/index.ts';
import { impactOf } from '../../src/games/tome/elements.ts';
import { tomeGame } from '../../src/games/tome/fight/game.ts';
import { flightPath } from '../../src/games/tome/geometry.ts';
import { raceNamed, tome23 } from '../../src/games/tome/index.ts';
import { ask } from '../../src/index.ts';
import { describeEvent } from '../../src/present/events/describe.ts';
import { expectRolledMatchesSolved } from '../support/odds.ts';
import { playAtRandom } from '../support/random-play.ts';
import { losses, ofType, post, ROOM } from './arena.ts';

const { powers, monsters } = tome23.tables;
const TARGET = { x: 8, y: 4 };
const LEVEL = 45;

/** A race with every power, which can be both worn and possessed. */
const lender = {
  ...raceNamed(tome23, 'Cave orc'),
  index: 2000,
  name: 'Lender',
  level: 70,
  spells: powers.map(({ name }) => name),
  flags: ['never moves'],
};
const game = tomeGame({
  ...tome23,
  tables: {
    ...tome23.tables,
    monsters: [...monsters, lender, { ...lender, index: 2001, name: 'Mighty', flags: ['powerful'] }],
  },
});
const open = (scenario) => new Encounter(game, scenario);

function fightOf(foes, hero = {}, more = {}) {
  return open({
    room: ROOM,
    hero: { level: LEVEL, maxMana: 500, body: 'Lender', ...hero },
    monsters: foes,
    ...more,
  });
}

/** What the power itself did, before anyone else acted. */
const cast = (fight, name, at = TARGET) =>
  fight.act({ type: 'cast', name, at }).filter(({ turn }) => turn === 1);

const SIGNS = {
  summon: 'appeared',
  haste: 'afflicted',
  heal: 'wasted',
  teleport: 'moved',
  burst: 'surroundingsChanged',
  'aggravate monster': 'changed',
  multiply: 'appeared',
  'teleport to': 'moved',
  'teleport level': 'left',
  'create traps': 'surroundingsChanged',
  scare: 'afflicted',
  slowness: 'changed',
  paralyse: 'afflicted',
  'teleport away': 'moved',
  'raise the dead': 'notModelled',
};

test('the menu has all 89 powers', () => {
  expect(fightOf([post()]).view().menus[0].choices).toHaveLength(89);
});

test.each(powers)('$name takes effect', async ({ name, shape }) => {
  const foe = post(TARGET, { level: SIGNS[name] ? 1 : 90, speed: -20 });
  // A summons may draw a race that cannot come.
  const seeds = shape === 'summon' ? [1, 2, 3, 4] : [1];
  const events = seeds.flatMap((seed) => cast(fightOf([foe], { depth: 90 }, { seed }), name));
  expect(events.map(describeEvent).join()).not.toMatch(/undefined|NaN/);
  const sign = SIGNS[name] ?? SIGNS[shape];
  if (sign) return expect(events.map(({ type }) => type)).toContain(sign);
  const query = {
    ask: 'powers',
    mode: 'major',
    monster: { level: 70, spells: [name] },
    hero: { level: LEVEL },
  };
  const { minDamage, maxDamage, element } = (await ask(query)).powers[name];
  const [{ amount }] = ofType(events, 'hurt').filter(({ cause }) => cause === element);
  expect(amount).toBeGreaterThanOrEqual(minDamage);
  expect(amount).toBeLessThanOrEqual(maxDamage);
});

test.each([{ body: 'Lender' }, { symbiote: 'Lender' }])(
  'random play with every power of %j',
  async (lent) => {
    const foes = ['Cave orc', 'Fire elemental', 'Stone troll', 'Death mold'].map((name) => ({
      name,
      hp: 3000,
    }));
    for (let seed = 1; seed <= 3; seed++) {
      const hero = { level: 30, hp: 5000, maxMana: 300, int: 30, ...lent };
      await playAtRandom({ room: ROOM, seed, hero, monsters: foes, turns: 60 }, { open, commands: 40 });
    }
  },
);

test.each([
  ['Lender', { 1: 225, 2: 113, 3: 75, 4: 57 }],
  ['Mighty', { 1: 225, 2: 113, 3: 75, 4: 57, 5: 45 }],
])("%s's breath falls off with distance, and spares the hero", (body, lost) => {
  const fight = fightOf(
    [4, 5, 6, 7, 8, 9].map((x) => post({ x, y: 4 })),
    { body },
  );
  expect(losses(cast(fight, 'breathe fire', { x: 4, y: 4 }))).toEqual(lost);
});

test('a bolt stops at the first monster, a ball flies over it, and a beam goes through', () => {
  const row = () => fightOf([post({ x: 4, y: 4 }), post(TARGET)]);
  expect(Object.keys(losses(cast(row(), 'fire bolt')))).toEqual(['1']);
  expect(Object.keys(losses(cast(row(), 'fire ball')))).toEqual(['2']);
  expect(ofType(cast(row(), 'teleport away'), 'moved').filter(({ how }) => how === 'teleport')).toHaveLength(
    2,
  );
});

test('a wall stops a ball and shields those behind it, unless it is disintegrated', () => {
  const room = ROOM.map((row) => `${row.slice(0, 7)}#${row.slice(8)}`);
  const walled = () => fightOf([post(TARGET)], {}, { room });
  expect(losses(cast(walled(), 'breathe fire'))).toEqual({});
  expect(losses(cast(walled(), 'breathe disintegration'))).toEqual({ 1: 75 });
});

test.each(['breathe fire', 'fire bolt', 'teleport away', 'breathe disintegration'])(
  'the area shown for %s is what it covers',
  (name) => {
    const fight = fightOf([post({ x: 6, y: 3 })]);
    const at = { x: 10, y: 2 };
    const area = fight.area({ type: 'cast', name, at });
    expect(ofType(cast(fight, name, at), 'projected')[0].squares).toEqual(area);
  },
);

test('a shot passes through its target, and reaches 18 squares', () => {
  const from = { x: 0, y: 0 };
  expect(
    flightPath(from, { x: 5, y: -2 })
      .slice(0, 5)
      .map(({ x, y }) => [x, y + 0]),
  ).toEqual([
    [1, 0],
    [2, -1],
    [3, -1],
    [4, -1],
    [5, -2],
  ]);
  expect([flightPath(from, { x: 1, y: 0 }).length, flightPath(from, { x: -1, y: 1 }).length]).toEqual([
    18, 12,
  ]);
});

test('force hurts more against a wall', () => {
  const at = { x: 15, y: 4 };
  expect(losses(cast(fightOf([post(at)]), 'breathe force', at))).toEqual({ 1: 270 });
});

test('haste doubles the actions until it runs out', () => {
  const fight = fightOf([post()], { level: 1 });
  cast(fight, 'haste self');
  const [{ turns }] = fight.view().hero.conditions;
  let actions = 0;
  for (; fight.view().hero.fields.Speed === '+10'; actions++) fight.act({ type: 'wait' });
  expect(Math.abs(actions - 2 * turns)).toBeLessThanOrEqual(2);
});

test('a summoned pet fights for the hero, and turns when the hero hurts it', () => {
  const fight = fightOf([post({ x: 4, y: 4 })], { depth: 10 });
  const [{ actor }] = ofType(cast(fight, 'summon dragon'), 'appeared');
  const events = Array.from({ length: 5 }, () => fight.act({ type: 'wait' })).flat();
  expect(losses(events)[1]).toBeGreaterThan(0);
  const { x, y } = fight.view().monsters.find(({ id }) => id === actor.id);
  expect(ofType(fight.act({ type: 'cast', name: 'mana ball', at: { x, y } }), 'changedSide')).toMatchObject([
    { side: 'hostile' },
  ]);
});

test('a symbiote costs its mana, and without it the hero faints', () => {
  const fight = fightOf([post(TARGET)], { body: undefined, symbiote: 'Lender', maxMana: 12, int: 40 });
  cast(fight, 'fire bolt');
  expect(fight.view().hero.fields.Mana).toBe('2/12');
  expect(() => cast(fight, 'fire bolt')).toThrow(/too little mana/);
  expect(ofType(fight.act({ type: 'overexert', name: 'fire bolt', at: TARGET }), 'afflicted')).toMatchObject([
    { condition: 'paralyzed' },
  ]);
});

test('a possessor who must pay without the mana is thrown out, which ends the fight', () => {
  const fight = fightOf([post(TARGET)], { energy: 0, possession: 0, wis: 3 });
  fight.act({ type: 'overexert', name: 'healing' });
  expect(fight.outcome).toBe('stopped');
});

test('chaos polymorphs a weak monster in place of hurting it', () => {
  const events = cast(fightOf([post(TARGET)], {}, { seed: 2 }), 'breathe chaos');
  expect([ofType(events, 'polymorphed').length, losses(events)]).toEqual([1, {}]);
});

const strikeOn = (name, element, amount) => {
  const race = raceNamed(tome23, name);
  return { element, amount, race, level: race.level, heroLevel: 30 };
};

test.each([
  ['Red dragon bat', 'fire', 90, 10],
  ['Cave orc', 'light', 90, 180],
  ['Cave orc', 'nether', 90, 45],
  ['Skeleton kobold', 'nether', 90, 0],
  ['Skeleton kobold', 'confusion', 90, 45],
  ['Water elemental', 'water', 90, 0],
  ['Stone golem', 'disintegration', 90, 180],
  ['Cave orc', 'darkness', 90, (25 + 22 + 20 + 18 + 16 + 15) / 6],
  ['Death mold', 'mana', 90, 90],
])('%s takes of %s %i a mean of %d', (name, element, amount, mean) => {
  expect(solve((dice) => impactOf(dice, strikeOn(name, element, amount)).damage).mean()).toBeCloseTo(mean, 9);
});

test("a monster's level is its saving throw", () => {
  const sleeps = (name) =>
    solve((dice) => 'sleep' in impactOf(dice, strikeOn(name, 'sleep', 30))).chanceOf(true);
  expect(['Cave orc', 'Stone troll', 'Skeleton kobold'].map(sleeps)).toEqual([1, expect.closeTo(6 / 20), 0]);
});

test.each([...new Set(powers.flatMap(({ element }) => element ?? []))])(
  '%s rolled agrees with solved',
  (element) => {
    for (const name of ['Stone troll', 'Morgoth, Lord of Darkness'])
      expectRolledMatchesSolved((dice) => JSON.stringify(impactOf(dice, strikeOn(name, element, 40))), {
        trials: 300,
      });
  },
);

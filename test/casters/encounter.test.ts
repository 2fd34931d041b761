import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { Encounter } from '../../src/engine/index.ts';
import { dnethackGame } from '../../src/games/dnethack/fight/game.ts';
import { dnethackClassic, dnethackSpoiler } from '../../src/games/dnethack/index.ts';
import { castingOf } from '../../src/games/hack/casting/monster/casting.ts';
import { ask } from '../../src/index.ts';
import { openEncounter } from '../../src/questions/encounters/api.ts';
import { fitsCount } from '../support/odds.ts';
import { playAtRandom } from '../support/random-play.ts';

const hero = {
  role: 'wizard',
  level: 20,
  hp: 3000,
  maxEnergy: 100,
  str: 12,
  depth: 20,
  wearing: ['robe', 'orcish helm', 'ring of regeneration'],
  wielding: 'long sword',
  weapon: { dice: 1, sides: 8 },
  carrying: ['potion of healing', 'scroll of light', 'wand of digging'],
  properties: ['invisibility'],
};
const ROOM = ['###########', ...Array(3).fill('#.........#'), '###########'];
const WAIT = { type: 'wait' };
const WEST = { type: 'move', direction: 'west' };

/** A fight with a caster who knows one spell, played until that has just been cast. */
function afterCasting(spell, { ruleset = dnethackClassic, name = 'mage', seed = 1, ...changes } = {}) {
  const ownLists = [{ name, kind: 'mage', spells: { [spell]: 1 }, general: {} }];
  const game = dnethackGame({ ...ruleset, tables: { ...ruleset.tables, ownLists } });
  let cast = false;
  const act = (arena, monster) => {
    if (cast) return;
    monster.hp = monster.maxHp - 5;
    const count = arena.countCast;
    arena.countCast = () => (cast = true);
    game.act(arena, monster);
    arena.countCast = count;
  };
  const scenario = { seed, room: ROOM, distance: 1, hero, monsters: [{ name, level: 30 }], ...changes };
  const encounter = new Encounter({ ...game, act }, scenario);
  const events = [...encounter.opening];
  while (!cast && !encounter.outcome) events.push(...encounter.act(WAIT));
  return { encounter, events: events.slice(events.findIndex(({ type }) => type === 'cast') + 1) };
}

const conditionsOf = (encounter) => encounter.view().hero.conditions.map(({ name }) => name);
const namesOnMap = (encounter) => encounter.view().map.flatMap((row) => row.map(({ name }) => name));

const GONE_WRONG = /^the effect '|^a summons of the kind|^a spell's drain/;
const EFFECTS = 'hurt healed afflicted recovered changed itemChanged appeared upheaved died'.split(' ');

test.each([dnethackClassic, dnethackSpoiler])('every spell of $id takes effect on the board', (ruleset) => {
  const idle = [...castingOf(ruleset).spells.keys()].filter((spell) => {
    const name = spell === 'clone wizard' ? 'Wizard of Yendor' : 'mage';
    return ![1, 2, 3, 4].some((seed) => {
      const { encounter, events } = afterCasting(spell, { ruleset, name, seed });
      expect(encounter.notModelled.filter((note) => GONE_WRONG.test(note))).toEqual([]);
      return events.some(({ type }) => EFFECTS.includes(type));
    });
  });
  expect(idle).toEqual([]);
});

test('a web holds the hero for as many tries as Strength needs, and stays behind', () => {
  const { encounter } = afterCasting('web', { hero: { ...hero, str: 3 } });
  const { x } = encounter.view().hero;
  let tries = 0;
  for (; conditionsOf(encounter).includes('webbed'); tries++) encounter.act(WEST);
  expect(tries).toBeGreaterThanOrEqual(6);
  expect(encounter.view().hero.x).toBe(x);
  encounter.act(WEST);
  expect(encounter.view().hero.x).toBe(x - 1);
  expect(namesOnMap(encounter)).toContain('web');
});

test('an earthquake drops the hero in a pit, opens others, and spares the caster', () => {
  const { encounter } = afterCasting('earthquake');
  expect(conditionsOf(encounter)).toContain('inPit');
  expect(namesOnMap(encounter)).toContain('pit');
  expect(encounter.view().monsters.find(({ name }) => name === 'mage').conditions).toEqual([]);
});

test('a boulder blocks its square once the hero has left it', () => {
  const { encounter } = [1, 2, 3]
    .map((seed) => afterCasting('drop boulder', { seed }))
    .find(({ events }) => events[0].kind === 'boulder');
  encounter.act(WEST);
  expect(() => encounter.act({ type: 'move', direction: 'east' })).toThrow(/boulder is in the way/);
  expect(() => encounter.act({ type: 'push', name: 'boulder', direction: 'east' })).toThrow(/behind it/);
});

test('a pushed boulder fills a pit', async () => {
  const room = ['@`^.#k'];
  const encounter = await openEncounter({ rules: 'dnethack', room, hero, monsters: [{ name: 'kobold' }] });
  encounter.act({ type: 'push', name: 'boulder', direction: 'east' });
  expect(namesOnMap(encounter).slice(0, 4)).toEqual(['floor', 'hero', 'floor', 'floor']);
});

test('darkness reaches five squares', () => {
  const { encounter } = afterCasting('darkness', {
    room: ['m@........'],
    monsters: [{ name: 'mage', level: 30, at: 'm' }],
  });
  expect(
    encounter
      .view()
      .map[0].map(({ inSight }) => Number(inSight))
      .join(''),
  ).toBe('1110000111');
});

test('the ball costs a turn for each step beyond its chain', () => {
  const { encounter } = afterCasting('punish');
  const turnsOfStep = () => -encounter.view().turn + (encounter.act(WEST) && encounter.view().turn);
  expect([turnsOfStep(), turnsOfStep(), turnsOfStep(), turnsOfStep()]).toEqual([1, 1, 2, 2]);
});

test("the hero's own spells undo the ball and the plague", () => {
  const adept = {
    ...hero,
    int: 25,
    level: 30,
    wearing: ['robe'],
    skills: { clerical: 'expert', healing: 'expert' },
    spells: ['remove curse', 'cure sickness'],
  };
  for (const [spell, condition, name] of [
    ['punish', 'punished', 'remove curse'],
    ['plague', 'sick', 'cure sickness'],
  ]) {
    const { encounter } = afterCasting(spell, { hero: adept });
    expect(conditionsOf(encounter)).toContain(condition);
    encounter.act({ type: 'cast', name });
    expect(conditionsOf(encounter)).not.toContain(condition);
  }
});

test.each([
  ['turn to stone', 'stoning'],
  ['plague', 'illness'],
  ['strangle', 'strangling'],
])('%s kills when its count runs out', (spell, cause) => {
  const { encounter, events } = afterCasting(spell);
  while (!encounter.outcome) events.push(...encounter.act(WAIT));
  expect(events.find(({ type }) => type === 'died')).toMatchObject({ cause, actor: { id: 0 } });
  expect(encounter.view().turn).toBeLessThan(40);
});

test('a weapon that is knocked away can be picked up', () => {
  const { encounter } = afterCasting('destroy weapon', {
    hero: { ...hero, properties: ['magic resistance'] },
  });
  const [told] = encounter.act({ type: 'pick up', name: 'long sword' });
  expect(told).toMatchObject({ type: 'itemChanged', change: 'back in hand' });
  expect(encounter.view().menus.map(({ type }) => type)).not.toContain('pick up');
});

test('a reflected ray comes back on its caster', () => {
  const { events } = afterCasting('cone of cold', { hero: { ...hero, properties: ['reflection'] } });
  expect(events).toContainEqual(expect.objectContaining({ type: 'hurt', actor: { id: 1, name: 'mage' } }));
});

/** The Wizard's returns, against a hero who kills him before he can act. */
function returnsOf(ruleset, returns, seed) {
  const game = { ...dnethackGame(ruleset), act() {} };
  const slayer = { ...hero, weapon: { dice: 1, sides: 1, toHit: 100, toDam: 1000 } };
  const monsters = [{ name: 'Wizard of Yendor', returns, returnsAfter: 1 }];
  const encounter = new Encounter(game, {
    seed,
    room: ['@Y'],
    hero: slayer,
    monsters: [{ ...monsters[0], at: 'Y' }],
  });
  const events = [];
  while (!encounter.outcome) events.push(...encounter.act({ type: 'attack', direction: 'east' }));
  expect(encounter.outcome).toBe('won');
  return events.filter(({ type }) => type === 'returned');
}

test("under the spoiler, the Wizard's lists over many returns fit 50, 20, 20 and 10%", () => {
  const lists = [1, 2, 3, 4].flatMap((seed) => returnsOf(dnethackSpoiler, 990, seed).map(({ list }) => list));
  expect(lists).toHaveLength(3960);
  const shares = { wizard: 0.5, 'negative energy': 0.2, 'positive energy': 0.2, fourth: 0.1 };
  for (const [name, share] of Object.entries(shares)) {
    expect(fitsCount(share, lists.filter((list) => list === name).length, lists.length), name).toBe(true);
  }
});

test('in classic he keeps his list, and gains a level with each death up to 49', () => {
  const returns = returnsOf(dnethackClassic, 25, 1);
  expect(new Set(returns.map(({ list }) => list))).toEqual(new Set(['positive energy']));
  expect(returns.map(({ level }) => level)).toEqual(returns.map((_, at) => Math.min(49, 31 + at)));
});

test('he clones himself, and there are never more than two of him', async () => {
  const monsters = [{ name: 'Wizard of Yendor' }];
  const guarded = {
    ...hero,
    hp: 10_000,
    wearing: ['amulet of reflection'],
    properties: ['magic resistance', 'free action'],
  };
  const encounter = await openEncounter({
    rules: 'dnethack',
    room: ['@...'],
    distance: 1,
    hero: guarded,
    monsters,
  });
  let most = 0;
  while (!encounter.outcome && encounter.view().turn < 200) {
    encounter.act(WAIT);
    most = Math.max(most, encounter.view().monsters.filter(({ name }) => name === monsters[0].name).length);
  }
  expect(most).toBe(2);
});

const example = parse(
  readFileSync(new URL('../../examples/scenarios/dnethack.yaml', import.meta.url), 'utf8'),
);

test.each([dnethackClassic, dnethackSpoiler])(
  'random play in $id keeps the invariants',
  async ({ id, tables }) => {
    await playAtRandom({ ...example, rules: id });
    const casters = tables.monsters.filter((_, at) => at % 2 === Number(id === 'dnethack-spoiler'));
    for (let seed = 0; seed < casters.length; seed += 3) {
      const monsters = casters.slice(seed, seed + 3).map(({ name }) => ({ name }));
      const sturdy = { ...hero, properties: ['magic resistance', 'free action'] };
      await playAtRandom(
        { rules: id, seed, room: ROOM, distance: 2, hero: sturdy, monsters },
        { commands: 30 },
      );
    }
  },
);

test('fight says what it borrows, and counts a countdown that is still running', async () => {
  const query = { ask: 'fight', rules: 'dnethack', hero: { hp: 500, level: 14 }, turns: 3, trials: 500 };
  const answer = await ask({ ...query, monster: { name: 'Dark One' } });
  expect(answer.assumed.join()).toMatch(/NetHack 3.6/);
  expect(answer.atEnd.dying).toBeGreaterThan(0.1);
  expect(answer.atEnd.dying).toBe(answer.afflictions.stoning);
  await expect(ask({ ...query, monster: { name: 'lich', returns: 1 } })).rejects.toThrow(/only the Wizard/);
  await expect(ask({ ...query, monster: { kind: 'mage' } })).rejects.toThrow(/monster.level/);
});

test('the menus keep their released order', () => {
  expect(Object.keys(dnethackGame(dnethackClassic).commands).slice(0, 4)).toEqual([
    'push',
    'pick up',
    'cast',
    'read',
  ]);
});

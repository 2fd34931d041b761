import { describe, expect, test } from 'vitest';
import { Notes } from '../../../src/base/notes.ts';
import {
  bodyAttack,
  bodyHitPoints,
  bodyProperties,
  bodySlots,
  ownHitPoints,
} from '../../../src/games/tome/body.ts';
import { wound } from '../../../src/games/tome/fight/hero-harm.ts';
import { TomeHero } from '../../../src/games/tome/hero.ts';
import { tome23 } from '../../../src/games/tome/index.ts';
import { blow, corridor, scene, table, timed } from './scene.ts';

// biome-ignore format: a table
test.each([
  [{}, { level: 1, ac: 0, luck: 0, toDam: 0, experience: 0, int: 10, speed: 0, symbiosis: 50, possession: 50, baseHp: 10 }],
  [{ level: 12 }, { baseHp: 70 }], [{ level: 10, hp: 100, con: 18 }, { baseHp: 85 }], [{ level: 10, hp: 5, con: 18 }, { baseHp: 1 }],
  [{ speed: ' Normal' }, { speed: 0 }], [{ savingThrow: 7 }, { savingThrow: 7 }], [{ int: 3, wis: 40 }, { int: 3, wis: 40 }],
  [{ skills: { Symbiosis: 12.9, Possession: -2 } }, { symbiosis: 12, possession: 0 }],
])('a hero given as %j', (given, read) => {
  const hero = new TomeHero(tome23, given, new Notes());
  expect(Object.fromEntries(Object.keys(read).map((key) => [key, hero[key]]))).toEqual(read);
});

// biome-ignore format: a table
test.each([
  ['level', 0], ['level', 51], ['int', 2], ['int', 41], ['symbiosis', 51], ['symbiosis', 1.5], ['speed', 'fast'],
])('a %s of %s is refused', (key, value) => {
  expect(() => new TomeHero(tome23, { [key]: value }, new Notes())[key]).toThrow(`hero.${key}`);
});

// calc_hitpoints and calc_body in xtra1.c.
describe('a body', () => {
  const hero = { level: 10, baseHp: 60, con: 10 };
  // biome-ignore format: a table
  test.each([[0, 91], [25, 228], [50, 363]])('of 1000 hit points gives, at Possession %i, %i', (possession, hp) => {
    expect(bodyHitPoints(tome23, { hitDice: { count: 100, sides: 10 } }, { ...hero, possession })).toBe(hp);
  });

  test('has at least 1', () => {
    const least = { level: 1, baseHp: 1, con: 10, possession: 0 };
    expect(bodyHitPoints(tome23, { hitDice: { count: 1, sides: 1 } }, least)).toBe(1);
  });

  test("one's own has at least the level and 1", () => {
    expect(ownHitPoints(tome23, { ...hero, baseHp: 1 })).toBe(11);
  });

  test('has only so many slots', () => {
    const bodyParts = { weapon: 9, torso: 9, arms: 9, fingers: 9, head: 9, legs: 9 };
    // biome-ignore format: a table
    expect(bodySlots({ bodyParts })).toEqual({
      weapon: 3, bow: 1, ring: 6, amulet: 2, light: 1, body: 1, cloak: 1,
      shield: 3, helmet: 2, gloves: 3, boots: 2, symbiote: 1, quiver: 1, tool: 1,
    });
  });

  // biome-ignore format: a table
  test.each([
    [[], 1, [], 'weapon'], [['never attacks'], 1, [], 'none'], [[], 0, ['hurt'], 'blows'], [[], 0, ['none', 'hurt'], 'none'],
  ])('with %j, %i hands and blows %j attacks by %s', (flags, weapon, effects, attack) => {
    expect(bodyAttack({ flags, bodyParts: { weapon }, blows: effects.map((one) => blow(one)) })).toBe(attack);
  });
});

// biome-ignore format: a table
describe('as a fight begins', () => table(() => {}, [
  ['bare hands', {}, '', { hero: { weapon: { dice: 1, sides: 1, toHit: 0, toDam: 0, blows: 1 }, stealth: 1, depth: 20, mana: 0, haste: 0, hpFraction: 0, manaFraction: 0 } }],
  ["a weapon in the game's words", { hero: { wielding: 'Long Sword (2d5) (+6,-1) (+2)', toDam: 4 } }, '', { hero: { weapon: { dice: 2, sides: 5, toHit: 6, toDam: 3 }, gear: [{ pval: 2, cursed: false }] } }],
  ['or in plain ones', { hero: { wielding: 'cursed +3 long sword' } }, '', { hero: { weapon: { toHit: 3, toDam: 3 }, gear: [{ cursed: true }] } }],
  ['mana is no more than its most', { hero: { energy: 30, maxMana: 20 } }, '', { hero: { mana: 20 } }],
  ['a lender brings 100 mana', { hero: { symbiote: 'Death mold' } }, '', { hero: { mana: 100, symbiote: { marked: false, level: 47 } } }],
  ['a body lends its speed and armour', { hero: { body: 'Jackal', speed: 2, ac: 10 } }, '', { hero: { speed: 2, ac: 13 } }],
  ['a shown condition lasts', { hero: { conditions: ['confused'] } }, '', { hero: timed('confused', 10_000) }],
  ['scrolls are counted', { hero: { carrying: ['3 scrolls of enchant armour', 'a scroll of enchant armour'] } }, '', { hero: { scrolls: { 'enchant armour': 4 } } }],
]));

const mana = (more, is) => ({ is: { mana: 0, maxMana: 100, ...is }, ...more });
const pets = (level, others) => ({
  others,
  does(fight, { game, monsters }) {
    for (const monster of monsters) Object.assign(monster, { side: 'hero', level });
    game.upkeep(fight, fight.hero);
  },
});
const regained = (rate) => ({ hero: { mana: 0, manaFraction: 100 * (rate + 30) + 524 } });
const worn = (level) => ({ race: { name: 'Thing', level, flags: [], blows: [] }, hp: 1, maxHp: 300 });

// process_world in dungeon.c. Intelligence 10 adds 30 to the rate of mana.
// biome-ignore format: a table
describe('a turn', () => table((fight, { game }) => game.upkeep(fight, fight.hero), [
  ['mana comes at a rate of 197', mana(), '', regained(197)],
  ['or twice that', mana({ has: ['regeneration'] }), '', regained(394)],
  ['two pets are free at level 20', mana(pets(20, [2])), '', regained(197)],
  ['three take their levels in percent', mana(pets(20, [2, 3])), '', regained(78)],
  ['at least 10', mana(pets(1, [2, 3])), '', regained(177)],
  ['and at most all', mana(pets(50, [2, 3])), '', regained(0)],
  ['full mana keeps no fraction', mana({}, { mana: 99, manaFraction: 65_000 }), '', { hero: { mana: 100, manaFraction: 0 } }],
  ['nor do full hit points', { is: { hp: 499 } }, '', { hero: { hp: 500, hpFraction: 0 } }],
  ['a cut of 1 bleeds, stops healing and closes', { is: { cut: 1 } }, '', { hero: { hp: 499, hpFraction: 1442, cut: 0 }, told: /recovered cut/ }],
  ['so does poison of 1', { is: { poisoned: 1 } }, '', { hero: { hp: 499, hpFraction: 1442, poisoned: 0 } }],
  ['nothing heals where healing is not played', { is: { hp: 100 }, setting: { healing: false } }, '', { hero: { hp: 100, hpFraction: 0 } }],
  ['nor bleeds where timers stand', { is: { cut: 5 }, setting: { timers: false } }, '', { hero: { hp: 500, cut: 5 } }],
  ['a cut of 200 takes 2', { is: { cut: 200 } }, '', { hero: { hp: 498 } }],
  ['one of 1000 still mends', { is: { cut: 1000 } }, '', { hero: { cut: 999 } }],
  ['Constitution 18 mends 3', { hero: { con: 18 }, is: { stunned: 2000 } }, '', { hero: { stunned: 1997 } }],
  ['haste runs out', { is: { speed: 12, haste: 10, ...timed('hasted', 1) } }, '', { hero: { speed: 2, haste: 0 } }],
  ['and outlasts other conditions', { is: { speed: 12, haste: 10, ...timed('blinded', 1) } }, '', { hero: { speed: 12 } }],
  ['a symbiote may rebel', { is: { symbiote: worn(100) } }, '9 in 1000: yes', { told: /rebelled/ }],
  ['and heals every tenth turn', { is: { symbiote: worn(1) }, does: (fight, { game }) => game.upkeep(Object.assign(fight, { turn: 10 }), fight.hero) }, '', { hero: { symbiote: { hp: 4 } } }],
]));

// update_mon in monster2.c.
// biome-ignore format: a table
describe('the hero perceives', () => table((fight, { game, monster }) => game.perceives(fight, monster), [
  ['as far as 20', { foe: { east: 20 }, room: corridor(30) }, '', { result: true }],
  ['and not 21', { foe: { east: 21 }, room: corridor(30) }, '', { result: false }],
  ['nothing when blind', { is: timed('blinded', 1) }, '', { result: false }],
  ['but minds, by telepathy', { is: timed('blinded'), has: ['telepathy'] }, '', { result: true }],
  ['not the unseen and mindless', { foe: { flags: ['invisible', 'mindless'] }, has: ['telepathy'] }, '', { result: false }],
  ['but by see invisible', { foe: { flags: ['invisible'] }, has: ['see invisible'] }, '', { result: true }],
]));

test.each([
  [99, false],
  [100, true],
])('a stun of %i knocks out: %s', async (stunned, out) => {
  const { fight, game, hero } = await scene();
  expect(game.occupied(fight, Object.assign(hero, { stunned }))).toBe(out);
});

// do_cmd_read_scroll in cmd6.c.
test('each scroll is offered for each item that it suits', async () => {
  const carrying = ['2 scrolls of enchant armour', 'scroll of enchant weapon to-hit'];
  const wearing = ['Cloak [1,+0]', 'Cloak [1,-2]', 'Shield [2,+0]'];
  const { fight, game, hero, command } = await scene(
    {},
    { carrying, wearing, wielding: 'Dagger (1d4) (+0,+0)' },
  );
  const { read } = game.commands;
  const armour = ['cloak 1', 'cloak 2', 'shield'].map((name) => `enchant armour on ${name}`);
  expect(read.names(fight)).toEqual(['enchant weapon to-hit', ...armour]);
  expect(command({ type: 'read', name: 'enchant weapon to-hit' })[0]).toMatch(/dagger true/);
  expect(read.names(fight)).toEqual(armour);
  command({ type: 'read', name: armour[1] });
  expect(read.describe(fight, armour[1])).toEqual({ name: armour[1], aim: 'none', detail: 'now -1; 1 left' });
  expect([hero.ac, hero.weapon.toHit]).toEqual([1, 1]);
  fight.setTimer(hero, 'confused', 1);
  expect(read.describe(fight, armour[1]).blocked).toBe('you are confused');
});

// set_cut and set_stun in xtra2.c: only a step into a new grade may leave a mark.
// biome-ignore format: a table
describe('grades', () => table(undefined, Object.entries({ cut: [10, 25, 50, 100, 200], stunned: [50, 100] }).flatMap(([name, limits]) =>
  limits.flatMap((limit) => [[limit - 1, ''], [limit, `${limit} in 1000: no, 1 in 16: no`], [limit + 1, '']].map(([from, rolls]) => [
    `${name} ${from} and 1 more`, { is: { [name]: from }, does: (fight) => wound(tome23, fight, name, 1) }, rolls, { hero: { [name]: from + 1 } },
  ])),
)));

// calc_body_bonus in xtra1.c.
test('a body that is immune to fire is not also hurt by it', () => {
  expect(bodyProperties({ flags: ['no sleep', 'hurt by fire'] })).toEqual([
    'fire vulnerability',
    'free action',
  ]);
  expect(bodyProperties({ flags: ['hurt by fire', 'immune to fire'] })).toEqual(['fire resistance']);
});

// enchant in spells2.c.
// biome-ignore format: a table
test.each([
  ['cursed Cloak [1,+0]', '25 in 100: yes', true], ['cursed Cloak [1,+0]', '25 in 100: no', false], ['Cloak [1,+0]', '', false],
])('enchanting a %s (%s) tells of a lifted curse: %s', async (item, rolls, lifted) => {
  const { command } = await scene({}, { carrying: ['scroll of enchant armour'], wearing: [item] });
  const lines = command({ type: 'read', name: 'enchant armour on cloak' }, rolls);
  expect(lines.slice(1)).toEqual(['hero bonusChanged cloak toAc 0 1', ...(lifted ? ['hero itemChanged cloak freed of its curse'] : [])]);
});

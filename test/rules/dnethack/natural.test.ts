import { describe, expect, test } from 'vitest';
import { ask } from '../../../src/index.ts';
import { commanding, DEAD_END, having, rulesOf } from '../../support/rule.ts';
import { setUp } from '../../support/scripted.ts';
import { map, NEW_ID, rules, spell } from './scene.ts';

const rule = rulesOf({ rules, monster: { name: 'lich', level: 6 }, attacks: [] });
const table = (rows) => {
  for (const row of rows) rule(...row);
};
const slippery = (hero) => ({ hero, heroIs: { timers: { slippery: 5 } }, does: ({ upkeep }) => upkeep() });
const RINGS = ['ring of warning', 'ring of stealth'];
const QUAKE = { ...map('@M.'), monster: { name: 'lich', level: 6, at: 'M' } };
const FALL = '1d6=1, 1d6=2';
const geyser = (cloak) => spell('geyser', { hero: { wearing: ['plate mail', cloak] } });
const SOAKED = '5 in 20: no';

// biome-ignore format: a table
describe('where the classic game differs from NetHack 3.6', () => table([
  ['oilskin keeps water from the suit', geyser('oilskin cloak'), `${SOAKED} x2, 8d6=8`, { hp: -8 }],
  ['cursed oilskin may not', geyser('cursed oilskin cloak'), `${SOAKED}, 2 in 3: no, 5 in 20: yes, 8d6=8`, { hp: -8, ac: 1, items: 'plate mail rusted' }],
  ['a welded weapon keeps the right ring on', slippery({ wielding: 'cursed dagger', wearing: RINGS }), '', { slippery: 4, items: 'ring of warning lost from a slippery finger' }],
  ['a two-handed one keeps both', slippery({ wielding: 'cursed two-handed sword', wearing: RINGS }), '', { slippery: 4 }],
  ['filth needs a free hand', spell('filth', { hero: { wielding: 'cursed two-handed sword' } }), '2 in 3: no, 1d10=3', { vomiting: 2, hp: -3 }],
  ['a cursed shield takes the other', spell('filth', { hero: { wielding: 'cursed dagger', wearing: ['cursed small shield'] } }), '2 in 3: no, 1d10=3', { vomiting: 2, hp: -3 }],
  ['sustain ability keeps Strength', spell('drain strength', having('sustain ability')), '1d3=3', { spared: 'sustain ability' }],
  ['a flier does not fall into the chasm', spell('earthquake', { ...QUAKE, ...having('flying') }), '1 in 13: no', {}],
  ['nor a monster that clings', spell('earthquake', { ...QUAKE, ...map('@MN'), others: [{ name: 'rock piercer', at: 'N' }] }), `${FALL}, 1 in 13: yes`, { hp: -2, inPit: 2 }],
  ['in Gehennom worse climbs out', spell('earthquake', { ...QUAKE, hero: { inGehennom: true } }), `${FALL}, 1 in 13: yes, 1 in 2: yes, one of 7: umber hulk, 9d8=9, ${NEW_ID}`, { hp: -2, inPit: 2, came: 'umber hulk' }],
  ['cold hurts the fire-resistant in its way more', spell('cone of cold', { ...map('M@N......'), monster: { name: 'lich', level: 6, at: 'M' }, others: [{ name: 'hell hound', at: 'N' }] }), '7..13=7, 0..19=0, 9 in 10: no, 0..19=19, 4d6=10, 4d3=7', { spared: 'missed', other: { hp: -17 } }],
]));

test('nasties come ready to cast, and a demon may call an angel', async () => {
  const hero = { level: 1, hp: 50, depth: 30 };
  const { fight, monster } = await setUp({ rules, hero, monsters: [{ name: 'Demogorgon' }] });
  for (let cast = 0; cast < 12; cast++) fight.rules.targetOf(fight, fight.hero, monster).summon('nasties', 1);
  expect(fight.monsters().length).toBeGreaterThan(12);
  expect(fight.monsters().filter(({ cooldown }) => cooldown > 0)).toEqual([]);
  expect(fight.rules.combat.barredNasties).toEqual([]);
});

test('a ray that meets a wall aslant comes straight back 1 time in 20', async () => {
  const hero = { level: 1, hp: 50, carrying: ['wand of sleep (0:3)'] };
  const scene = await setUp({ rules, room: DEAD_END, hero, monsters: [{ name: 'newt' }] });
  const zap = commanding({ type: 'zap', name: 'wand of sleep', direction: 'northeast' });
  expect(() => zap(scene, '7..13=7')).toThrow('is "1 in 20"');
});

describe('the natural setting', () => {
  const hero = { role: 'valkyrie', level: 3, hp: 25, ac: 6, wielding: 'long sword' };
  const danger = (name) => ask({ ask: 'danger', rules, hero, monster: { name }, trials: 20, helps: false });

  test('gives monsters their kits, and says whose', async () => {
    const { assumed, deadlyLeftOut, notModelled } = await danger('soldier');
    expect(assumed).toContainEqual(expect.stringMatching(/NetHack 3.4's kits/));
    expect(notModelled).toContainEqual(expect.stringMatching(/^wards/));
    expect(deadlyLeftOut).toBeUndefined();
  });

  test('names an attack that NetHack lacks in the headline', async () => {
    expect((await danger('Demogorgon')).deadlyLeftOut).toContain('drain life gaze');
  });
});

test.each([
  ['dnethack-classic', 'heeds Elbereth only from an elf'],
  ['dnethack-3.25', undefined],
])('in %s the coach owns up to wards, and a troll %s', async (version, ignores) => {
  const hero = { role: 'valkyrie', level: 5, hp: 50 };
  const { fight, game, monster } = await setUp({ rules: version, hero, monsters: [{ name: 'troll' }] });
  expect(game.adviser.moves(fight, game).unused).toEqual(['wards']);
  expect(fight.rules.wards.ignoresWord(fight, monster)).toBe(ignores);
});

import { describe, expect, test } from 'vitest';
import { hitsUpTo } from '../../../src/games/hack/melee/swing.ts';
import { ask } from '../../../src/index.ts';
import { casts, rulesOf } from '../../support/rule.ts';
import { setUp } from '../../support/scripted.ts';

const rules = 'dnethack-3.25';
const rule = rulesOf({ rules, monster: { name: 'lich', level: 6 }, attacks: [] });
const table = (rows) => {
  for (const row of rows) rule(...row);
};

const softening = (hero, damage) => ({
  hero,
  does: ({ run }, script) =>
    run(script, (fight) => fight.hurt(fight.hero, fight.rules.armor.soften(fight, damage), 'a blow')),
});
const PLATE = { wearing: ['plate mail', 'helmet'] };

// biome-ignore format: a table
describe('damage reduction', () => table([
  ['a blow on the chest', softening(PLATE, 10), 'one of 9: #1', { hp: -4 }],
  ['on the head', softening(PLATE, 10), 'one of 9: #5', { hp: -7 }],
  ['on bare legs', softening(PLATE, 10), 'one of 9: #6', { hp: -10 }],
  ['the better of chest and arms takes two places', softening({ wearing: ['gauntlets'] }, 10), 'one of 9: #9', { hp: -6 }],
  ['it leaves 1', softening(PLATE, 3), 'one of 9: #3', { hp: -1 }],
  ['what the status line shows beyond the gear counts everywhere', softening({ ...PLATE, dr: 6 }, 10), 'one of 9: #6', { hp: -8 }],
  ['11 points are sure', softening({ dr: 11 }, 20), 'one of 9: #1', { hp: -9 }],
  ['more are rolled for', softening({ dr: 12 }, 20), 'one of 9: #1, 1d2=1', { hp: -9 }],
]));

const HERO = { role: 'tourist', level: 13, hp: 50, dex: 18, str: 12 };
const sceneOf = (hero) => setUp({ rules, hero: { ...HERO, ...hero }, monsters: [{ name: 'lich' }] });

// biome-ignore format: a table
test.each([
  ['down to -10 it is sure', { ac: -10 }, () => {}, '', -10],
  ['beyond, the rest is rolled for', { ac: -14 }, () => {}, '1d4=3', -13],
  ['by default it counts Dexterity', {}, () => {}, '', 7],
  ['asleep, dodging is -5', { ac: 0 }, ({ fight, hero }) => fight.setTimer(hero, 'asleep', 3), '', 8],
  ['and held', { ac: 0 }, ({ hero, monster }) => Object.assign(hero, { heldBy: monster.id }), '', 8],
  ['lost Dexterity tells', { ac: 0 }, ({ hero }) => Object.assign(hero, { dex: 14 }), '', 2],
])('armour class: %s', async (_, hero, arrange, script, ac) => {
  const scene = await sceneOf(hero);
  arrange(scene);
  scene.run(script, (fight) => fight.rules.armor.classAgainstBlow(fight));
  expect(scene.result).toBe(ac);
});

test('a role counts all, three quarters or half of its level to hit', async () => {
  const aim = async (role, wielding = 'mace') => {
    const { fight, hero, monster } = await sceneOf({ role, wielding });
    return hitsUpTo(fight.rules.combat, hero, monster);
  };
  const best = await aim('valkyrie');
  expect([await aim('priest'), await aim('monk'), await aim('wizard')]).toEqual([
    best - 4,
    best - 4,
    best - 7,
  ]);
});

test('a cast fails by the formula, with race and gender', async () => {
  const hero = {
    role: 'priest',
    race: 'drow',
    gender: 'female',
    wis: 14,
    energy: 50,
    spells: ['create familiar'],
  };
  const { game, fight } = await sceneOf(hero);
  const cast = await ask({ ask: 'cast', rules, hero: { ...HERO, ...hero }, spell: 'create familiar' });
  expect(cast.failPercent).toBeLessThan(100);
  expect(game.commands.cast.describe(fight, 'create familiar').failPercent).toBe(cast.failPercent);
});

const SELF = { direction: 'self' };
const hurt = (name, hero, timers = {}) => ({
  ...casts(name, SELF, { hp: 300, ...hero }),
  heroIs: { hp: 10, timers },
});
const SKILLED = { skills: { healing: 'skilled' } };
const AILING = { blinded: 9, sick: 9, sliming: 9 };

// biome-ignore format: a table
describe("the game's own spells", () => table([
  ['healing adds 6 a rank', hurt('healing', SKILLED, { blinded: 9 }), '6d4=10', { hp: 22 }],
  ['and takes 6 from a restricted role', hurt('healing', { role: 'barbarian' }), '6d4=10', { hp: 4 }],
  ['extra healing adds a die too', hurt('extra healing', SKILLED, AILING), '9d8=10', { hp: 22, blinded: null }],
  ['full healing gives 50 a rank, and cures', hurt('full healing', {}, AILING), '', { hp: 50, blinded: null, sick: null, sliming: null }],
]));

test.each([
  [4, 6],
  [13, 10],
])('at level %i a fireball is %id6, however skilled', async (level, count) => {
  const { ruleset, hero } = casts('fireball', {}, { level, skills: { attack: 'expert' } });
  const { command } = await setUp({
    rules,
    ruleset,
    hero: { hp: 50, ...hero },
    monsters: [{ name: 'lich' }],
  });
  expect(() => command({ type: 'cast', name: 'fireball', direction: 'east' }, '7..13=7')).toThrow(
    `"${count}d6"`,
  );
});

test('a fight names the spells that it borrows, and those that it does not play', async () => {
  const hero = { ...HERO, race: 'vampire', energy: 50, spells: ['sleep', 'healing', 'blizzard'], sanity: 50 };
  const plan = { attack: true };
  const answer = await ask({
    ask: 'fight',
    rules,
    hero,
    monsters: [{ name: 'lich' }],
    plan,
    trials: 1,
    turns: 1,
  });
  expect(answer.assumed).toContain("the effects of sleep are NetHack 3.6's");
  expect(answer.assumed.join()).toContain('50 sanity');
  expect(answer.notModelled.join()).toMatch(/vampire's own attacks.*the hero's blizzard, which/);
});

import { describe, expect, test } from 'vitest';
import { seededDice } from '../../../src/chance/index.ts';
import { land } from '../../../src/games/fiqhack/fight/melee/blows.ts';
import { breathe } from '../../../src/games/fiqhack/fight/melee/breath.ts';
import { gulp, swallow } from '../../../src/games/fiqhack/fight/melee/engulf.ts';
import { gate } from '../../../src/games/fiqhack/fight/melee/gating.ts';
import { gaze, strikeBack } from '../../../src/games/fiqhack/fight/melee/gazes.ts';
import { shoot } from '../../../src/games/fiqhack/fight/melee/missiles.ts';
import { poison } from '../../../src/games/fiqhack/fight/melee/resistances.ts';
import { strikeMonster } from '../../../src/games/fiqhack/fight/turn/grudges.ts';
import { drainLevel } from '../../../src/games/hack/index.ts';
import { scene, table } from './scene.ts';

// The hero has 200 hit points and armour class 10.

const DEV = { rules: 'fiqhack-dev' };
const having = (...properties) => ({ hero: { properties } });
const timer = (name, turns) => ({ timers: [{ name, turns }] });
const hp = (left, more = {}) => ({ hero: { hp: left, ...more } });
const attackOf = (effect, type = 'bite') => ({ type, effect, dice: 2, sides: 6 });
const acts = (fight, { game, monster }) => game.act(fight, monster);
const own =
  (rule, index = 0) =>
  (fight, { monster }) =>
    rule(fight, monster, monster.species.attacks[index]);

describe('hitmu and damage', () => {
  const blow = (effect, given = {}, rolledAc = 0) => ({
    ...given,
    does: (fight, { monster }) => land(fight, monster, attackOf(effect), rolledAc),
  });
  const warded = (magicCancellation) => ({ hero: { magicCancellation } });
  const armored = { hero: { ac: -15 } };
  // biome-ignore format: a table
  table(undefined, [
    ['a point of cancellation stops a third, less 1 in 50', blow('cold', warded(1)), '2d6=7, 101 in 150: no', hp(200)],
    ['three points let 1 in 50 through', blow('cold', warded(3)), '2d6=7, 1 in 50: yes', hp(193)],
    ['in dev it does nothing against cold', blow('cold', { ...warded(3), ...DEV }), '2d6=7', hp(193)],
    ['armour lessens a plain blow', blow('physical', armored), '2d6=9, 1d15=4', hp(195)],
    ['but not to nothing', blow('physical', armored), '2d6=3, 1d15=15', hp(199)],
    ['armour does nothing against fire', blow('fire', armored), '2d6=9', hp(191)],
    ['in dev, armour that was rolled as -10 does nothing', blow('physical', { ...armored, ...DEV }, -10), '2d6=9', hp(191)],
    ['and as -14, takes 1 to 4', blow('physical', { ...armored, ...DEV }, -14), '2d6=9, 1d4=3', hp(194)],
    ['partial resistance halves, rounding up', blow('shock', having('partial shock resistance')), '2d6=7', hp(196)],
    ['immunity stops it', blow('fire', having('fire resistance')), '2d6=7', hp(200)],
    ['acid always burns', blow('acid', warded(3)), '2d6=7, 1 in 30: no', hp(193)],
    ['magic resistance stops a touch of missiles', blow('magic missile', having('magic resistance')), '2d6=7', hp(200)],
    ['a blow is poisoned 1 time in 8', blow('poison strength'), '2d6=7, 1 in 8: yes, 6 in 30: no, 6..15=10', hp(183)],
    ['paralysis lasts 10 turns', blow('paralyze'), '2d6=7, 1 in 3: yes', hp(193, timer('paralyzed', 10))],
    ['cancellation does not stop a drain', blow('drain life', warded(3)), '2d6=7, 1 in 3: no', hp(193, { level: 10 })],
    ['a slowing touch lasts as long as it hurts', blow('slow'), '2d6=7, 1 in 4: yes', hp(193, timer('slowed', 7))],
    ['free action saves from it 2 times in 3', blow('slow', having('free action')), '2d6=7, 1 in 4: yes, 2 in 3: yes', hp(193, { timers: [] })],
    ['a sleeping bite tires the biter', blow('sleep'), '2d6=7, 1d10=4, 1d10=8', { hero: timer('asleep', 8), foe: { cooldown: 4 } }],
    ['and lasts a third against partial resistance', blow('sleep', having('partial sleep resistance')), '2d6=7, 1d10=4, 1d10=7', { hero: timer('asleep', 3) }],
    ['a zombie starts a count of 100', blow('zombify'), '2d6=7', hp(193, timer('zombifying', 100))],
    ['and each further claw takes 10 off', blow('zombify', { heroIs: { timers: { zombifying: 35 } } }), '2d6=7', { hero: timer('zombifying', 25) }],
    ['a tentacle that reaches the brain hurts twice', blow('drain intelligence'), '2d6=7, 1d2=2', hp(186, { int: 10 })],
    ['lycanthropy is caught 1 time in 4, and owned up to', blow('lycanthropy'), '2d6=7, 1 in 4: yes', { note: /lycanthropy/ }],
  ]);
});

describe('poisoned', () => {
  const dose = (slight, given = {}) => ({
    ...given,
    does: (fight) => poison(fight, fight.hero, 'dex', 30, slight),
  });
  const partly = having('partial poison resistance');
  // biome-ignore format: a table
  table(undefined, [
    ['6 draws of 30 weaken, and none kills', dose(false), '6 in 30: yes, 3..5=4', hp(200, { dex: 8 })],
    ['resistance makes that a third as likely, and as much', dose(false, partly), '6 in 90: yes, 3..5=4', hp(200, { dex: 10 })],
    ['and halves the wound', dose(false, partly), '6 in 90: no, 6..15=9', hp(195)],
    ["a missile's tip takes one point", dose(true), '6 in 30: yes', hp(200, { dex: 11 })],
    ['or 1d6', dose(true), '6 in 30: no, 1d6=5', hp(195)],
  ]);
  table(
    (fight) => drainLevel(fight),
    [
      [
        "in dev a level takes its role's and race's gain: 3/2 of 4 and 2",
        DEV,
        '',
        hp(191, { level: 9, maxHp: 191 }),
      ],
    ],
  );
});

describe('mattacku', () => {
  const soldier = (gear) => ({ name: 'soldier', level: 6, ...gear });
  const asleep = { foe: { name: 'jackal' }, heroIs: { timers: { asleep: 20 } } };
  const branded = (brand) => ({
    foe: soldier({ wielding: 'mace' }),
    does(fight, made) {
      const { gear } = made.monster;
      made.monster.gear = { ...gear, wielded: { ...gear.wielded, brand } };
      fight.hero.hp = 100;
      acts(fight, made);
    },
  });
  const SWORD = { foe: soldier({ wielding: '+5 two-handed sword' }) };
  // biome-ignore format: a table
  table(acts, [
    ['it hits below 10 plus its level and the armour class', { foe: { name: 'jackal', level: 2 }, hero: { ac: 3 } }, '14 in 20: no', hp(200)],
    ['a sleeper is easier by 4', { ...asleep, hero: { ac: 0 } }, '13 in 20: no', hp(200)],
    ['and one unseen harder by 2', { foe: { name: 'jackal' }, hero: { ac: 0, properties: ['invisibility'] } }, '7 in 20: no', hp(200)],
    ['a blow wakes 1 time in 10', asleep, '1d2=1, 1 in 10: yes', hp(199, { timers: [] })],
    ['in dev it takes 1d5 turns off', { ...asleep, ...DEV }, '1d2=1, 1d5=3', hp(199, timer('asleep', 17))],
    ['the first wielding costs the attack', { foe: soldier({ carrying: ['mace'] }) }, '', { told: /wielded mace/ }],
    ['a change of weapons is free', { foe: soldier({ wielding: 'dagger', carrying: ['mace'] }) }, '1d20=5, 1d8=3, 1d6=2', hp(194)],
    ['an enchantment adds itself', SWORD, '1d20=5, 1d8=3, 1d12=2', hp(190)],
    ['and in dev 8/5 of itself in two hands', { ...SWORD, ...DEV }, '1d20=5, 1d8=3, 1d12=2', hp(187)],
    ['a weapon of fire adds 1d6', branded('fire'), '1d20=5, 1d8=3, 1d6=2, 1d6=4', hp(90)],
    ['a nasty one adds 2d6, and hurts its wielder', branded('nasty'), '1d6=3, 1d20=5, 1d8=3, 1d6=2, 2d6=9', { ...hp(85), foe: { hp: 197 } }],
    ['one of mercy heals', branded('mercy'), '1d20=5, 1d8=3, 1d6=2', hp(106)],
    ['two hits bring a hug', { foe: { name: 'owlbear' } }, '1d6=1, 1d6=1, 2d8=5, 1 in 2: yes', hp(193, { heldBy: 1 })],
    ['a dragon that can breathe does not bite', { foe: { name: 'blue dragon' } }, '1 in 3: yes', hp(200)],
    ['one that cannot, does', { foe: { name: 'blue dragon' }, foeIs: { cooldown: 5 } }, '3d8=10, 2d4=3, 2d4=4', hp(183)],
  ]);
});

describe('thrwmq', () => {
  const archer = { name: 'Elvenking', east: 5, wielding: 'elven bow', carrying: ['9 elven arrows'] };
  const thrower = (east, more = {}) => ({ foe: { name: 'soldier', east, carrying: ['dagger'] }, ...more });
  // biome-ignore format: a table
  table((fight, { monster }) => shoot(fight, monster), [
    ['from 3 squares it shoots 1 time in 5', thrower(3), '1 in 5: no', hp(200)],
    ['from 8, always', thrower(8), '13 in 20: yes, 1d4=3', hp(197)],
    ['from 9, never', thrower(9), '', hp(200)],
    ['half physical damage halves it', thrower(8, having('half physical damage')), '13 in 20: yes, 1d4=3', hp(198)],
    ['a king of elves looses 1d4 arrows', { foe: archer }, '1 in 3: yes, 1d4=2, 15 in 20: no x2', { foe: { gear: { carried: [{ count: 7 }] } } }],
    ['it holds its fire for a peaceful monster beyond the hero', thrower(3, { others: [{ name: 'newt', east: -2, peaceful: true }] }), '', hp(200)],
    ['a polearm reaches two squares', { foe: { name: 'troll', east: 2, wielding: 'glaive' } }, '18 in 20: yes, 1d6=4', hp(196)],
  ]);
  table(acts, [
    [
      'one with a polearm stands in line, out of reach',
      { foe: { name: 'troll', east: 5, wielding: 'glaive' } },
      '',
      { foe: { x: 25 } },
    ],
  ]);
});

describe('breamq', () => {
  const wolf = (given) => ({ foe: { name: 'winter wolf', east: 7 }, does: own(breathe, 1), ...given });
  const RAY = '7..13=7, 0..19=10';
  // biome-ignore format: a table
  table(own(breathe), [
    ['half spell damage does nothing, and it rests 1 time in 3', wolf(having('half spell damage')), `1 in 3: no, ${RAY}, 2d6=8, 1 in 3: no, 3 in 97: no, 1 in 3: yes, 10..29=12`, { ...hp(192), foe: { cooldown: 12 } }],
    ["a grown dragon's may end in a blast, which reflection brings on the hero", { foe: { name: 'blue dragon', east: 7 }, ...having('reflection') }, `1 in 3: no, 1 in 3: yes, one of 3: #1, ${RAY}, 4d6=14, 1 in 3: no`, hp(186)],
  ]);
});

describe('gulpmu', () => {
  const worm = { name: 'purple worm', level: 15 };
  const inside = (foe, gulpsLeft, more) => ({ foe, heroIs: { heldBy: 1, gulpsLeft }, ...more });
  const vortex = { name: 'dust vortex' };
  // biome-ignore format: a table
  table(own(gulp), [
    ['it holds for 10 less the armour class, and half of 1..25 less its level', { foe: worm, hero: { ac: 2 }, does: own(swallow, 1) }, '1d10=7, 1d10=4', hp(196, { gulpsLeft: 10 })],
    ['the last gulp digests', inside(worm, 1, { does: own(gulp, 1) }), '1d10=1', { hero: { gone: true } }],
    ['a vortex tires', inside(vortex, 5), '2d8=6', { hero: { gulpsLeft: 4, ...timer('blinded', 6) } }],
    ['but never in dev', inside(vortex, 5, DEV), '2d8=6', { hero: { gulpsLeft: 5 } }],
  ]);
});

describe('gazemm and passive', () => {
  const pyrolisk = { foe: { name: 'pyrolisk' }, setting: { gear: false } };
  const eye = { foe: { name: 'floating eye' } };
  const struck = (fight, { monster }) => strikeBack(fight, monster, true);
  // biome-ignore format: a table
  table(own(gaze), [
    ['a gaze that is ready mostly misses', pyrolisk, '2d6=7, 4 in 5: yes, 2 in 3: yes', hp(200)],
    ['and rests when it does not', pyrolisk, '2d6=7, 4 in 5: yes, 2 in 3: no, 0..5=2', { ...hp(193), foe: { cooldown: 9 } }],
    ['one that is resting never misses', { ...pyrolisk, foeIs: { cooldown: 3 } }, '2d6=7', hp(193)],
    ['radiance blinds and stuns', { foe: { name: 'Archon' }, does: own(gaze, 2) }, '2d6=7, 1d3=2', { hero: { timers: [{ name: 'blinded', turns: 7 }, { name: 'stunned', turns: 2 }] } }],
    ['a floating eye slows whoever strikes it', { ...eye, does: struck }, '2 in 3: yes, 8d80=300', { hero: timer('slowed', 300) }],
    ['and whoever sees it', { ...eye, does: (fight, { game, monster }) => game.upkeep(fight, monster) }, '', { hero: timer('slowed', 5) }],
    ["partial resistance halves a mold's fire", { foe: { name: 'red mold', level: 1 }, ...having('partial fire resistance'), does: (fight, { monster }) => strikeBack(fight, monster, false) }, '2d4=7, 1 in 3: no', hp(196)],
  ]);
});

// biome-ignore format: a table
table((fight, { monster }) => gate(fight, monster), [
  ['a demon gates 1 time in 13', { foe: { name: 'vrock' } }, '1 in 13: no', hp(200)],
  ['but no balrog does', { foe: { name: 'balrog' } }, '', hp(200)],
]);

// mpreattack in mhitq.c, and msummon in minion.c. The newcomer's own rolls are left to a seed.
test.each([
  ['fiqhack-4.3.0', false],
  ['fiqhack-dev', true],
])('in %s a demon gates against a monster too, and is served: %s', async (rules, isServed) => {
  const { fight, monster, monsters, run } = await scene(
    ['vrock', { name: 'Angel', hp: 5_000 }],
    {},
    { rules },
  );
  run('', () => {
    const usual = fight.dice;
    fight.dice = seededDice(1);
    for (let tries = 0; tries < 200 && fight.monsters().length === 2; tries++)
      strikeMonster(fight, monster, monsters[1]);
    fight.dice = usual;
  });
  expect(fight.monsters()[2].master).toBe(isServed ? monster.id : undefined);
});

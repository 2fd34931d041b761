import { describe, expect, test } from 'vitest';
import { blast, COLD_RAY, forceBolt } from '../../../src/games/fiqhack/fight/spells/effects.ts';
import { plainSource } from '../../../src/games/hack/effects/source.ts';
import { timersOf, underScript } from '../../support/scripted.ts';
import { lost, SELF, scene, WEST } from './scene.ts';

const RAY = '7..13=7, 0..19=19';
const BEAM = '6..13=6';

describe('spell_damage_bonus', () => {
  test.each([
    [9, 10, -3],
    [10, 10, 0],
    [13, 10, 0],
    [14, 4, 0],
    [14, 5, 1],
    [18, 10, 1],
    [19, 10, 2],
    [25, 30, 2],
  ])('at Int %i and level %i adds %i', async (int, level, bonus) => {
    const { cast, monster } = await scene('newt', { int, level });
    cast('force bolt', `${BEAM}, 17 in 20: yes, 2d12=10`);
    expect(lost(monster)).toBe(10 + bonus);
  });

  test('is not a monster’s', async () => {
    const { cast, monster, hero } = await scene('lich');
    cast('force bolt', `${BEAM}, 19 in 20: yes, 2d12=10`, { by: monster, heading: WEST });
    expect(lost(hero)).toBe(10);
  });

  test('is added after a knight’s mirror doubles a beam, and before it doubles a ray', async () => {
    const knight = { role: 'knight', int: 14, carrying: ['the Magic Mirror of Merlin'] };
    const { cast, monster } = await scene('newt', knight);
    cast('force bolt', `${BEAM}, 17 in 20: yes, 2d12=10`);
    expect(lost(monster)).toBe(21);
    cast('cone of cold', `${RAY}, 6d6=10`);
    expect(lost(monster)).toBe(21 + 22);
  });
});

describe('zap_hit_mon', () => {
  test.each([
    [0, 3],
    [1, 3],
    [2, 4],
    [3, 6],
  ])('a missile at rank %i has %i dice at level 10', async (rank, dice) => {
    const { cast, monster } = await scene('newt');
    cast('magic missile', `${RAY}, ${dice}d6=15`, { rank });
    expect(lost(monster)).toBe(15);
  });

  test.each([
    ['a saving throw halves, rounding down', [], 1, '3d6=15, 3 in 101: yes', 7],
    ['half spell damage rounds up', ['half spell damage'], 1, '3d6=15, 3 in 101: no', 8],
    ['magic resistance does nothing below expert', ['magic resistance'], 1, '3d6=15, 3 in 101: no', 15],
    ['magic resistance leaves an expert half and 1', ['magic resistance'], 3, '6d6=20, 3 in 101: no', 11],
    ['reflection does not turn the skilled', ['reflection'], 2, '4d6=15, 3 in 101: no', 15],
  ])('missiles at the hero: %s', async (_, properties, rank, rolls, damage) => {
    const { cast, monster, hero } = await scene({ name: 'lich', level: 11 }, { properties });
    cast('magic missile', [RAY, rolls], { by: monster, heading: WEST, rank });
    expect(lost(hero)).toBe(damage);
  });

  test('reflection turns back a missile below skilled', async () => {
    const { cast, monster, hero } = await scene({ name: 'lich', level: 11 }, { properties: ['reflection'] });
    cast('magic missile', `${RAY}, 0..19=19, 3d6=9, 30 in 100: no`, { by: monster, heading: WEST, rank: 1 });
    expect([lost(hero), lost(monster)]).toEqual([0, 9]);
  });

  test('a ray that misses does nothing, and angers nobody', async () => {
    const { cast, monster } = await scene({ name: 'newt', peaceful: true });
    cast('cone of cold', '7..13=7, 0..19=0, 3 in 10: no');
    expect([lost(monster), monster.side]).toEqual([0, 'peaceful']);
    cast('cone of cold', `${RAY}, 6d6=20`);
    expect([lost(monster), monster.side]).toEqual([20, 'hostile']);
  });

  test.each([
    ['red mold', '6d3=10, 6d6=20', 30],
    ['brown mold', '6d6=20', 0],
  ])('cold at a %s', async (name, rolls, damage) => {
    const { cast, monster } = await scene(name);
    cast('cone of cold', [RAY, rolls]);
    expect(lost(monster)).toBe(damage);
  });

  test('partial resistance halves cold, and a potion is reached 1 time in 3', async () => {
    const { cast, hero } = await scene('newt', { properties: ['partial cold resistance'] });
    cast('cone of cold', '6d6=21, 1 in 3: no, 3 in 100: no', { heading: SELF });
    expect(lost(hero)).toBe(10);
  });

  test('cold slows a flesh golem', async () => {
    const { cast, monster } = await scene('flesh golem');
    cast('cone of cold', `${RAY}, 6d6=20, 3d8=12`);
    expect([lost(monster), timersOf(monster)]).toEqual([0, { slowed: 12 }]);
  });

  test('sleep lasts a die for each two levels and one more, and is not renewed', async () => {
    const { cast, monster } = await scene('newt');
    cast('sleep', `${RAY}, 6d6=20`);
    cast('sleep', RAY);
    expect(timersOf(monster)).toEqual({ asleep: 20 });
  });

  test.each([
    ['partial sleep resistance', '6d6=19', { asleep: 7 }],
    ['sleep resistance', '', {}],
  ])('sleep against %s', async (property, rolls, timers) => {
    const { cast, hero } = await scene('newt', { properties: [property] });
    cast('sleep', rolls, { heading: SELF });
    expect(timersOf(hero)).toEqual(timers);
  });

  test.each([
    ['newt', true],
    ['human zombie', false],
  ])('finger of death kills a %s: %s', async (name, dies) => {
    const { cast, monster } = await scene(name);
    cast('finger of death', RAY);
    expect(monster.gone).toBe(dies);
  });

  test('finger of death gives Death half as many hit points again', async () => {
    const { cast, monster } = await scene({ name: 'Death', hpPercent: 10 });
    cast('finger of death', `${RAY}, 1d5=1`);
    expect([monster.hp, monster.maxHp]).toEqual([300, 300]);
  });

  test('magic resistance stops another’s finger of death, and not one’s own', async () => {
    const { cast, monster, hero } = await scene('lich', { properties: ['magic resistance'] });
    cast('finger of death', RAY, { by: monster, heading: WEST });
    expect(hero.gone).toBe(false);
    cast('finger of death', '', { heading: SELF });
    expect(hero.gone).toBe(true);
  });
});

describe('explode', () => {
  test.each([
    ['newt', '', 41],
    ['brown mold', '', 82],
    ['red mold', '', 0],
    ['gnomish wizard', '10 in 107: yes', 20],
    ['gnomish wizard', '10 in 107: no', 41],
  ])('a fireball of 41 at a %s (%s) takes %i', async (name, rolls, damage) => {
    const { cast, monster } = await scene({ name, level: 3, east: 3 });
    cast('fireball', ['7..13=7, 12d6=41', rolls]);
    expect(lost(monster)).toBe(damage);
  });

  test('fire heals an iron golem', async () => {
    const { cast, monster } = await scene({ name: 'iron golem', hpPercent: 50, east: 3 });
    cast('fireball', '7..13=7, 12d6=41');
    expect(monster.hp).toBe(141);
  });

  test('partial resistance leaves the hero half, rounded up, and fire ends sliming', async () => {
    const gearless = { setting: { gear: false } };
    const { cast, hero, fight } = await scene(
      { name: 'newt', east: 5 },
      { properties: ['partial fire resistance'] },
      gearless,
    );
    fight.setTimer(hero, 'sliming', 5);
    cast('fireball', '7..13=7, 12d6=41', { heading: SELF });
    expect([lost(hero), timersOf(hero)]).toEqual([21, {}]);
  });

  test('a blast always tries the armour, and destroy_mitem skips every item of ALL_CLASSES', async () => {
    const { cast, hero } = await scene(
      { name: 'newt', east: 5 },
      { wearing: ['robe'], carrying: ['potion of healing'] },
    );
    cast('fireball', 'one of 6: body, 1d8=1, -1..1=0, -1..1=0, one of 6: hand', { rank: 2 });
    expect([lost(hero), hero.gear.worn[0].burntOrRusty, hero.gear.carried.length]).toEqual([6 + 6, 1, 1]);
  });

  test('a barrage is 1d8 more blasts, which stray by a square', async () => {
    const { cast, monsters } = await scene(
      [
        { name: 'newt', east: 5 },
        { name: 'newt', east: 7 },
      ],
      { int: 14 },
    );
    cast('fireball', '1d8=2, -1..1=1, -1..1=0, -1..1=-1, -1..1=1', { rank: 2, at: monsters[0] });
    expect(monsters.map(lost)).toEqual([21, 7]);
  });
});

describe('bhitm', () => {
  test.each([
    ['9 in 20: no', 0],
    ['9 in 20: yes, 2d12=11, 30 in 99: no', 11],
    ['9 in 20: yes, 2d12=11, 30 in 99: yes', 6],
  ])('force bolt at a lich: %s', async (rolls, damage) => {
    const { cast, monster } = await scene({ name: 'lich', level: 11 });
    cast('force bolt', [BEAM, rolls]);
    expect(lost(monster)).toBe(damage);
  });

  test.each([
    [[], '2d12=11', 11],
    [['magic resistance'], '', 0],
  ])('force bolt at oneself, with %j', async (properties, rolls, damage) => {
    const { cast, hero } = await scene('newt', { properties });
    cast('force bolt', rolls, { heading: SELF });
    expect(lost(hero)).toBe(damage);
  });

  test.each([
    ['healing', '6d4=15'],
    ['extra healing', '6d8=15'],
  ])('%s is %s, and cures only another’s blindness', async (name, rolls) => {
    const { cast, hero, monster, fight } = await scene({ name: 'newt', hpPercent: 50, peaceful: true });
    hero.hp = 100;
    for (const one of [hero, monster]) fight.setTimer(one, 'blinded', 9);
    cast(name, rolls, { heading: SELF });
    cast(name, [BEAM, rolls]);
    expect([hero.hp, timersOf(hero)]).toEqual([115, { blinded: 9 }]);
    expect([monster.hp, timersOf(monster), monster.side]).toEqual([115, {}, 'peaceful']);
  });

  test('healing harms Pestilence', async () => {
    const { cast, monster } = await scene({ name: 'Pestilence', level: 30 });
    cast('healing', `${BEAM}, 6d4=15`);
    expect(lost(monster)).toBe(8);
  });

  test('drain life takes a level, 1d8 hit points and the level’s energy', async () => {
    const { cast, monster } = await scene({ name: 'soldier', level: 6 });
    const { maxEnergy } = monster;
    cast('drain life', `${BEAM}, 1d8=5, 2..7=4`);
    expect([monster.level, monster.hp, monster.maxHp, monster.maxEnergy]).toEqual([
      5,
      195,
      195,
      maxEnergy - 4,
    ]);
  });

  test('drain life kills at the lowest level, and spares the undead', async () => {
    const { cast, monsters, hero } = await scene([{ name: 'newt', level: 0 }, 'lich'], { level: 1 });
    cast('drain life', BEAM);
    cast('drain life', '', { heading: SELF });
    expect([...monsters, hero].map(({ gone }) => gone)).toEqual([true, false, true]);
  });

  test('slowness and haste add up, and anger the peaceful', async () => {
    const { cast, monster } = await scene({ name: 'newt', peaceful: true });
    cast('slow monster', `${BEAM}, 3d8=10`);
    cast('slow monster', `${BEAM}, 3d8=5`);
    cast('speed monster', `${BEAM}, 51..150=60`);
    expect([timersOf(monster), monster.side]).toEqual([{ slowed: 15, 'very fast': 60 }, 'hostile']);
  });

  test.each([
    [{ properties: ['free action'] }, '2 in 3: yes', {}],
    [{ properties: ['free action'] }, '2 in 3: no, 3d8=10', { slowed: 10 }],
    [{ wearing: ['blue dragon scales'] }, '', {}],
  ])('slow monster against %j: %s', async (given, rolls, timers) => {
    const { cast, hero } = await scene('newt', given);
    cast('slow monster', rolls, { heading: SELF });
    expect(timersOf(hero)).toEqual(timers);
  });

  test.each([
    ['lich', '', false],
    ['arch-lich', '1 in 5: yes', true],
    ['minotaur', '1 in 3: no', false],
    ['Wizard of Yendor', '1 in 2: yes', true],
  ])('cancellation by a %s passes magic resistance: %s', async (name, rolls, cancelled) => {
    const { cast, monster, hero } = await scene(name, { properties: ['magic resistance'] });
    cast('cancellation', [BEAM, rolls], { by: monster, heading: WEST });
    expect(hero.cancelled).toBe(cancelled);
  });

  test('cancellation destroys a clay golem', async () => {
    const { cast, monster } = await scene({ name: 'clay golem', level: 11 });
    cast('cancellation', `${BEAM}, 40 in 99: no`);
    expect(monster.gone).toBe(true);
  });

  test('turn undead stuns and scares the undead, and passes the living by', async () => {
    const { cast, monsters } = await scene(['human zombie', { name: 'newt', peaceful: true }]);
    cast('turn undead', `${BEAM}, 6d4=14`);
    expect(monsters.map((one) => [timersOf(one), one.fleeing, one.side])).toEqual([
      [{ stunned: 14 }, true, 'hostile'],
      [{}, false, 'peaceful'],
    ]);
  });

  test('polymorph kills 1 time in 25, and else scales hit points to the new level', async () => {
    const { cast, monsters, fight } = await scene([{ name: 'newt', level: 3 }, 'newt']);
    const draw = `one of ${fight.rules.ruleset.tables.monsters.length}`;
    cast('polymorph', [BEAM, `1 in 25: no, ${draw}: soldier, ${draw}: flesh golem`, '1 in 25: yes']);
    expect([monsters[0].species.name, monsters[0].level, monsters[0].hp]).toEqual(['flesh golem', 9, 600]);
    expect(monsters[1].gone).toBe(true);
  });

  test('stone to flesh makes a flesh golem of a stone one', async () => {
    const { cast, monster } = await scene('stone golem');
    cast('stone to flesh', BEAM);
    expect(monster.species.name).toBe('flesh golem');
  });
});

test('the effects meet a target that has only three methods', () => {
  const hurts = [];
  const target = { has: () => false, hurt: (amount) => hurts.push(amount) > 0, afflict() {} };
  const wand = plainSource('wand', 'wand', 6, 12);
  underScript('6d6=20, 19 in 20: yes, 2d12=7', (dice) => {
    for (const effect of [COLD_RAY.hit, forceBolt, blast('fire', 9)]) effect(dice, wand, target);
  });
  expect(hurts).toEqual([20, 7, 9]);
});

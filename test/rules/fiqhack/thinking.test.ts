import { describe, expect, test } from 'vitest';
import { hitPointsAtBirth } from '../../../src/games/fiqhack/birth.ts';
import { isWilling } from '../../../src/games/fiqhack/fight/spells/known.ts';
import { decide } from '../../../src/games/fiqhack/fight/thinking/decision.ts';
import { Outlook } from '../../../src/games/fiqhack/fight/thinking/outlook.ts';
import { senses } from '../../../src/games/fiqhack/fight/thinking/senses.ts';
import * as worths from '../../../src/games/fiqhack/fight/thinking/worths.ts';
import { underScript } from '../../support/scripted.ts';
import { scene } from './scene.ts';

/** A lich three squares east of the hero, with full energy and spells that cannot fail. */
async function lich(spells, fields = {}, hero = {}, others = []) {
  const made = await scene([{ name: 'lich', level: 11, east: 3, spells, ...fields }, ...others], hero);
  const { monster } = made;
  monster.energy = monster.maxEnergy = 90;
  monster.repertoire = monster.repertoire.map((known) => ({ ...known, success: 100 }));
  const ask = (rolls, rule) => made.run(rolls, rule) && made.result;
  const [known] = monster.repertoire;
  return Object.assign(made, {
    ask,
    choice: (rolls) => ask(rolls, (fight) => decide(fight, monster))?.known.spell.name,
    use: (rolls = '') => ask(rolls, (fight) => known.kind.tactic.use(new Outlook(fight, monster), known)),
    aim: (rolls = '') => ask(rolls, (fight) => known.kind.tactic.aim(new Outlook(fight, monster), known)),
  });
}

const AIMS = '1 in 4: no, one of 3: #1';
const WORTHS = { ...worths, polymorph: worths.polymorph(14) };

test.each([
  [4, '', false],
  [5, '1 in 8: no', false],
  [29, '1 in 8: yes, 60 in 100: yes', true],
  [30, '60 in 100: yes', true],
  [30, '60 in 100: no', false],
])('mon_castable: with %i energy of 90, %s', async (energy, rolls, willing) => {
  const { ask, monster } = await lich([]);
  monster.energy = energy;
  expect(ask(rolls, (fight) => isWilling(fight, monster, { cost: 5, success: 60 }))).toBe(willing);
});

describe('find_item', () => {
  test.each([
    ['1 in 4: yes', undefined],
    [AIMS, 'force bolt'],
    ['1 in 4: no, one of 3: #2', undefined],
    ['1 in 4: no, one of 3: #3', undefined],
  ])('an attack that scores 20 is cast on one draw of three: %s', async (rolls, spell) => {
    expect((await lich(['force bolt'])).choice(rolls)).toBe(spell);
  });

  test('one that scores more is cast on two', async () => {
    const { choice } = await lich(['force bolt'], {}, {}, [{ name: 'kitten', side: 'hero', east: 2 }]);
    expect(choice('1 in 4: no, one of 3: #2')).toBe('force bolt');
  });

  test('a later plain spell takes the place of the first 1 time in 2', async () => {
    const { choice } = await lich(['create monster', 'invisibility']);
    expect([choice(`${AIMS}, 1 in 2: no`), choice(`${AIMS}, 1 in 2: yes`)]).toEqual([
      'create monster',
      'invisibility',
    ]);
  });

  test('sight comes first, then haste, then protection, with no roll', async () => {
    const { choice, fight, monster } = await lich(['cure blindness', 'speed monster', 'protection']);
    fight.setTimer(monster, 'blinded', 5);
    expect(choice('')).toBe('cure blindness');
    fight.setTimer(monster, 'blinded', 0);
    expect(choice('')).toBe('speed monster');
    fight.setTimer(monster, 'very fast', 5);
    expect(choice('')).toBe('protection');
  });

  test('a hurt pet heals itself first, with the better spell', async () => {
    const { choice } = await lich(['healing', 'extra healing'], { side: 'hero', hpPercent: 34 });
    expect(choice('')).toBe('extra healing');
  });

  test('the Wizard doubles himself once', async () => {
    const { choice, monster } = await lich([], { name: 'Wizard of Yendor', level: 30 });
    expect(choice('')).toBe('double trouble');
    monster.doubled = true;
    expect(choice(AIMS)).toBeUndefined();
  });

  test.each([
    ['force bolt', { east: 10 }, '', 'aimed'],
    ['force bolt', { east: 11 }, '', undefined],
    ['force bolt', { hpPercent: 35 }, '', 'aimed'],
    ['force bolt', { hpPercent: 34 }, '1 in 4: no', undefined],
    ['force bolt', { hpPercent: 34 }, '1 in 4: yes', 'aimed'],
    ['magic missile', { hpPercent: 34 }, '', 'aimed'],
    ['healing', { hpPercent: 34 }, '', 'plain'],
    ['healing', {}, '', 'aimed'],
    ['teleport away', {}, '', undefined],
    ['teleport away', { hpPercent: 34 }, '', 'plain'],
    ['teleport away', { hpPercent: 34, carrying: ['the Amulet of Yendor'] }, '', 'aimed'],
    ['dig', {}, '', undefined],
    ['dig', { hpPercent: 34 }, '', 'plain'],
    ['polymorph', { east: 11 }, '', undefined],
    ['polymorph', { name: 'gnomish wizard', east: 11 }, '', 'plain'],
    ['invisibility', {}, '', 'plain'],
    ['invisibility', { side: 'hero' }, '', undefined],
    ['create monster', { east: 11 }, '', undefined],
    ['detect monsters', {}, '', undefined],
    ['detect monsters', { name: 'wizard' }, '', 'plain'],
    ['remove curse', { wearing: ['uncursed robe'] }, '', undefined],
    ['remove curse', { wearing: ['cursed robe'] }, '', 'plain'],
    ['identify', { carrying: ['spellbook of sleep'] }, '', 'plain'],
  ])('%s is thought of with %j (%s): %s', async (spell, fields, rolls, use) => {
    expect((await lich([spell], fields)).use(rolls)).toBe(use);
  });
});

describe('aiming', () => {
  test.each([
    ['in line at 8', { east: 8 }, [], 20],
    ['in line at 9', { east: 9 }, [], undefined],
    ['out of line', { south: 1 }, [], undefined],
    ['behind an ally', {}, [{ name: 'newt', east: 2 }], 10],
    ['behind a pet', {}, [{ name: 'newt', east: 2, side: 'hero' }], 40],
  ])('mon_choose_dirtarget: a hero %s', async (_, fields, others, score) => {
    expect((await lich(['force bolt'], fields, {}, others)).aim()?.score).toBe(score);
  });

  test.each([
    ['3 in 4: yes', undefined],
    ['3 in 4: no', 20],
  ])('prop_wary: magic resistance is noticed %s', async (rolls, score) => {
    expect((await lich(['force bolt'], {}, { properties: ['magic resistance'] })).aim(rolls)?.score).toBe(
      score,
    );
  });

  test.each([
    ['alone', {}, [], 20],
    ['two squares from the caster', { east: 2 }, [], 7],
    ['beside the caster', { east: 1 }, [], undefined],
    ['beside an ally of the caster', { east: 5 }, [{ name: 'newt', east: -1 }], 15],
    ['beside one who is at peace with both', { east: 5 }, [{ name: 'newt', east: -1, peaceful: true }], 20],
  ])('mon_choose_spectarget: a hero %s', async (_, fields, others, score) => {
    expect((await lich(['fireball'], fields, {}, others)).aim()?.score).toBe(score);
  });

  test.each([
    ['fingerOfDeath', { name: 'human zombie', side: 'hero' }, '', 0],
    ['fingerOfDeath', { name: 'Death', side: 'hero' }, '', -10],
    ['turnUndead', { name: 'human zombie', side: 'hero' }, '', 20],
    ['turnUndead', { name: 'newt', side: 'hero' }, '', 0],
    ['slowMonster', { name: 'newt' }, '', -10],
    ['cancellation', { name: 'newt', peaceful: true }, '', 0],
    ['speedMonster', { name: 'newt' }, '', 20],
    ['speedMonster', { name: 'newt', side: 'hero' }, '', -10],
    ['healing', { name: 'newt' }, '', 0],
    ['healing', { name: 'newt', hpPercent: 90 }, '1 in 2: yes, 1 in 2: no', 40],
    ['healing', { name: 'newt', hpPercent: 90 }, '1 in 2: no, 1 in 2: yes', 10],
    ['stoneToFlesh', { name: 'stone golem', side: 'hero' }, '', 200],
    ['polymorph', { name: 'newt' }, '', 20],
    ['polymorph', { name: 'hill giant' }, '', -10],
  ])('obj_affects: %s at %j (%s) is worth %i', async (spell, other, rolls, worth) => {
    const { ask, monsters } = await lich([], {}, {}, [other]);
    expect(ask(rolls, (_, dice) => WORTHS[spell](dice, ...monsters))).toBe(worth);
  });

  test('a caster counts itself at 60, and a pet counts its master so', async () => {
    const { ask, monster, hero } = await lich([], { side: 'hero' });
    const of = (worth, target) => ask('', (_, dice) => worth(dice, monster, target));
    expect([of(worths.harmful, monster), of(worths.harmful, hero), of(worths.speedMonster, hero)]).toEqual([
      -60, -60, 60,
    ]);
  });

  test.each([
    ['1 in 2: yes', 20],
    ['1 in 2: no, 3 in 4: yes', 0],
  ])('a caster that is not immune may overlook a resistance: %s', async (rolls, worth) => {
    const { ask, monster, hero } = await lich([], {}, { properties: ['fire resistance'] });
    expect(ask(rolls, (_, dice) => worths.unlessResisted('fire')(dice, monster, hero))).toBe(worth);
  });

  test('msensem: an invisible hero is found only by detection', async () => {
    const { fight, monster, hero } = await lich([], {}, { properties: ['invisibility'] });
    expect(senses(fight, monster, hero)).toBe(false);
    fight.setTimer(monster, 'detecting', 5);
    expect(senses(fight, monster, hero)).toBe(true);
  });
});

test.each([
  [[], 0, '1..4=3', 3],
  [[], 10, '30..60=41', 41],
  [['adultDragon'], 15, '90..105=99', 99],
  [['rider'], 30, '30..60=41', 41],
])('makemon: hit points with %j at level %i are %s', (flags, level, rolls, hp) => {
  expect(underScript(rolls, (dice) => hitPointsAtBirth(dice, { flags }, level))).toBe(hp);
});

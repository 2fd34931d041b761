import { expect, test } from 'vitest';
import { ask } from '../../src/index.ts';
import { testCases } from '../support/cases.ts';

testCases('nethack-swing');

const rules = 'nethack-3.6';
const VALKYRIE = { role: 'valkyrie', level: 5, str: 12, dex: 12, luck: 0 };
const swing = (hero, name = 'jackal') =>
  ask({ ask: 'swing', rules, hero: { ...VALKYRIE, ...hero }, monster: { name } });

test('an unknown weapon is named, with the nearest one', async () => {
  const { assumed, damage } = await swing({ wielding: 'long swrod' });
  expect(assumed.join()).toMatch(/'long swrod' is no weapon.*'long sword'/);
  expect(Object.keys(damage)).toEqual(['0', '1']);
});

test('an unidentified or Japanese name is the weapon itself', async () => {
  for (const [look, name] of [
    ['curved sword', 'scimitar'],
    ['wakizashi', 'short sword'],
  ])
    expect(await swing({ wielding: look })).toEqual(await swing({ wielding: name }));
});

test('a rank beyond the role counts, and is said to be', async () => {
  const { assumed, meanDamage } = await swing({ wielding: 'mace', skills: { mace: 'expert' }, level: 20 });
  expect(meanDamage).toBeCloseTo(6.5);
  expect(assumed).toContain('the hero is expert in mace, though every valkyrie is restricted in it');
  const hero = { ...VALKYRIE, wis: 18, skills: { attack: 'expert' } };
  expect((await ask({ ask: 'cast', rules, hero, spell: 'force bolt' })).assumed.join()).toMatch(
    /stops at basic/,
  );
});

test('Strength is the same as text and as two numbers', async () => {
  const asText = await swing({ str: '18/**' });
  expect(asText).toEqual(await swing({ str: 18, strPercent: 100 }));
  expect(asText.damage).toHaveProperty('8');
  await expect(swing({ str: '17/50' })).rejects.toThrow('18/01');
});

test('a ring moves Strength through the hundredths', async () => {
  const hero = { ...VALKYRIE, str: 17 };
  const on = await ask({ ask: 'dress', rules, hero, wear: ['+3 ring of gain strength'] });
  expect(on.hero).toMatchObject({ str: 18, strPercent: 2 });
  const off = await ask({ ask: 'dress', rules, hero: on.hero, remove: ['ring'] });
  expect([off.hero.str, off.hero.strPercent]).toEqual([17, undefined]);
});

const STATUS = (str) => `Ann the Stripling St:${str} Dx:14 Co:18 In:8 Wi:9 Ch:7 Lawful
Dlvl:3 $:0 HP:40(40) Pw:5(5) AC:6 Xp:4/90 T:900`;
const sheet = (text, hero?) => ask({ ask: 'sheet', rules, text, hero });

test("a text with no skills gives the role's first, and says so", async () => {
  const { hero, assumed } = await sheet(STATUS('18/50'));
  expect(hero).toMatchObject({ str: 18, strPercent: 50, skills: { 'long sword': 'basic', dagger: 'basic' } });
  expect(assumed.join()).toMatch(/weapon skills that the text does not show/);
  expect((await sheet(STATUS(18), hero)).hero.strPercent).toBeUndefined();
});

test('a list of skills and two weapons in hand are read', async () => {
  const { hero, notModelled } = await sheet(`${STATUS(17)}
a - a +1 long sword (weapon in hand)
b - a +0 dagger (wielded in other hand)
Fighting Skills
  bare handed combat [Unskilled]
Weapon Skills
  pick-axe [Basic]
  long sword [Skilled]
Spellcasting Skills
  attack spells [Unskilled]`);
  expect(hero.skills).toEqual({ attack: 'unskilled', 'pick-axe': 'basic', 'long sword': 'skilled' });
  expect(notModelled.join()).toMatch(/second of two weapons/);
});

test('a variant says whose figures a named weapon has', async () => {
  const hero = { ...VALKYRIE, hp: 50, wielding: 'long sword' };
  const query = { hero, monster: { name: 'jackal' }, plan: { attack: true }, trials: 1, turns: 1 };
  for (const variant of ['fiqhack', 'dnethack'])
    expect((await ask({ ask: 'fight', rules: variant, ...query })).assumed.join()).toMatch(
      /weapon and skill.*borrowed/,
    );
});

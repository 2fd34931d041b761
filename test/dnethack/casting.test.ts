import { describe, expect, test } from 'vitest';
import { dnethack325, dnethackClassic, energyCost, failPercent } from '../../src/games/dnethack/index.ts';
import { ask } from '../../src/index.ts';
import { testCases } from '../support/cases.ts';

const rules = 'dnethack-3.25';
const WIZARD = { role: 'wizard', race: 'human', level: 9, int: 17 };
const cast = (hero, spell = 'force bolt', more = {}) =>
  ask({ ask: 'cast', rules, hero: { ...WIZARD, ...hero }, spell, ...more });

testCases('dnethack-cast');

test('the terms of each part add up, with the Luck Blade last', async () => {
  const hero = { wearing: ['plate mail', 'robe', 'bone helmet'], wielding: 'luck blade' };
  const { failPercent, explanation } = await cast(hero, 'force bolt', { explain: true });
  // 113 x (20 - 6) / 15 - 6 is 99, and the blade squares the 1 that is left away.
  expect(explanation.totals).toEqual({ penalty: 6, difficulty: -4, chance: 113, success: 100 });
  expect(explanation.terms.at(-1)).toEqual({ part: 'success', term: 'luck blade', value: 1 });
  expect(failPercent).toBe(0);
});

test('null magic stops every cast', async () => {
  expect(await cast({ wearing: ['amulet of nullify magic'] })).toMatchObject({ failPercent: 100 });
});

test('a priestess is female without being told so', async () => {
  const drow = { race: 'drow', wis: 14 };
  const [byName, byGender, male] = await Promise.all(
    [{ role: 'priestess' }, { role: 'priest', gender: 'female' }, { role: 'priest' }].map((who) =>
      cast({ ...drow, ...who }, 'create familiar'),
    ),
  );
  expect(byName.failPercent).toBe(byGender.failPercent);
  expect(male.failPercent).toBeGreaterThan(byName.failPercent);
  expect(male.assumed).toContain('the gender is male');
});

// biome-ignore format: a table
test.each([
  [{ race: undefined }, 'the race is human'],
  [{ role: 'troubadour' }, 'Charisma is 10'],
  [{ role: 'kensei', wis: 12 }, 'alignment is not given'],
  [{ role: 'binder', wis: 12 }, 'bound to no spirit'],
  [{ role: 'madman', cha: 12 }, 'no madness'],
  [{ spirits: ['Paimon'] }, 'Paimon'],
  [{ sanity: 99 }, '99 sanity'],
  [{ insight: 3 }, '3 insight'],
  [{ wearing: ["caster's plate mail"] }, 'object properties'],
  [{ wearing: ['narya'] }, 'narya'],
  [{ wearing: ['imperial elven helm'] }, 'imperial elven helm'],
  [{ wielding: 'chained long sword' }, 'chained long sword'],
  [{ carrying: ['black crystal'] }, 'black crystal'],
  [{ wielding: 'cursed quarterstaff' }, 'a hand is free'],
  [{ wielding: 'cursed dagger', wearing: ['cursed buckler'] }, 'a hand is free'],
])('of %j, it is assumed: %s', async (hero, note) => {
  expect((await cast({ skills: {}, ...hero })).assumed).toEqual([expect.stringContaining(note)]);
});

test('nothing is assumed of a hero who shows nothing that is left out', async () => {
  const hero = { skills: {}, sanity: 100, wielding: 'cursed dagger', wearing: ['small bronze helmet'] };
  expect((await cast(hero)).assumed).toEqual([]);
});

// biome-ignore format: a table
test.each([
  [{ race: 'hobbit' }, 'unknown-name', 'hero.race'],
  [{ role: 'madman' }, 'missing', 'hero.cha'],
  [{ role: 'binder' }, 'missing', 'hero.wis'],
  [{ role: 'binder', int: undefined, wis: 9 }, 'missing', 'hero.int'],
  [{ wielding: 'ritual ringed spear' }, 'missing', 'hero.wis'],
  [{ gender: 'other' }, 'unknown-name', 'hero.gender'],
  [{ wearing: ['silvr helmet'] }, 'unknown-name', 'hero.wearing[0]'],
  [{ wearing: ['iron bone helmet'] }, 'unknown-name', 'hero.wearing[0]'],
])('%j is refused', async (hero, code, path) => {
  await expect(cast(hero)).rejects.toMatchObject({ code, path });
});

test('3.23 borrows the formula, and says so', async () => {
  const hero = { wearing: ['plate mail'] };
  const borrowed = await cast(hero, 'force bolt', { rules: 'dnethack-3.23' });
  expect(borrowed.failPercent).toBe(44);
  expect(borrowed.assumed).toContainEqual(expect.stringContaining(rules));
});

// 17 + 4 + 9 / 2 - 2 x 7 is 11 in 20.
test.each([
  ['uncursed', [], 0.55],
  ['uncursed', ['sunglasses'], 0.45],
  ['cursed', [], 0.05],
  ['blessed', ['sunglasses'], 0.95],
])('a %s book is rolled for, wearing %j', async (book, wearing, success) => {
  const hero = { ...WIZARD, wearing };
  const read = await ask({ ask: 'read', rules, hero, spell: 'finger of death', book });
  expect(read.success).toBeCloseTo(success, 12);
});

describe('embedded', () => {
  test('the figures are those of the question', () => {
    expect(failPercent(dnethack325, { ...WIZARD, wearing: ['plate mail'] }, 'force bolt')).toBe(44);
    expect(energyCost(dnethack325, WIZARD, 'fire storm')).toBe(30);
  });

  test('a version without the formula, and a bad hero, are refused', () => {
    expect(() => failPercent(dnethackClassic, WIZARD, 'light')).toThrow(/dnethack-classic has no/);
    expect(() => failPercent(dnethack325, { ...WIZARD, gender: 1 }, 'light')).toThrow(/gender/);
  });
});

import { expect, test } from 'vitest';
import { ask } from '../../src/index.ts';
import { answerOrError } from '../support/cases.ts';
import { spellwright, widest } from '../support/cli.ts';

const rules = 'fiqhack-4.3.0';

test.each(['fiqhack-4.3.0', 'fiqhack-dev'])("%s's explanation adds up to its figure", async (rules) => {
  const wearing = ['large shield', 'iron shoes', 'robe', '+3 helm of brilliance'];
  const hero = { role: 'wizard', level: 12, int: 17, wearing, skills: { attack: 'expert' } };
  for (const who of [{ hero }, { monster: { name: 'lich', wearing } }]) {
    const query = { ask: 'cast', rules, ...who, spell: 'fireball', explain: true };
    const { failPercent, explanation } = await ask(query);
    expect(explanation.totals.success).toBe(100 - failPercent);
    expect(explanation.itemCosts.map(({ item }) => item)).toEqual(wearing);
    expect(explanation.itemCosts[0].points).toBeGreaterThan(0);
  }
});

test("a monster's dunce cap costs what it would gain by taking it off", async () => {
  const cast = (wearing) =>
    ask({ ask: 'cast', rules, monster: { name: 'lich', wearing }, spell: 'finger of death', explain: true });
  const [capped, bare] = [await cast(['dunce cap']), await cast([])];
  expect(capped.explanation.itemCosts[0].points).toBe(capped.failPercent - bare.failPercent);
});

test('the Amulet doubles a cost in dev', async () => {
  const cost = async (carrying) => {
    const hero = { role: 'wizard', level: 20, int: 18, skills: { attack: 'expert' }, carrying };
    return (await ask({ ask: 'cast', rules: 'fiqhack-dev', hero, spell: 'fireball' })).energyCost;
  };
  expect([await cost([]), await cost(['Amulet of Yendor'])]).toEqual([20, 40]);
});

test('a hero reads a book that a dedicated caster puts down', async () => {
  const read = (who) => ask({ ask: 'read', rules, ...who, spell: 'finger of death' });
  expect(await read({ hero: { level: 2, int: 18 } })).toMatchObject({ success: 0.45, declines: false });
  expect(await read({ monster: { name: 'kobold shaman' } })).toMatchObject({ success: 0, declines: true });
});

test('a level brings energy in the game only with a new species, and on the wiki always', async () => {
  const rising = async (rules, name, level) =>
    (await ask({ ask: 'energy', rules, monster: { name, level } })).onRising;
  expect(await rising(rules, 'titan', 16)).toEqual({ species: 'titan', energy: { 0: 1 }, mean: 0 });
  expect(await rising(rules, 'lich', 13)).toMatchObject({ species: 'demilich', mean: expect.closeTo(14) });
  expect((await rising('fiqhack-spoiler', 'titan', 16)).mean).toBeCloseTo(15);
});

test('a seed makes the same monsters again, and another seed makes others', async () => {
  const roll = async (seed) =>
    (await ask({ ask: 'roll', rules, monster: { name: 'lich' }, count: 3, seed })).monsters;
  expect(await roll(5)).toEqual(await roll(5));
  expect(await roll(6)).not.toEqual(await roll(5));
});

test.each([
  [{ ask: 'cast', spell: 'sleep' }, 'hero or monster is missing'],
  [{ ask: 'cast', spell: 'sleep', hero: {}, monster: { name: 'lich' } }, 'not both'],
  [{ ask: 'roster', monster: { name: 'kobold shaman' }, seen: ['sleep', 'polymorph'] }, 'knowing polymorph'],
  [{ ask: 'roster', monster: { name: 'shopkeeper' }, seen: ['force bolt', 'magic missile'] }, 'together'],
  [{ ask: 'energy', monster: { name: 'lich', level: 256 } }, 'from 0 to 255'],
])('%j is refused with its cause', async (query, cause) => {
  expect((await answerOrError({ ...query, rules })).error.message).toContain(cause);
});

test('the monster command shows spells, energy and where the wiki differs', () => {
  const { status, stdout } = spellwright(['monster', 'kobold shaman', '--rules', 'fiqhack']);
  expect(status).toBe(0);
  expect(stdout).toMatch(/speed monster +51% +15 +18.3%/);
  expect(stdout).toContain('It has 8 to 48 energy, 28 on average');
  expect(stdout).toContain('fiqhack-spoiler gives it 10.24 spells on average, not 4.51');
  expect(widest(stdout)).toBeLessThanOrEqual(80);
});

test("one game's flag picks that game, and is refused in another", () => {
  expect(spellwright(['monster', 'lich', '--roll', '--seed', '1']).stdout).toContain('FIQHack 4.3.0');
  const { status, stderr } = spellwright(['monster', 'lich', '--roll', '--rules', 'nethack']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('--roll means nothing in nethack-5.0')]);
});

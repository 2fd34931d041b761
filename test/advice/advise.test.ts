import { expect, test } from 'vitest';
import { ask } from '../../src/index.ts';
import {
  advisedLoadout,
  loadoutSentence,
  nextRankSentences,
  prospectSentences,
  routeSentence,
} from '../../src/present/advice.ts';
import { testCases } from '../support/cases.ts';

testCases('nethack-advise');

const wizard = { role: 'wizard', level: 7, int: 16, wis: 11, skills: { attack: 'basic' } };
const advise = (hero, more = {}) =>
  ask({ ask: 'advise', rules: 'nethack-5.0', hero: { ...wizard, ...hero }, spell: 'magic missile', ...more });
const cast = async (hero, spell, rules = 'nethack-5.0') =>
  (await ask({ ask: 'cast', rules, hero, spell })).failPercent;

test('gear and level are joined, and armour that does not help is not advised', async () => {
  const hero = { role: 'valkyrie', level: 8, wis: 14, wearing: ['plate mail'], carrying: ['small shield'] };
  const advice = await advise(hero, { rules: 'nethack-3.6', spell: 'identify', maxFailPercent: 30 });
  expect(advisedLoadout(advice)).toBeUndefined();
  expect(routeSentence(advice.routes.at(-1), advice)).toMatch(
    /^Find a robe; take off the plate mail.*level 21:/,
  );
});

test('the hopeless are set aside only on request, and the next rank is as a cast has it', async () => {
  const hero = { ...wizard, spells: ['cancellation', 'magic missile', 'fireball'] };
  expect((await advise(hero, { spell: undefined })).worstSpell).toBe('cancellation');
  const { hopeless, spells, nextRanks } = await advise(hero, { spell: undefined, skipHopeless: true });
  expect(hopeless).toContain('cancellation');
  expect(spells).toContain('magic missile');
  expect(nextRanks).toMatchObject([
    { school: 'attack', rank: 'skilled', slots: 1 },
    { school: 'matter', rank: 'expert', slots: 4 },
  ]);
  expect(nextRanks[0].spells).toContainEqual({
    name: 'fireball',
    from: await cast(hero, 'fireball'),
    to: await cast({ ...hero, skills: { attack: 'skilled' } }, 'fireball'),
  });
});

test.each([
  ['unskilled', /^Skilled in attack, for 2 skill slots, takes finger of death from 100% to \d+%\.$/, 4],
  ['basic', /^Skilled in attack, for 1 skill slot, takes/, 3],
  ['skilled', /^Expert in attack, for 2 skill slots, takes/, 2],
])('from %s, the next rank and the whole route say their cost in slots', async (attack, words, slots) => {
  const advice = await advise({ level: 25, int: 18, skills: { attack } }, { spell: 'finger of death' });
  expect(nextRankSentences(advice)[0]).toMatch(words);
  expect(advice.routes[0]).toMatchObject({ skills: { attack: 'expert' }, slots });
});

test('a slot that buys nothing is not advised, and the answer says so', async () => {
  const hero = { role: 'valkyrie', level: 8, wis: 14 };
  const advice = await advise(hero, { spell: 'identify', maxFailPercent: 30 });
  expect(advice.routes).toMatchObject([{ find: ['robe'], level: 21, slots: 0 }]);
  expect(nextRankSentences(advice)).toEqual(['Nothing: no rank open to you lowers the failure.']);
});

test('one piece to take off is told in one sentence', async () => {
  const advice = await advise({ wearing: ['+0 gauntlets of power'], level: 3, int: 18 }, { spell: 'sleep' });
  const [best] = advice.loadouts;
  expect(loadoutSentence(best, advice)).toBe(
    `Take off the gauntlets of power: ${advice.failPercent}% to ${best.failPercent}%, at a cost of 1 armour point.`,
  );
  expect(best.failPercent).toBeLessThan(advice.failPercent);
});

test('a cloak comes off to change the suit under it, and what is lost is told', async () => {
  const { loadouts } = await advise({
    wearing: ['plate mail', 'elven cloak'],
    carrying: ['red dragon scales'],
  });
  expect(loadouts[0]).toMatchObject({
    steps: [
      { action: 'take off', item: 'elven cloak' },
      { action: 'take off', item: 'plate mail' },
      { action: 'put on', item: 'red dragon scales' },
      { action: 'put back on', item: 'elven cloak' },
    ],
    gained: ['fire resistance', 'infravision'],
    lost: [],
    magicCancellation: 1,
    magicCancellationChange: -1,
  });
});

test('of two equal pieces the harmless one goes on, and a harmful one is warned of', async () => {
  const putOn = async (carrying) => (await advise({ carrying })).loadouts.at(-1);
  expect((await putOn(['helm of opposite alignment', 'helmet'])).wearing).toEqual(['helmet']);
  expect((await putOn(['fumble boots', 'cursed low boots', 'elven boots'])).wearing).toEqual(['elven boots']);
  expect((await putOn(['helm of opposite alignment'])).cautions.join()).toMatch(/changes your alignment/);
});

test('the level, skill and attribute needed are each the least that meets the target', async () => {
  const hero = { ...wizard, level: 15, int: 14, wearing: ['small shield'] };
  const advice = await advise(hero, { maxFailPercent: 15, spell: 'fireball' });
  const { levelNeeded, skillNeeded, attributeNeeded } = advice;
  const meets = async (change) => (await cast({ ...hero, ...change }, 'fireball')) <= 15;
  expect(skillNeeded).toEqual({ attack: 'skilled' });
  expect([await meets({ skills: skillNeeded }), await meets({})]).toEqual([true, false]);
  expect([await meets({ level: levelNeeded }), await meets({ level: levelNeeded - 1 })]).toEqual([
    true,
    false,
  ]);
  const { value } = attributeNeeded;
  expect([await meets({ int: value }), await meets({ int: value - 1 })]).toEqual([true, false]);
  expect(prospectSentences(advice)[0]).toContain(
    `at level ${levelNeeded}, or when skilled in attack, or with Int ${value}`,
  );
});

test("a role's best is reached as told, and a restricted school cannot be trained", async () => {
  const hero = { role: 'barbarian', level: 5, int: 10, skills: {} };
  const { bestEver, skillNeeded } = await advise(hero, { spell: 'identify', rules: 'nethack-3.6' });
  const { level, attribute, items, skills, failPercent } = bestEver;
  expect([skillNeeded, skills, items]).toEqual([null, { divination: 'unskilled' }, ['robe']]);
  const reached = (change) => cast({ ...hero, wearing: items, ...change }, 'identify', 'nethack-3.6');
  expect(await reached({ level, int: attribute.value })).toBe(failPercent);
  expect(await reached({ level: 30, int: 25 })).toBe(failPercent);
});

test.each([
  [{ wearing: ['plate mail', 'small shield'], int: 11 }, 'fireball', []],
  [{ wearing: ['cursed plate mail'] }, 'sleep', []],
  [{ wearing: ['cloak of magic resistance'], role: 'valkyrie', wis: 14 }, 'healing', ['magic resistance']],
  [{ wearing: ['gray dragon scale mail', 'helmet'] }, 'force bolt', []],
])('no item helps more than the one named (%#)', async (hero, spell, keep) => {
  const bestWith = async (item) => {
    const { loadouts, recommended } = await advise({ ...hero, carrying: [item] }, { spell, keep });
    return loadouts[recommended ?? 0];
  };
  const { bestItem } = await advise(hero, { spell, keep });
  const { records } = await ask({ ask: 'list', rules: 'nethack-5.0', table: 'armor' });
  const tried = await Promise.all(
    ['quarterstaff', '+3 helm of brilliance', ...records.map(({ name }) => name)].map(bestWith),
  );
  const [{ failPercent, protection }] = tried.sort(
    (a, b) => a.failPercent - b.failPercent || b.protection - a.protection,
  );
  expect(bestItem).toMatchObject({ failPercent, protection });
  expect(await bestWith(bestItem.item)).toMatchObject({ failPercent, protection });
});

test.each([
  [{ keep: ['magic resistence'] }, /did you mean 'magic resistance'/],
  [{ keep: ['reflection'] }, /no way to dress .* gives reflection/],
  [{ spells: ['sleep'] }, /spell or spells, not both/],
  [{ spell: undefined }, /name a spell/],
  [{ maxFailPercent: 101 }, /from 0 to 100/],
])('%j is refused', async (more, message) => {
  await expect(advise({}, more)).rejects.toThrow(message);
});

import { expect, test } from 'vitest';
import { readEnchantScroll } from '../../src/games/nethack/enchanting/scroll.ts';
import { nethack36, nethack50 } from '../../src/games/nethack/index.ts';
import { ask } from '../../src/index.ts';
import { answerOrError, testCases } from '../support/cases.ts';
import { expectRolledMatchesSolved } from '../support/odds.ts';

testCases('nethack-enchant');

const enchant = (name, bonus, more, rules = 'nethack-3.6') =>
  answerOrError({ ask: 'enchant', rules, item: { name, bonus }, ...more });

test('stopping at the safe limit risks nothing, however many scrolls there are', async () => {
  const answer = await enchant('plate mail', 0, { blessing: 'blessed', scrolls: 50, stopAt: 'safe' });
  expect(answer).toMatchObject({ destroyed: 0, safeLimit: 3, target: 4 });
  expect(Object.keys(answer.bonus)).toEqual(['4', '5']);
  expect(answer.scrollsNeeded).toEqual({ 50: 2, 90: 3, 99: 4 });
});

test('a target past the safe limit can be had only by luck', async () => {
  const answer = await enchant('plate mail', 3, { target: 6 });
  expect(answer.reachChance).toBeCloseTo(1 / 20, 14);
  expect(answer.destroyed).toBeCloseTo(19 / 20, 14);
  expect(answer).toMatchObject({ meanScrolls: null, scrollsNeeded: { 50: null, 90: null, 99: null } });
});

test("5.0's magical armor at +3 gains 1 time in 3, so the wait is geometric", async () => {
  const answer = await enchant('speed boots', 3, { target: 4 }, 'nethack-5.0');
  expect(answer.meanScrolls).toBeCloseTo(3, 12);
  expect(answer.scrollsNeeded).toEqual({ 50: 2, 90: 6, 99: 12 });
});

test('a stop short of the target puts it out of reach, and one already met takes no scroll', async () => {
  expect(await enchant('long sword', 0, { stopAt: 3, target: 5 })).toMatchObject({
    reachChance: 0,
    bonus: { 3: 1 },
  });
  expect(await enchant('long sword', 5, { target: 2 })).toMatchObject({ meanScrolls: 0, bonus: { 5: 1 } });
});

test('an item that no scroll is read on is marked so, with the risk of one', async () => {
  const sword = await enchant('long sword', 7, { scrolls: 1, stopAt: 7 });
  expect(sword).toMatchObject({ noneRead: true, destroyed: 0 });
  expect(sword.nextDestroys).toBeCloseTo(2 / 3, 14);
  expect((await enchant('speed boots', 4, { stopAt: 'safe' })).nextDestroys).toBeCloseTo(3 / 4, 14);
  expect(await enchant('long sword', 5, { scrolls: 0 })).toMatchObject({ noneRead: true, nextDestroys: 0 });
  expect(await enchant('long sword', 5, { scrolls: 1 })).not.toHaveProperty('noneRead');
});

test('an item may be named as an inventory words it', async () => {
  expect((await enchant('pair of speed boots', 2)).item).toEqual({
    name: 'speed boots',
    bonus: 2,
    cursed: false,
  });
  expect((await enchant('a cursed -1 pair of speed boots (being worn)')).item).toEqual({
    name: 'speed boots',
    bonus: -1,
    cursed: true,
  });
  expect((await enchant('+3 speed boots', 2)).error).toMatchObject({
    code: 'impossible',
    path: 'item.bonus',
  });
  expect((await enchant('+120 speed boots')).error).toMatchObject({ code: 'over-limit' });
});

test('cursed scrolls lead away from a higher target, and down to a lower', async () => {
  const cursed = { blessing: 'cursed', ladder: true };
  expect(await enchant('long sword', 1, { ...cursed, scrolls: 4, stopAt: 7 })).toMatchObject({
    bonus: { '-3': 1 },
    targetChance: 0,
    reachChance: 0,
  });
  const endless = await enchant('long sword', 1, { ...cursed, target: 7 });
  expect(endless.destroyed).toBeCloseTo(1, 12);
  expect(endless.ladder).toMatchObject([{ reachChance: 0, meanScrolls: null }]);
  expect(await enchant('long sword', 9, { ...cursed, target: 7 })).toMatchObject({
    bonus: { 7: 1 },
    meanScrolls: 2,
  });
  expect(await enchant('long sword', -8, { ...cursed, stopAt: 'safe' })).toMatchObject({
    noneRead: true,
    targetChance: 1,
  });
});

test('cursed scrolls count downward, and never move most artifacts', async () => {
  const cursed = { blessing: 'cursed', stopAt: 'safe' };
  expect(await enchant('dagger', 0, cursed)).toMatchObject({
    safeLimit: -5,
    bonus: { '-6': 1 },
    meanScrolls: 6,
  });
  expect(await enchant('Excalibur', 0, cursed)).toMatchObject({ bonus: { 0: 1 }, reachChance: 0 });
});

test('a cornuthaum is safer on a wizard, and the answer says when it guessed', async () => {
  expect((await enchant('cornuthaum', 0, { hero: { role: 'wizard' } })).safeLimit).toBe(5);
  expect((await enchant('cornuthaum', 0, {})).assumed).toContain('the hero is no wizard');
});

test('the most scrolls are answered, and one more is refused', async () => {
  expect((await enchant('long sword', -99, { scrolls: 100_000 })).destroyed).toBeCloseTo(1, 12);
  expect((await enchant('long sword', 0, { scrolls: 100_001 })).error.path).toBe('scrolls');
});

test.each([nethack36, nethack50])('rolled agrees with solved in $id', (ruleset) => {
  for (const [name, bonus] of [
    ['elven cloak', -4],
    ['speed boots', 4],
    ['red dragon scales', -7],
    ['katana', 9],
  ]) {
    const item = { type: ruleset.tables.enchantable.find((type) => type.name === name), bonus, cursed: true };
    for (const blessing of ['blessed', 'uncursed', 'cursed']) {
      const rule = (dice) => JSON.stringify(readEnchantScroll(dice, ruleset, item, { blessing }));
      expectRolledMatchesSolved(rule, { trials: 1000 });
    }
  }
});

test.each([
  { rules: 'nethack-3.6', item: { name: 'speed boots', bonus: -1 }, blessing: 'blessed' },
  { rules: 'tome', item: { bonus: 6, cursed: true }, scroll: 'enchant armour' },
])('in $rules, each rung and pile is what a question of its own gives', async (about) => {
  const asking = (more) => answerOrError({ ask: 'enchant', ...about, ...more });
  const { ladder } = await asking({ scrolls: 1, ladder: true });
  expect(ladder[0].target).toBe(about.item.bonus + 1);
  for (const { target, ...rung } of ladder) expect(await asking({ target })).toMatchObject(rung);

  const { target, scrollsNeeded } = ladder[3];
  const { piles } = await asking({ target, scrolls: 0, piles: true });
  expect(piles.at(-1).scrolls).toBeGreaterThan(scrollsNeeded[90]);
  for (const { scrolls, targetChance, destroyed = 0 } of piles) {
    const alone = await asking({ target, scrolls });
    expect(targetChance).toBeCloseTo(alone.targetChance, 12);
    expect(destroyed).toBeCloseTo(alone.destroyed ?? 0, 12);
  }
  await expect(ask({ ask: 'enchant', ...about, scrolls: 1, piles: true })).rejects.toMatchObject({
    path: 'target',
  });
});

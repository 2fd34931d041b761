import { expect, test } from 'vitest';
import { spellwright, widest } from '../support/cli.ts';

const json = (...args) => JSON.parse(spellwright([...args, '--json']).stdout);

test('enchant stops at the safe limit unless it is told otherwise', () => {
  const tenScrolls = ['enchant', '-1 plate mail', '--rules', 'nethack-3.6', '--scrolls', '10'];
  expect(json(...tenScrolls)).toMatchObject({ bonus: { 4: 1 }, destroyed: 0, meanScrolls: 5 });
  expect(json(...tenScrolls, '--stop-at', '5').destroyed).toBe(0.75);
  expect(json(...tenScrolls, '--stop-at', 'never').destroyed).toBeGreaterThan(0.99);
});

test("enchant takes an item's enchantment from the hero's file", () => {
  expect(json('enchant', 'high boots', '--hero', 'examples/wizard.txt').item.bonus).toBe(1);
});

test("ToME's ladder ends at the last value that can be had, and fits the terminal", () => {
  const words = ['enchant', '+4', 'pval', '--rules', 'tome'];
  expect(json(...words).ladder.map(({ target }) => target)).toEqual([5, 6, 7]);
  expect(widest(spellwright(words).stdout)).toBeLessThanOrEqual(80);
});

test.each([
  [['dagger', '--artifact'], /only for ToME/],
  [['+3 to-hit', '--rules', 'nethack'], /add --rules tome/],
  [['dagger', '--scrols', '3'], /did you mean .*'--scrolls'/],
  [['+1 dagger', '--bonus', '2'], /but --bonus says/],
])('enchant %j is refused', (args, message) => {
  const { status, stderr } = spellwright(['enchant', ...args]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
});

test('strike all ranks the attacks by their chance to kill', () => {
  const { strikes } = json(
    'strike',
    'all',
    'soldier',
    'ant',
    '--monster-hp',
    '20',
    '--hero',
    'examples/wizard.txt',
  );
  expect(strikes).toHaveLength(12);
  expect(strikes.map(({ kill }) => kill)).toEqual(strikes.map(({ kill }) => kill).sort((a, b) => b - a));
});

test('strike gives a monster its mean hit points, and says so', () => {
  const { monster, assumed } = json(
    'strike',
    'sleep',
    'minotaur',
    '--monster-level',
    '16',
    '--hero',
    'examples/wizard.txt',
  );
  expect(monster.hp).toBe(72);
  expect(assumed).toContain('the monster has 72 hit points, the mean at its level');
});

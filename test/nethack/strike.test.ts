import { expect, test } from 'vitest';
import { answerOrError, testCases } from '../support/cases.ts';

testCases('nethack-strike');

const wizard = { role: 'wizard', level: 10, int: 18, dex: 12 };
const strike = (spell, name, hero = {}, rules = 'nethack-3.6') =>
  answerOrError({ ask: 'strike', rules, hero: { ...wizard, ...hero }, spell, monster: { name, hp: 200 } });

test('the answer says why a spell does nothing', async () => {
  expect((await strike('force bolt', 'gray dragon')).spared).toEqual({ 'magic resistance': 1 });
  expect(Object.keys((await strike('sleep', 'silver dragon')).spared).sort()).toEqual([
    'missed',
    'reflected',
  ]);
  expect((await strike('turn undead', 'newt')).spared).toEqual({ immune: 1 });
});

test("the Magic Mirror of Merlin doubles a knight's spell, and nobody else's", async () => {
  const mean = async (role, carrying) =>
    (await strike('magic missile', 'newt', { role, carrying })).meanDamage;
  const mirror = ['the Magic Mirror of Merlin'];
  expect(await mean('knight', mirror)).toBeCloseTo(2 * (await mean('knight', [])), 10);
  expect(await mean('wizard', mirror)).toBe(await mean('wizard', []));
});

test('a spell that is no attack is refused with those that are', async () => {
  expect((await strike('identify', 'newt')).error.message).toMatch(/covers magic missile, .* cancellation/);
});

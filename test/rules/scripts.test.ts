import { expect, test } from 'vitest';
import { setUp, underScript } from '../support/scripted.ts';

test('scripted dice give the stated results', () => {
  const script = '2d6=7 (a remark, too), 1 in 3: yes x2, 7..13=9, 1d20=5, one of 2: b, 3 of 4: 3';
  const results = underScript(script, (dice) => [
    ...[dice.roll(2, 6), dice.count(2, 2, 6), dice.chance(3, 3), dice.between(7, 13), dice.below(20)],
    ...[dice.pick(['a', 'b']), dice.weighted([1, 3], (weight) => weight)],
  ]);
  expect(results).toEqual([7, 2, true, 9, 4, 'b', 3]);
});

test.each([
  ['2d8=7', /is "2d6", and the script has "2d8=7"/],
  ['2..12=7', /is "2d6"/],
  ['2d6=13', /is "2d6"/],
  ['', /has ended/],
  ['2d6=7, 1 in 2: no', /never made roll 2/],
  ['2d6', /not an entry/],
])('a roll of 2d6 fails the script "%s"', (script, message) => {
  expect(() => underScript(script, (dice) => dice.roll(2, 6))).toThrow(message);
});

test('a fight runs one action under a script', async () => {
  const { hero, act } = await setUp({
    rules: 'nethack-3.6',
    hero: { level: 1, hp: 50 },
    monsters: [{ name: 'newt' }],
  });
  expect(act('19 in 20: yes, 1d2=2')).toEqual(['newt attacked hero bite hit', 'hero hurt 2 newt']);
  expect(hero.hp).toBe(48);
});

import { expect, test } from 'vitest';
import { nethack36, nethack50, readEnchantScroll } from '../../../src/games/nethack/index.ts';
import { underScript } from '../../support/scripted.ts';

// seffects in read.c and chwepon in wield.c, at enchantments that the reference cases do not reach.
// biome-ignore format: a table
test.each([
  ['3.6 has no cap', nethack36, 'long sword', 99, 'uncursed', '2 in 3: no, 1 in 99: yes', 100],
  ['5.0 stops at +99', nethack50, 'long sword', 99, 'uncursed', '2 in 3: no, 1 in 99: yes', 99],
  ['and at -99', nethack50, 'long sword', -99, 'cursed', '2 in 3: no', -99],
  ['a weapon of +8 is sure to gain', nethack36, 'long sword', 8, 'uncursed', '2 in 3: no', 9],
  ['one of +9 is not', nethack36, 'long sword', 9, 'uncursed', '2 in 3: no, 1 in 9: no', 9],
  ["5.0's armour gains at most 11", nethack50, 'helmet', -30, 'uncursed', '1d18=18', -19],
  ['and little once it is high', nethack50, 'helmet', 6, 'uncursed', '1 in 6: yes, 1 in 6: yes', 7],
])('%s', (_, rules, name, bonus, blessing, script, after) => {
  const item = underScript(script, (dice) => readEnchantScroll(dice, rules, { name, bonus }, { blessing }));
  expect(item.bonus).toBe(after);
});

test.each([
  ['1 in 9: yes', false],
  ['1 in 9: no', true],
])('only a scroll that adds something lifts a curse: %s', (roll, cursed) => {
  const sword = { name: 'long sword', bonus: 9, cursed: true };
  expect(underScript(['2 in 3: no', roll], (dice) => readEnchantScroll(dice, nethack36, sword)).cursed).toBe(
    cursed,
  );
});

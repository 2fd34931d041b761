import type { Blessing } from '../../../base/item.ts';
import type { Dice } from '../../../chance/index.ts';
import type { Item } from '../items/item.ts';
import { altered } from '../items/item.ts';
import type { ItemClass } from '../items/records.ts';

/** An item that is still being made, and that nobody else has seen. */
export type NewItem = { -readonly [Key in keyof Item]: Item[Key] };

/** One item in so many is blessed or cursed, where nothing else has settled that. */
// biome-ignore format: a table
const BLESSED_OR_CURSED: Partial<Record<ItemClass, number>> = {
  weapon: 10, armor: 10, amulet: 10, potion: 4, scroll: 4, wand: 17, spellbook: 17,
};

/** The chances in 1,100 of an enchantment above and below 0. */
const ENCHANTED: Partial<Record<ItemClass, { good: number; bad: number }>> = {
  weapon: { good: 100, bad: 100 },
  armor: { good: 101, bad: 90 },
};

export function rollCharges(dice: Dice, { type }: Item): number | undefined {
  return type?.charges && dice.between(Math.min(...type.charges), Math.max(...type.charges));
}

/** Each further point is a third as likely. Follows rne in rnd.c. */
function rollEnchantment(dice: Dice, heroLevel: number): number {
  const most = Math.max(5, Math.trunc(heroLevel / 3));
  let points = 1;
  while (points < most && dice.chance(1, 3)) points++;
  return points;
}

/** A copy of a plain item, with its chance enchantment, curse, count, poison and charges. Follows mksobj in mkobj.c. */
export function rollItem(dice: Dice, plain: Item, heroLevel: number): NewItem {
  const item: NewItem = altered(plain);
  const isWeapon = plain.class === 'weapon';
  const odds = ENCHANTED[plain.class];
  const luck = odds ? dice.below(1_100) : 0;
  const either = (other: Blessing | undefined): Blessing | undefined =>
    dice.chance(1, 2) ? 'blessed' : other;
  if (odds && luck < odds.good) {
    item.enchantment = rollEnchantment(dice, heroLevel);
    item.blessing = either(undefined);
  } else if (odds && luck < odds.good + odds.bad) {
    item.enchantment = -rollEnchantment(dice, heroLevel);
    item.blessing = 'cursed';
  } else {
    const oneIn = BLESSED_OR_CURSED[plain.class];
    if (oneIn && dice.chance(1, oneIn)) item.blessing = either('cursed');
  }
  const weapon = plain.type?.weapon;
  if (isWeapon && plain.type?.stacks && (weapon?.use === 'ammunition' || weapon?.use === 'missile')) {
    item.count = dice.between(6, 11);
    if (dice.chance(1, 100)) item.poisoned = true;
  } else if (plain.class === 'food' && dice.chance(1, 6)) item.count = 2;
  item.charges = rollCharges(dice, plain);
  return item;
}

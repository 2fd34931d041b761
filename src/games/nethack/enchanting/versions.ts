import type { Dice } from '../../../chance/index.ts';
import type { Enchantable } from './item.ts';
import { type EnchantedItem, isSpecial, type ScrollReading, scrollSign } from './item.ts';

export interface Enchanting {
  /** What a scroll adds to armor that survives it. */
  armorGain(dice: Dice, item: EnchantedItem, reading: ScrollReading): number;
  /** No scroll takes an item further from 0 than this. */
  readonly largestBonus: number;
}

export interface EnchantingTables {
  readonly enchantable: readonly Enchantable[];
}

export const enchanting34: Enchanting = { armorGain: usualGain, largestBonus: Infinity };
export const enchanting36: Enchanting = enchanting34;
export const enchanting50: Enchanting = { armorGain: gainByQuality, largestBonus: 99 };

/** What a scroll adds to a weapon, and before 5.0 to armor too. */
export function usualGain(dice: Dice, { bonus }: EnchantedItem, { blessing }: ScrollReading): number {
  if (blessing === 'cursed') return -1;
  if (bonus >= 9) return dice.chance(1, bonus) ? 1 : 0;
  return blessing === 'blessed' ? dice.between(1, 3 - Math.trunc(bonus / 3)) : 1;
}

/** 5.0 does more for plain armor and less for magical. Follows seffect_enchant_armor in read.c. */
export function gainByQuality(dice: Dice, { type, bonus }: EnchantedItem, reading: ScrollReading): number {
  const sign = scrollSign(reading);
  const merits = [isSpecial(type, reading), !type.flags.includes('magical'), reading.blessing === 'blessed'];
  const most = Math.trunc((4 - sign * bonus) / 2) + merits.filter(Boolean).length;
  if (most > 0) return sign * Math.min(dice.between(1, most), 11);
  return bonus > 0 && dice.chance(1, bonus) ? sign : 0;
}

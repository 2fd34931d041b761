import type { Dice } from '../../../chance/index.ts';
import { gainByQuality, usualGain } from './gain.ts';
import type { Enchantable, EnchantedItem, ScrollReading } from './item.ts';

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

import type { Dice } from '../../../chance/index.ts';
import { type Enchantable, type EnchantedItem, isPastLimit, type ScrollReading } from './item.ts';
import type { Enchanting, EnchantingTables } from './versions.ts';
import { usualGain } from './versions.ts';

interface Enchanter {
  readonly tables: EnchantingTables;
  readonly enchanting: Enchanting;
}

/** The item after one scroll, or null if it is destroyed. Follows seffects in read.c. */
export function readEnchantScroll(
  dice: Dice,
  ruleset: Enchanter,
  item: EnchantedItem,
  reading: ScrollReading,
): EnchantedItem | null {
  const enchant = item.type.kind === 'armor' ? enchantArmor : enchantWeapon;
  const after = enchant(dice, ruleset, item, reading);
  if (!after || Math.abs(after.bonus) <= ruleset.enchanting.largestBonus) return after;
  return { ...after, bonus: Math.sign(after.bonus) * ruleset.enchanting.largestBonus };
}

/** Follows chwepon in wield.c. */
function enchantWeapon(
  dice: Dice,
  ruleset: Enchanter,
  item: EnchantedItem,
  reading: ScrollReading,
): EnchantedItem | null {
  const { upgrade, downgrade, flags } = item.type;
  if (reading.blessing === 'cursed') {
    if (downgrade) return { ...item, type: typeNamed(ruleset, downgrade) };
    if (flags.includes('ignoresCursedScroll')) return item;
  } else if (upgrade) {
    return { ...item, type: typeNamed(ruleset, upgrade), cursed: false };
  }
  if (isPastLimit(item, reading) && dice.chance(2, 3)) return null;
  const gain = usualGain(dice, item, reading);
  return { ...item, bonus: item.bonus + gain, cursed: item.cursed && gain <= 0 };
}

function enchantArmor(
  dice: Dice,
  ruleset: Enchanter,
  item: EnchantedItem,
  reading: ScrollReading,
): EnchantedItem | null {
  if (isPastLimit(item, reading) && !dice.chance(1, Math.abs(item.bonus))) return null;
  const gain = ruleset.enchanting.armorGain(dice, item, reading);
  // QUIRK: in 5.0 a cursed scroll can add 0, and then it too turns scales into mail.
  if (item.type.upgrade && gain >= 0) {
    const bonus = item.bonus + (reading.blessing === 'blessed' ? 1 : 0);
    return { type: typeNamed(ruleset, item.type.upgrade), bonus, cursed: false };
  }
  return { ...item, bonus: item.bonus + gain, cursed: reading.blessing === 'cursed' };
}

function typeNamed({ tables }: Enchanter, name: string): Enchantable {
  const type = tables.enchantable.find((item) => item.name === name);
  if (!type) throw new RangeError(`the table of enchantable items lacks '${name}'`);
  return type;
}

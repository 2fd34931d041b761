import type { Dice } from '../../chance/index.ts';
import type { TomeRuleset } from './ruleset.ts';
import type { EnchantStat, Scroll } from './tables.ts';

/** A weapon, a piece of armour or a stack of missiles. What is left out is 0 or false, and `count` is 1. */
export interface Enchantable extends Readonly<Partial<Record<EnchantStat, number>>> {
  readonly count?: number;
  readonly ammo?: boolean;
  readonly artifact?: boolean;
  readonly cursed?: boolean;
  readonly permaCursed?: boolean;
}

/** One attempt to raise one of an item's numbers (`enchant` in spells2.c). Returns the item as it is afterwards. */
export function enchantOnce(
  dice: Dice,
  rules: TomeRuleset,
  item: Enchantable,
  stat: EnchantStat,
): Enchantable {
  if (!dice.outcome((tried) => takes(tried, rules, item, stat))) return item;
  const bonus = (item[stat] ?? 0) + 1;
  const lifted = item.cursed && !item.permaCursed && bonus >= 0 && dice.chance(25, 100);
  return lifted ? { ...item, [stat]: bonus, cursed: false } : { ...item, [stat]: bonus };
}

/** In 1,000. */
function failureAt(rules: TomeRuleset, stat: EnchantStat, bonus: number): number {
  const table = rules.tables.enchantFailure[stat === 'pval' ? 'pval' : 'bonus'];
  return bonus < 0 ? 0 : (table[bonus] ?? 1000);
}

/** The highest that attempts can take a number from `bonus`. */
export function enchantCeiling(rules: TomeRuleset, stat: EnchantStat, bonus: number): number {
  return failureAt(rules, stat, bonus) >= 1000 ? bonus : enchantCeiling(rules, stat, bonus + 1);
}

function takes(dice: Dice, rules: TomeRuleset, item: Enchantable, stat: EnchantStat): boolean {
  const failure = failureAt(rules, stat, item[stat] ?? 0);
  const bulk = (item.count ?? 1) * (item.ammo ? 5 : 100);
  return dice.chance(100, bulk) && !dice.chance(failure, 1000) && (!item.artifact || dice.chance(50, 100));
}

/** Reads a scroll on an item (`do_cmd_read_scroll` in cmd6.c). The caller sees that it is the right kind of item. */
export function readScroll(dice: Dice, rules: TomeRuleset, item: Enchantable, scroll: Scroll): Enchantable {
  let enchanted = item;
  for (const { stat, min, max } of scroll.attempts) {
    for (let left = dice.between(min, max); left > 0; left--)
      enchanted = enchantOnce(dice, rules, enchanted, stat);
  }
  return enchanted;
}

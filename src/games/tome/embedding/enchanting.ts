import * as v from 'valibot';
import { argument, checkDice, checkRuleset, having } from '../../../base/arguments.ts';
import { LIMITS } from '../../../base/limits.ts';
import { find } from '../../../base/names.ts';
import { name, whole, yesOrNo } from '../../../base/schema.ts';
import type { Dice } from '../../../chance/index.ts';
import { type Enchantable, readScroll } from '../enchant.ts';
import type { TomeRuleset } from '../ruleset.ts';

const bonus = v.optional(whole(-1_000, 1_000));
const flag = v.optional(yesOrNo);
const ITEM = having({
  toHit: bonus,
  toDam: bonus,
  toAc: bonus,
  pval: bonus,
  count: v.optional(whole(1, LIMITS.stack)),
  ammo: flag,
  artifact: flag,
  cursed: flag,
  permaCursed: flag,
});

/** The item after one scroll, such as `enchant armour`. Your game sees that it is the right kind of item. */
export function readEnchantScroll<I extends Enchantable>(
  dice: Dice,
  ruleset: TomeRuleset,
  item: I,
  scroll: string,
): I & Enchantable {
  checkDice(dice);
  checkRuleset(ruleset, 'tome');
  const named = find(ruleset.tables.scrolls, argument('scroll', name, scroll), {
    kind: 'scroll',
    path: 'scroll',
  });
  return { ...item, ...readScroll(dice, ruleset, argument('item', ITEM, item), named) };
}

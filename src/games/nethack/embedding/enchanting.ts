import * as v from 'valibot';
import { argument, checkDice, checkRuleset, having } from '../../../base/arguments.ts';
import type { Blessing } from '../../../base/item.ts';
import { find } from '../../../base/names.ts';
import { fields, name, whole, yesOrNo } from '../../../base/schema.ts';
import type { Dice } from '../../../chance/index.ts';
import { blessingFrom, checkHas, roleOf } from '../../hack/index.ts';
import * as items from '../enchanting/item.ts';
import * as scrolls from '../enchanting/scroll.ts';
import type { NetHackRuleset } from '../ruleset.ts';

/** A weapon or a piece of armor: +0 and not cursed, unless given. */
export interface Enchantable {
  readonly name: string;
  readonly bonus?: number;
  readonly cursed?: boolean;
}

/** The item decides which of the two scrolls it is. It is uncursed, and its reader no wizard, unless given. */
export interface Scroll {
  readonly blessing?: Blessing;
  readonly role?: string;
}

const ITEM = having({ name, bonus: v.optional(whole(-127, 127), 0), cursed: v.optional(yesOrNo, false) });
const SCROLL = fields({ blessing: v.optional(name, 'uncursed'), role: v.optional(name) });

function readingFrom(
  ruleset: NetHackRuleset,
  item: Enchantable,
  scroll: Scroll,
): [items.EnchantedItem, items.ScrollReading] {
  checkRuleset(ruleset, 'nethack');
  checkHas(ruleset, ruleset.enchanting, 'enchanting');
  const { bonus, cursed, ...given } = argument('item', ITEM, item);
  const { blessing, role } = argument('scroll', SCROLL, scroll);
  const type = find(ruleset.tables.enchantable, given.name, {
    kind: 'item',
    path: 'item.name',
    rules: ruleset.id,
  });
  return [
    { type, bonus, cursed },
    { blessing: blessingFrom('scroll', blessing as Blessing), role: role && roleOf(ruleset, { role }).name },
  ];
}

/** The item after one scroll of enchant armor or enchant weapon, or null if it is destroyed. */
export function readEnchantScroll(
  dice: Dice,
  ruleset: NetHackRuleset,
  item: Enchantable,
  scroll: Scroll = {},
): Required<Enchantable> | null {
  checkDice(dice);
  const after = scrolls.readEnchantScroll(dice, ruleset, ...readingFrom(ruleset, item, scroll));
  return after && { name: after.type.name, bonus: after.bonus, cursed: after.cursed };
}

/** The furthest enchantment at which the scroll cannot destroy the item: negative for a cursed scroll. */
export function safeLimit(ruleset: NetHackRuleset, item: Enchantable, scroll: Scroll = {}): number {
  const [{ type }, reading] = readingFrom(ruleset, item, scroll);
  return items.safeLimit(type, reading);
}

import { writeItem } from '../../base/item.ts';
import { cursesItself, type Item, newItem, owns, SLOTS, type Slot } from '../../games/hack/index.ts';
import type { Context } from '../question.ts';
import type { Choice, Choices } from './choices.ts';
import type { Goal } from './needs.ts';
import { aidsIn } from './needs.ts';
import { mixesOf, type Outfit, unbeaten } from './search.ts';

/** An item to look for, and the figures of the best loadout that it would allow. */
export interface BestItem {
  readonly item: string;
  readonly failPercent: number;
  readonly protection: number;
}

/** A helm of brilliance does nothing at +0, so it is tried at what scrolls can safely give it. */
const BRILLIANCE = 3;

const itemsByRuleset = new WeakMap<object, readonly Item[]>();

function everyItem({ ruleset, reads }: Pick<Goal, 'ruleset' | 'reads'>): readonly Item[] {
  const items = itemsByRuleset.get(ruleset) ?? [
    ...aidsIn({ ruleset, reads }).filter((aid) => !aid.armor),
    ...ruleset.tables.armor.map((armor) =>
      newItem(armor, { enchantment: armor.enchantmentAddsTo?.includes('int') ? BRILLIANCE : undefined }),
    ),
  ];
  itemsByRuleset.set(ruleset, items);
  return items;
}

const placeOf = (item: Item): Slot => item.armor?.slot ?? 'shield';
const uses = (choice: Choice, item: Item): boolean =>
  choice.wielded === item || choice.worn.some((piece) => piece === item);

/** Nearer to the target; or, as near, better protected. */
function helpsMore(a: Outfit, b: Outfit, target: number): boolean {
  const nearer = Math.max(b.failPercent, target) - Math.max(a.failPercent, target);
  return nearer > 0 || (nearer === 0 && a.protection > b.protection);
}

/** The one item not owned that would help most, or null if none improves on `asOwned`. */
export async function bestItem(
  { ruleset, reads, caster, failure, target }: Goal,
  choices: Choices,
  owned: readonly (readonly Choice[])[],
  asOwned: Outfit,
  context: Context,
): Promise<BestItem | null> {
  const unowned = everyItem({ ruleset, reads }).filter(
    (item) => !owns(caster.gear, item.name) && !cursesItself(item),
  );
  let best: { readonly item?: Item; readonly outfit: Outfit } = { outfit: asOwned };
  for (const [at, slot] of SLOTS.entries()) {
    const spare = caster.gear.carried.filter((item) => placeOf(item) === slot);
    const rivals = unowned.filter((item) => placeOf(item) === slot);
    const tryItem = (item: Item): void => {
      const withItem = choices.at(slot, [...spare, item]).filter((choice) => uses(choice, item));
      const [outfit] = unbeaten(caster, mixesOf(owned.with(at, withItem), choices.wanted), failure, target);
      if (outfit && helpsMore(outfit, best.outfit, target)) best = { item, outfit };
    };
    await context.map(contenders(choices, slot, rivals, spare), tryItem, { done: at, total: SLOTS.length });
  }
  const { failPercent, protection } = best.outfit;
  return best.item ? { item: writeItem(best.item), failPercent, protection } : null;
}

/** The items that nothing of their own sort beats. Two places hold two items, so there each is tried alone. */
function contenders(choices: Choices, slot: Slot, items: readonly Item[], spare: readonly Item[]): Item[] {
  const isAmong = (best: readonly Choice[], item: Item): boolean => best.some((one) => uses(one, item));
  if (slot === 'ring' || slot === 'shield') {
    return items.filter((item) => isAmong(choices.at(slot, [...spare, item]), item));
  }
  const best = choices.at(slot, [...spare, ...items]);
  return items.filter((item) => isAmong(best, item));
}

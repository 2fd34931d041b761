import type { HeroCreature } from '../creature.ts';
import type { Item } from '../items/item.ts';
import { hasCharge } from '../items/wands.ts';

// The hero's items, as a menu and a plan name them.

export function heldItems({ gear: { wielded, carried } }: HeroCreature): readonly Item[] {
  return wielded ? [wielded, ...carried] : carried;
}

/** Without its count, blessing or charges. */
export function plainName({ artifact, type, armor, name }: Item): string {
  return (artifact ?? type ?? armor)?.name ?? name;
}

export function namesOf(items: readonly Item[]): string[] {
  return [...new Set(items.map(plainName))];
}

/** The first of that name that is not spent, or else the first. */
export function itemNamed(items: readonly Item[], name: string): Item | undefined {
  const named = items.filter((item) => plainName(item) === name);
  return named.find(hasCharge) ?? named[0];
}

import { attributeAfter } from '../../../../core/dressing.ts';
import {
  type Belonging,
  type Gear,
  type Piece,
  propertiesFrom,
  protectionOf,
  wears,
} from '../../../../core/gear.ts';
import { ATTRIBUTES } from '../../../../core/hero.ts';
import type { Battle, Fighter } from '../creatures.ts';
import type { CombatRules } from '../rules.ts';

export const MOST_STRENGTH = 18;

/** Steps of wear, from 0 to 3. Burning and rust share one count, and rot and corrosion the other. */
export interface Wear {
  readonly burntOrRusty?: number;
  readonly rottedOrCorroded?: number;
}

/** What follows from the hero's own nature together with the gear. */
export function wearersTraits(
  rules: CombatRules,
  innate: Fighter['innate'],
  gear: Gear,
): Pick<Fighter, 'properties' | 'magicCancellation' | 'veryFast' | 'invisible'> {
  const properties = new Set([...innate.properties, ...propertiesFrom(gear)]);
  return {
    properties,
    magicCancellation: rules.magicCancellation(gear, innate.magicCancellation),
    veryFast: properties.has('speed'),
    invisible: properties.has('invisibility') && !wears(gear, 'mummy wrapping'),
  };
}

function pointsOf({ worn }: Gear): number {
  const lostToWear = ({ armor, burntOrRusty = 0, rottedOrCorroded = 0 }: Piece & Wear): number =>
    Math.min(armor.ac, Math.max(burntOrRusty, rottedOrCorroded));
  return worn.reduce((points, piece) => points + protectionOf(piece) - lostToWear(piece), 0);
}

/** Gives the hero other gear, with the armour class, properties and attributes that go with it. */
export function refit(rules: CombatRules, arena: Battle, gear: Gear): void {
  const { hero } = arena;
  const by = pointsOf(hero.gear) - pointsOf(gear);
  hero.ac += by;
  if (by !== 0) arena.emit?.({ type: 'changed', actor: hero, what: 'armour class', by });
  for (const name of ATTRIBUTES) hero[name] = attributeAfter(name, hero[name], hero.gear.worn, gear.worn);
  hero.str = Math.min(hero.str, MOST_STRENGTH);
  Object.assign(hero, wearersTraits(rules, hero.innate, gear), { gear });
}

/** Puts `changed` in the place of one of the hero's items, or with `undefined` takes it away. */
export function changeItem(
  rules: CombatRules,
  arena: Battle,
  item: Belonging,
  changed: (Belonging & Wear) | undefined,
  change: string,
): void {
  const { hero } = arena;
  const { worn, wielded, carried } = hero.gear;
  const swapped = <T extends Belonging>(items: readonly T[]): T[] =>
    items.flatMap((other) => (other !== item ? [other] : changed ? [changed as T] : []));
  arena.emit?.({ type: 'itemChanged', actor: hero, item: item.name, change });
  refit(rules, arena, {
    worn: swapped(worn),
    wielded: wielded === item ? changed : wielded,
    carried: swapped(carried),
  });
}

export function belongingsOf({ worn, wielded, carried }: Gear): Belonging[] {
  return wielded ? [...worn, wielded, ...carried] : [...worn, ...carried];
}

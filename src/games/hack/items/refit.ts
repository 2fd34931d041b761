import { ATTRIBUTES } from '../../../base/hero.ts';
import type { AnyCreature, Fight, HeroCreature, Monster } from '../creature.ts';
import { hasGear, isMonster } from '../creature.ts';
import type { FamilyRules } from '../fight/rules.ts';
import { attributeAfter, strengthAfter } from './dressing.ts';
import { type Gear, propertiesFrom, protectionOf, wornWith } from './gear.ts';
import type { Item } from './item.ts';
import { altered } from './item.ts';

/** What follows from the hero's own nature together with the gear. */
export function wearersTraits(
  rules: Pick<FamilyRules, 'magicCancellation'>,
  innate: HeroCreature['innate'],
  gear: Gear,
): Pick<HeroCreature, 'properties' | 'magicCancellation' | 'veryFast' | 'invisible'> {
  const properties = new Set([...innate.properties, ...propertiesFrom(gear)]);
  return {
    properties,
    magicCancellation: rules.magicCancellation(gear, innate.magicCancellation),
    veryFast: properties.has('speed'),
    invisible: properties.has('invisibility') && !wornWith(gear, 'blocks invisibility'),
  };
}

export function pointsOf({ worn }: Gear): number {
  return worn.reduce((points, piece) => points + protectionOf(piece), 0);
}

/** Gives a creature other gear, with the armour class, properties and attributes that go with it. */
export function refit(fight: Fight, owner: AnyCreature, gear: Gear): void {
  const by = pointsOf(owner.gear) - pointsOf(gear);
  owner.ac += by;
  if (by !== 0) fight.emit?.({ type: 'changed', actor: owner, what: 'armour class', by });
  if (isMonster(owner)) fight.rules.confer(owner, gear);
  else {
    for (const name of ATTRIBUTES)
      if (name !== 'str') owner[name] = attributeAfter(name, owner[name], owner.gear.worn, gear.worn);
    Object.assign(owner, strengthAfter(owner, owner.gear.worn, gear.worn));
    Object.assign(owner, wearersTraits(fight.rules, owner.innate, gear));
  }
  owner.gear = gear;
}

/** The gear that a monster comes with. */
export function equip(rules: Pick<FamilyRules, 'confer'>, monster: Monster, gear: Gear): void {
  monster.ac -= pointsOf(gear);
  rules.confer(monster, gear);
  monster.gear = gear;
  monster.changesWeapons = gear.wielded !== undefined;
}

/** The figure under which a change to one of the hero's items counts, if it is for the worse. */
function harmDone(item: Item, changed: Item | undefined): string | undefined {
  if (!changed || (changed.count ?? 1) < (item.count ?? 1)) return 'gearDestroyed';
  if (changed.blessing === 'cursed' && item.blessing !== 'cursed') return 'gearCursed';
  const worth = ({ enchantment = 0, burntOrRusty = 0, rottedOrCorroded = 0 }: Item): number =>
    enchantment - burntOrRusty - rottedOrCorroded;
  return worth(changed) < worth(item) || changed.name !== item.name ? 'gearDamaged' : undefined;
}

/** Puts `changed` in the place of one of a creature's items, or with `undefined` destroys it. */
export function changeItem(
  fight: Fight,
  owner: AnyCreature,
  item: Item,
  changed: Item | undefined,
  change: string,
): void {
  const harm = isMonster(owner) ? undefined : harmDone(item, changed);
  if (harm) fight.countAffliction(harm);
  replaceItem(fight, owner, item, changed, change);
}

/** For an item that is spent, dropped or stolen, and so not counted as destroyed. */
export function takeAway(fight: Fight, owner: AnyCreature, item: Item, change: string): void {
  replaceItem(fight, owner, item, undefined, change);
}

/** From the body or the hand to the pack. */
export function takeOff(fight: Fight, owner: AnyCreature, item: Item): void {
  const { worn, wielded, carried } = owner.gear;
  fight.emit?.({ type: 'itemChanged', actor: owner, item: item.name, change: 'taken off' });
  refit(fight, owner, {
    worn: worn.filter((piece) => piece !== item),
    wielded: wielded === item ? undefined : wielded,
    carried: [item, ...carried],
  });
}

function replaceItem(
  fight: Fight,
  owner: AnyCreature,
  item: Item,
  changed: Item | undefined,
  change: string,
): void {
  const { worn, wielded, carried } = owner.gear;
  const swapped = <T extends Item>(items: readonly T[]): T[] =>
    items.flatMap((other) => (other !== item ? [other] : changed ? [changed as T] : []));
  fight.emit?.({ type: 'itemChanged', actor: owner, item: item.name, change });
  refit(fight, owner, {
    worn: swapped(worn),
    wielded: wielded === item ? changed : wielded,
    carried: swapped(carried),
  });
}

export function itemsOf({ worn, wielded, carried }: Gear): Item[] {
  return wielded ? [...worn, wielded, ...carried] : [...worn, ...carried];
}

/** Whether the setting lets a creature's items be harmed. A monster that has none is spared the dice. */
export function hasItemsAtRisk(fight: Fight, owner: AnyCreature): boolean {
  return isMonster(owner) ? hasGear(owner) : fight.setting.gear;
}

/** Follows mergable in invent.c. */
export function stacksWith(one: Item, other: Item): boolean {
  if (one.name !== other.name || !(one.type?.stacks || one.class === 'potion' || one.class === 'scroll'))
    return false;
  return (
    one.blessing === other.blessing &&
    one.poisoned === other.poisoned &&
    one.enchantment === other.enchantment &&
    !one.artifact
  );
}

export function stacked(one: Item, other: Item): Item {
  return altered(one, { count: (one.count ?? 1) + (other.count ?? 1) });
}

/** Puts an item in a creature's pack, the newest first. What it grants when carried is left to `refit`. */
export function give(owner: AnyCreature, item: Item): void {
  const { worn, wielded, carried } = owner.gear;
  const like = carried.find((other) => stacksWith(other, item));
  const pack = like
    ? carried.map((other) => (other === like ? stacked(like, item) : other))
    : [item, ...carried];
  owner.gear = { worn, wielded, carried: pack };
}

/** A stack of which so many are `left`, if any are. */
export function restOf(item: Item, left: number): Item | undefined {
  return left > 0 ? altered(item, { count: left > 1 ? left : undefined }) : undefined;
}

/** Takes one of a wielded or carried stack from its owner, so many `times`, and returns one. */
export function takeOne(owner: AnyCreature, item: Item, times = 1): Item {
  const { worn, wielded, carried } = owner.gear;
  const { count = 1 } = item;
  const rest = restOf(item, count - times);
  owner.gear =
    wielded === item
      ? { worn, wielded: rest, carried }
      : { worn, wielded, carried: carried.flatMap((other) => (other !== item ? other : (rest ?? []))) };
  return count > 1 ? altered(item, { count: undefined }) : item;
}

/** Puts `changed` in the place of a wielded or carried item, quietly. It must grant what the old one did. */
export function swapItem(owner: AnyCreature, item: Item, changed: Item): void {
  const { worn, wielded, carried } = owner.gear;
  const swap = (other: Item): Item => (other === item ? changed : other);
  owner.gear = { worn, wielded: wielded && swap(wielded), carried: carried.map(swap) };
}

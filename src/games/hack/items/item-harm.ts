import type { AnyCreature, Fight } from '../creature.ts';
import { rayReaches } from '../effects/rays.ts';
import type { Item } from './item.ts';
import { isProofAgainst } from './item.ts';
import type { ItemClass } from './records.ts';
import { changeItem, itemsOf, restOf } from './refit.ts';
import { breatheVapour } from './vapours.ts';

export const RESISTANCE = {
  fire: 'fire resistance',
  cold: 'cold resistance',
  shock: 'shock resistance',
} as const;
export type Element = keyof typeof RESISTANCE;

export function isElement(effect: string): effect is Element {
  return effect === 'fire' || effect === 'cold' || effect === 'shock';
}

/** The classes that each element ruins, with the sides of the die of damage that a ruined item deals. */
const AT_RISK: Readonly<Record<Element, Partial<Record<ItemClass, number>>>> = {
  fire: { scroll: 1, potion: 6, spellbook: 1 },
  cold: { potion: 4 },
  shock: { wand: 10, ring: 0 },
};
const LARGEST_STACK = 1_000;
const RUINED: Readonly<Record<Element, string>> = {
  fire: 'burnt up',
  cold: 'frozen and shattered',
  shock: 'blown apart',
};

/** An element reaches these classes of items. `strength` is its damage before any resistance. */
export function ruinItems(
  fight: Fight,
  owner: AnyCreature,
  element: Element,
  strength: number,
  classes = Object.keys(AT_RISK[element]) as readonly ItemClass[],
): void {
  const reached = itemsOf(owner.gear).filter(
    (item) => classes.includes(item.class) && !isProofAgainst(item, element),
  );
  fight.rules.ruinReached(fight, owner, reached, element, strength);
}

/** Each of a stack is destroyed one time in three. Gives the damage to the owner. Follows destroy_item in zap.c. */
export function ruinStack(fight: Fight, owner: AnyCreature, item: Item, element: Element): number {
  const { dice } = fight;
  const { class: kind, count = 1 } = item;
  let left = count;
  // A stack that nobody could lift is not worth a die for each.
  if (count > LARGEST_STACK) left -= Math.round(count / 3);
  else for (let tried = 0; tried < count; tried++) if (dice.chance(1, 3)) left--;
  if (left === count) return 0;
  changeItem(fight, owner, item, restOf(item, left), RUINED[element]);
  if (element === 'fire' && kind === 'potion' && owner === fight.hero) breatheVapour(fight, item);
  if (kind !== 'potion' && owner.properties.has(RESISTANCE[element])) return 0;
  return dice.roll(1, AT_RISK[element][kind] ?? 0);
}

/** However many of the stack are ruined, they hurt as one. */
export function riskItem(fight: Fight, owner: AnyCreature, item: Item, element: Element): void {
  const damage = owner.gone ? 0 : ruinStack(fight, owner, item, element);
  if (damage > 0) fight.hurt(owner, damage, `a ruined ${item.class}`);
}

function ruinByChance(
  fight: Fight,
  owner: AnyCreature,
  element: Element,
  strength: number,
  reaches: (kind?: ItemClass) => boolean,
): void {
  const classes = fight.rules.classesReached(Object.keys(AT_RISK[element]) as ItemClass[], reaches);
  if (classes.length > 0) ruinItems(fight, owner, element, strength, classes);
}

/** `level` is the attacker's. Follows hitmu in mhitu.c. */
export function ruinByBlow(
  fight: Fight,
  owner: AnyCreature,
  element: Element,
  level: number,
  strength: number,
): void {
  ruinByChance(fight, owner, element, strength, (kind) =>
    fight.dice.chance(level, kind === 'spellbook' ? 25 : 20),
  );
}

/** Follows zhitu and zhitm in zap.c. */
export function ruinByRay(fight: Fight, owner: AnyCreature, element: Element, strength: number): void {
  if (element === 'fire' && !fight.rules.burnArmor(fight, owner)) return;
  ruinByChance(fight, owner, element, strength, (kind) => rayReaches(fight.dice, kind));
}

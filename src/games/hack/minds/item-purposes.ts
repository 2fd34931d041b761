import type { Monster } from '../creature.ts';
import { hasFlag } from '../creature.ts';
import type { RayKind } from '../effects/rays.ts';
import { isAimed, isInvented } from '../invented/deeds.ts';
import type { Item } from '../items/item.ts';
import type { ItemClass, ItemEffect, ItemType } from '../items/records.ts';
import type { Species } from '../species.ts';

// What monsters use items for, and in what order of preference. Follows find_defensive, find_misc and find_offensive
// in muse.c.

/** An item's place among those that serve one end, from 0 for the first choice. Infinity if it does not serve. */
export type Purpose = (item: Item) => number;

type Service = ItemEffect | RayKind | 'invented harm';

/** What a monster takes an item for. A pack's own passes for the stock item that it is most like. */
export function serviceOf(type: ItemType | undefined): Service | undefined {
  if (!isInvented(type)) return type?.ray ?? type?.effect;
  if (isAimed(type)) return 'invented harm';
  if (type.does.some(({ heal }) => heal !== undefined)) return 'extra healing';
  return type.does.some(({ summon }) => summon) ? 'create monster' : undefined;
}

function preferring(...order: readonly (readonly [ItemClass, Service])[]): Purpose {
  const ranks = new Map<string, Partial<Record<ItemClass, number>>>();
  for (const [rank, [kind, does]] of order.entries()) ranks.set(does, { ...ranks.get(does), [kind]: rank });
  return ({ type }) => {
    const does = serviceOf(type);
    return (type && does ? ranks.get(does)?.[type.class] : undefined) ?? Infinity;
  };
}

// biome-ignore format: a table
export const defenceRank: Purpose = preferring(
  ['wand', 'digging'], ['wand', 'teleportation'], ['scroll', 'teleportation'],
  ['potion', 'full healing'], ['potion', 'sickness'], ['potion', 'extra healing'],
  ['wand', 'create monster'], ['potion', 'healing'], ['scroll', 'create monster'],
  // Only a pack has these.
  ['wand', 'extra healing'], ['potion', 'create monster'],
);

// biome-ignore format: a table
export const boostRank: Purpose = preferring(
  ['potion', 'gain level'], ['weapon', 'disarming'], ['wand', 'invisibility'], ['potion', 'invisibility'],
  ['wand', 'speed'], ['potion', 'speed'], ['wand', 'polymorph'], ['potion', 'polymorph'],
);

// biome-ignore format: a table
export const attackRank: Purpose = preferring(
  ['wand', 'death'], ['wand', 'sleep'], ['wand', 'fire'], ['tool', 'fire'], ['wand', 'cold'], ['tool', 'cold'],
  ['wand', 'shock'], ['wand', 'magic missile'],
  // Only a pack has these.
  ['wand', 'disintegration'], ['wand', 'poison strength'], ['wand', 'acid'], ['wand', 'invented harm'],
  ['wand', 'undead turning'], ['wand', 'striking'], ['wand', 'teleportation'],
  ['potion', 'paralysis'], ['potion', 'blindness'], ['potion', 'confusion'], ['potion', 'sleep'], ['potion', 'acid'],
  ['potion', 'invented harm'], ['scroll', 'earth'], ['tool', 'flash'],
);

/** Whether a monster that has this wand, potion, scroll, tool or whip can put it to a use that is modelled. */
export function isUsedByMonsters(item: Item): boolean {
  const effect = item.type?.effect;
  if (effect === 'cure' || effect === 'reveille') return true;
  if (effect === 'undead turning') return false;
  return Math.min(defenceRank(item), boostRank(item), attackRank(item)) < Infinity;
}

export function usesItems(species: Species): boolean {
  return !hasFlag(species, 'animal') && !hasFlag(species, 'mindless');
}

function doesAnything(item: Item | undefined): boolean {
  return serviceOf(item?.type) !== undefined;
}

/** A quick first look, which spares most monsters all the rest. */
export function hasUsableItem({ gear }: Monster): boolean {
  return doesAnything(gear.wielded) || gear.carried.some(doesAnything);
}

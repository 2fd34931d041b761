import { distance, inLine } from '../../../engine/geometry.ts';
import type { Fight, Monster } from '../creature.ts';
import { guessOf, hasTrait } from '../creature.ts';
import type { FloorItem } from '../fight/level.ts';
import { itemsAt, takeUp } from '../fight/level.ts';
import type { Item } from '../items/item.ts';
import type { ItemClass } from '../items/records.ts';
import { itemsOf } from '../items/refit.ts';
import type { Species } from '../species.ts';
import type { Approach } from './moving.ts';
import { hasUseFor } from './using-items.ts';

// What a monster goes out of its way for. Follows m_move in monmove.c, and mpickstuff and can_carry in mon.c.

export const SEARCH_RADIUS = 5;
const HUMAN = { load: 1_000, weight: 1_450 };
/** What an item weighs where its record does not say. */
const SMALL_WEIGHT = 10;

const PRACTICAL: readonly ItemClass[] = ['weapon', 'armor', 'gem', 'food'];
const MAGICAL: readonly ItemClass[] = ['amulet', 'potion', 'scroll', 'wand', 'ring', 'spellbook'];

function weightOf({ armor, type, count = 1 }: Item): number {
  return count * (armor?.weight ?? type?.weight ?? SMALL_WEIGHT);
}

/** Follows max_mon_load in mon.c. */
function mostLoad(species: Species): number {
  const { weight = HUMAN.weight } = species;
  const byWeight = Math.trunc((HUMAN.load * (weight || HUMAN.weight)) / HUMAN.weight);
  return Math.max(1, hasTrait(species, 'strong') ? Math.max(HUMAN.load, byWeight) : byWeight >> 1);
}

export function wants(monster: Monster, item: Item): boolean {
  const { species } = monster;
  const isBoulder = (one: Item): boolean => one.type?.name === 'boulder';
  const load = itemsOf(monster.gear).reduce((sum, own) => sum + (isBoulder(own) ? 0 : weightOf(own)), 0);
  const likes = (trait: string, percent: number): boolean =>
    hasTrait(species, trait) && 100 * load < percent * mostLoad(species);
  if (isBoulder(item)) return likes('throwsBoulders', 50);
  if (monster.side !== 'hostile' || hasTrait(species, 'takesNothing')) return false;
  if (item.type?.material === 'silver' && hasTrait(species, 'hatesSilver')) return false;
  return (
    load + weightOf(item) <= mostLoad(species) &&
    ((PRACTICAL.includes(item.class) && likes('likesObjects', 75)) ||
      (100 * load < 75 * mostLoad(species) && hasUseFor(monster, item)) ||
      (MAGICAL.includes(item.class) && likes('likesMagic', 85)) ||
      (item.class === 'gem' && item.type?.material !== 'mineral' && likes('likesGems', 85)))
  );
}

/** One that is making for the hero along a line, within a throw, has no eye for items. */
export function looksForItems({ hero }: Fight, monster: Monster, approach: Approach): boolean {
  const isLinedUp = inLine(monster, hero) && distance(monster, hero) <= Math.min(7, (hero.str >> 1) + 1);
  return approach !== 'toward' || !isLinedUp;
}

export function searchRadius(monster: Monster): number {
  if (monster.side !== 'hostile') return SEARCH_RADIUS;
  if (hasTrait(monster.species, 'mercenary')) return 1;
  return SEARCH_RADIUS - Number(distance(monster, guessOf(monster)) < SEARCH_RADIUS);
}

export function nearestWanted(fight: Fight, monster: Monster): FloorItem | undefined {
  let radius = searchRadius(monster);
  let nearest: FloorItem | undefined;
  for (const lying of fight.level.items) {
    if (distance(monster, lying) > radius || lying.item.type?.name === 'rock' || !wants(monster, lying.item))
      continue;
    radius = distance(monster, lying);
    nearest = lying;
  }
  return nearest;
}

/** True if it took something from its square. */
export function pickUp(fight: Fight, monster: Monster): boolean {
  const lying =
    fight.level.items.length > 0 && itemsAt(fight, monster).find(({ item }) => wants(monster, item));
  if (!lying) return false;
  takeUp(fight, monster, lying);
  fight.rules.afterPickUp(fight, monster);
  return true;
}

import type { Dice } from '../../../../chance/index.ts';
import type { Birth, Element, Item, NewItem } from '../../../hack/index.ts';
import { drainLevel, isExpendable, isWeapon } from '../../../hack/index.ts';
import { type Fight, has } from '../creatures.ts';
import { resistanceTo } from './resistances.ts';

// The random properties of weapons, as far as they bear on a blow. Follows assign_oprops in mkobj.c, and spec_dbon and
// artifact_hit in artifact.c.

type Brand = Element | 'drain' | 'nasty' | 'mercy' | 'detonation';

interface Branded {
  brand?: Brand | undefined;
}

const ON_ANY: readonly Brand[] = ['fire', 'cold', 'shock', 'drain'];
const ON_MISSILES: readonly Brand[] = [...ON_ANY, 'detonation'];
const ON_WEAPONS: readonly Brand[] = [...ON_ANY, 'nasty', 'mercy'];
/** With those that change no blow, such as stealth. */
const WEAPON_PROPERTIES = 14;

export function brand(dice: Dice, item: NewItem & Branded, { hero }: Birth): void {
  if (!isWeapon(item) || item.artifact || !dice.chance((hero.depth >> 1) + 1, 100)) return;
  const drawn = isExpendable(item) ? dice.pick(ON_MISSILES) : ON_WEAPONS[dice.below(WEAPON_PROPERTIES)];
  if (drawn) item.brand = drawn;
}

export function brandOf(item: Item | undefined): Brand | undefined {
  return (item as Branded | undefined)?.brand;
}

/** What a brand adds to a hit on the hero. One that drains takes a level at once. */
export function brandDamage(fight: Fight, weapon: Item): number {
  const { hero, dice } = fight;
  const brand = brandOf(weapon);
  if (brand === 'nasty') return dice.roll(2, 6);
  if (brand === 'drain' && !has(hero, 'drain resistance')) drainLevel(fight);
  if (brand !== 'fire' && brand !== 'cold' && brand !== 'shock') return 0;
  const resistance = resistanceTo(hero, brand);
  return resistance === 'whole' ? 0 : dice.roll(1, resistance ? 3 : 6);
}

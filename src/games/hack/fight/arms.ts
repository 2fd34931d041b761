import type { Dice } from '../../../chance/index.ts';
import type { Fight, HeroCreature, Monster } from '../creature.ts';
import { poison, TIPPED } from '../effects/afflictions.ts';
import type { Item } from '../items/item.ts';

/** Where versions differ over monsters' weapons and missiles. */
export interface Arms {
  /** The kind of weapon that it takes up before any on the common list. */
  favouriteWeapon(monster: Monster, hero: HeroCreature): string | undefined;
  /** Whether a monster throws this on a cord, and pulls it back. */
  isTethered(item: Item): boolean;
  /** What a thrower's race and bow add to a missile. */
  archery(monster: Monster, missile: Item): { readonly toHit: number; readonly damage: number };
  /** What reaches the hero of the damage of a missile or a polearm's thrust. */
  softenMissile(hero: HeroCreature, damage: number): number;
  /** What a missile or a polearm's thrust does to the hero besides its damage. */
  afterMissile(fight: Fight, monster: Monster, missile: Item, hit: boolean): void;
  /** Whether a monster spends an attack on putting one weapon away for another. */
  readonly changingTakesTime: boolean;
  /** Whether it would take up a polearm, at this squared distance from the hero. */
  readiesPolearm(fight: Fight, monster: Monster, away: number): boolean;
  heroCatches(fight: Fight, item: Item): boolean;
  /** Whether a monster's missile is lost on hitting. */
  breaksOnHit(dice: Dice, missile: Item): boolean;
  /** Whether a stone is hard enough to outlast a hit that would break it. */
  outlastsHit(dice: Dice, missile: Item): boolean;
  /** Whether the hero fires one more from this launcher. */
  firesFaster(hero: HeroCreature, launcher: Item): boolean;
  /** Whether a weapon in hand poisons the hero, given the roll that hit. */
  poisonsInMelee(weapon: Item, roll: number): boolean;
}

/** An arrow, a bolt, a dart, a stone or the like. */
export function isExpendable({ type }: Item): boolean {
  const weapon = type?.weapon;
  return weapon?.use === 'ammunition' || (weapon?.use === 'missile' && weapon.skill !== 'boomerang');
}

/** Whether a hit would break it, by its enchantment and wear. Follows thitmonst in dothrow.c. */
export function givesWay(dice: Dice, missile: Item): boolean {
  const { type, enchantment = 0, burntOrRusty = 0, rottedOrCorroded = 0 } = missile;
  if (!isExpendable(missile) || type?.name === 'luckstone' || type?.name === 'loadstone') return false;
  const frailty = 3 + Math.max(burntOrRusty, rottedOrCorroded) - enchantment;
  return frailty > 1 ? dice.chance(frailty - 1, frailty) : dice.chance(1, 4);
}

const POLEARM_READIED_SQUARED = 13;
const NO_BONUS = { toHit: 0, damage: 0 };

export const ARMS_3_6: Arms = {
  favouriteWeapon: ({ species }) => (species.traits?.includes('giant') ? 'club' : undefined),
  isTethered: () => false,
  // QUIRK: m_throw means to favour elves' arrows, but tests for the bow's skill and not the arrow's.
  archery: () => NO_BONUS,
  softenMissile: (_hero, damage) => damage,
  afterMissile(fight, _monster, { poisoned }, hit) {
    if (hit && poisoned) poison(fight, 'str', 30, TIPPED);
  },
  changingTakesTime: true,
  readiesPolearm: ({ board, hero }, monster, away) =>
    away <= POLEARM_READIED_SQUARED && board.hasLine(monster, hero),
  heroCatches: () => false,
  breaksOnHit: (dice, missile) =>
    isExpendable(missile) &&
    (missile.class === 'weapon' || missile.type?.name === 'rock') &&
    dice.chance(2, 3),
  outlastsHit: () => false,
  firesFaster: () => false,
  poisonsInMelee: () => false,
};

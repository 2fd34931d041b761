import { turnsLeft } from '../../../../engine/actor.ts';
import type { Point } from '../../../../engine/geometry.ts';
import type { Blow, Item } from '../../../hack/index.ts';
import { effectiveAc, getsThrough, hasPower } from '../../../hack/index.ts';
import type { Fight, Monster } from '../creatures.ts';

/** Where FIQHack's versions differ in a monster's attacks. */
export interface MeleeRules {
  /** Whether fire, cold, shock, sleep, poison or slowness takes effect, with a further chance of 1 in `oneIn`. */
  takesEffect(blow: Blow, oneIn?: number): boolean;
  /** What armour class leaves of a blow. `rolledAc` is what it counted for in the roll to hit. */
  soften(fight: Fight, damage: number, rolledAc: number, effect: string): number;
  /** What a weapon's enchantment adds to its damage beyond itself. */
  leverage(weapon: Item): number;
  /** After a blow has landed on a hero who is asleep. */
  stir(fight: Fight): void;
  /** Whether a gulp of this effect brings the hero's release nearer. */
  tires(effect: string): boolean;
  /** Where a demon's helpers appear. */
  gateOf(fight: Fight, demon: Monster): Point;
}

/** Armour class does nothing against these. Follows damage in mhitm.c. */
// biome-ignore format: like effects share a line
const PIERCING = [
  'fire', 'cold', 'shock', 'acid', 'sleep', 'magic missile',
  'poison strength', 'poison dexterity', 'poison constitution',
];

export const MELEE_4_3_0: MeleeRules = {
  takesEffect: getsThrough,
  soften: ({ hero, dice }, damage, _rolledAc, effect) =>
    hero.ac >= 0 || PIERCING.includes(effect) ? damage : Math.max(1, damage + effectiveAc(hero.ac, dice)),
  leverage: () => 0,
  // QUIRK: a sleep that is longer than the game has lasted is not broken. A fight is taken to be far past that.
  stir(fight) {
    if (fight.dice.chance(1, 10)) fight.setTimer(fight.hero, 'asleep', 0);
  },
  tires: () => true,
  gateOf: ({ hero }) => hero,
};

export const MELEE_DEV: MeleeRules = {
  takesEffect: ({ fight, monster }, oneIn = 1) => !monster.cancelled && fight.dice.chance(1, oneIn),
  soften({ dice }, damage, rolledAc, effect) {
    const isSpared = rolledAc >= -10 || PIERCING.includes(effect) || effect === 'steal amulet';
    return isSpared ? damage : Math.max(1, damage + effectiveAc(rolledAc + 10, dice));
  },
  leverage: (weapon) =>
    hasPower(weapon, 'two-handed') ? Math.trunc((3 * (weapon.enchantment ?? 0)) / 5) : 0,
  stir(fight) {
    fight.setTimer(
      fight.hero,
      'asleep',
      Math.max(0, turnsLeft(fight.hero, 'asleep') - fight.dice.roll(1, 5)),
    );
  },
  tires: (effect) => effect === 'digest',
  gateOf: (_fight, demon) => demon,
};

import type { Attribute } from '../../../../base/hero.ts';
import type { Dice } from '../../../../chance/index.ts';

// What the spells that harm nobody give. FIQHack keeps these as they are.

const LONG_DETECTION = 300;
const MOST_CHARGES = 40;
const GAME_ORDER: readonly Attribute[] = ['str', 'int', 'wis', 'dex', 'con', 'cha'];

/** The points that protection adds to those `held`, given the armour class without them (spell.c, cast_protection). */
export function protectionGain(level: number, bareAc: number, held: number): number {
  const binaryDigits = 32 - Math.clz32(Math.max(level, 1));
  return binaryDigits - Math.trunc(held / (4 - Math.min(3, Math.trunc((10 - bareAc) / 10))));
}

/** Follows peffects in potion.c. */
export function levitationTurns(dice: Dice, isSkilled: boolean): number {
  return isSkilled ? dice.between(250, 299) : dice.between(10, 149);
}

/** What a skilled detect monsters adds to the turns that are left (potion.c, peffects). */
export function detectionTurns(dice: Dice, left: number): number {
  return left >= LONG_DETECTION ? 1 : dice.between(21, 60);
}

/** The hits that confuse monster adds to those `held`. `usual` is the unskilled draw (read.c, seffects). */
export function confusingBlows(
  dice: Dice,
  held: number,
  isSkilled: boolean,
  usual: (dice: Dice) => number,
): number {
  if (held >= MOST_CHARGES) return 1;
  return isSkilled ? dice.between(2, 9) : usual(dice);
}

/** The first that is lowered, from a random start; or for the skilled, all (potion.c, peffects). */
export function attributesRestored(
  dice: Dice,
  isSkilled: boolean,
  isLowered: (name: Attribute) => boolean,
): Attribute[] {
  const first = dice.below(GAME_ORDER.length);
  const lowered = [...GAME_ORDER.slice(first), ...GAME_ORDER.slice(0, first)].filter(isLowered);
  return isSkilled ? lowered : lowered.slice(0, 1);
}

/** The square of the longest jump (apply.c, jump). */
export function leapSquared(rank: number): number {
  return 9 + 3 * rank;
}

import type { Dice } from '../../../chance/index.ts';
import type { Property } from '../../../core/property.ts';

/** What differs between versions in the hero's spells (spelleffects in spell.c, and what it calls). */
export interface HeroSpells {
  /** A cold ray's damage, given the extra that the fire resistant take and the caster's bonus for Int. */
  coldRay(damage: number, extra: number, withBonus: (damage: number) => number): number;
  /** The charges of confuse monster, below skilled. */
  confusingCharges(dice: Dice): number;
  invisibleTurns(dice: Dice): number;
  /** The energy lost by trying a forgotten spell of this cost. */
  forgottenDrain(dice: Dice, cost: number): number;
  /** Rereading a book helps once its spell has at most this many turns left. */
  readonly rereadAt: number;
  /** What worn magical breathing adds to the most energy regained at a time. */
  readonly breathingEnergy: number;
  /** Whether one can cast with a cursed quarterstaff stuck to both hands. */
  readonly castsWithStuckStaff: boolean;
  /** Whether knock ends at the first monster, and throws a small one back. */
  readonly knocksBack: boolean;
  /** Whether digging out of a unique monster leaves it half its hit points, rather than 1. */
  readonly sparesUniqueEngulfer: boolean;
  /** Besides the Riders, a monster with one of these comes to the hero when teleported. */
  readonly steersTeleport: readonly Property[];
  /** How much harder than the level allows a familiar may be, for each rank from unskilled. */
  readonly familiarPerRank: number;
}

export const heroSpells36: HeroSpells = {
  coldRay: (damage, extra, withBonus) => withBonus(damage + extra),
  confusingCharges: () => 1,
  invisibleTurns: (dice) => dice.between(31, 45),
  forgottenDrain: () => 0,
  rereadAt: 2_000,
  breathingEnergy: 0,
  castsWithStuckStaff: false,
  knocksBack: false,
  sparesUniqueEngulfer: false,
  steersTeleport: [],
  familiarPerRank: 0,
};

export const heroSpells50: HeroSpells = {
  coldRay: (damage, extra, withBonus) => withBonus(damage) + extra,
  confusingCharges: (dice) => dice.between(1, 2),
  invisibleTurns: (dice) => dice.roll(6, 100) + 100,
  forgottenDrain: (dice, cost) => dice.roll(1, cost),
  rereadAt: Infinity,
  breathingEnergy: 2,
  castsWithStuckStaff: true,
  knocksBack: true,
  sparesUniqueEngulfer: true,
  steersTeleport: ['teleport control'],
  familiarPerRank: 3,
};

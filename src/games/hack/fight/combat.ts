import type { Dice } from '../../../chance/index.ts';
import type { HeroCreature } from '../creature.ts';
import { RAY_BOUNCE } from '../effects/shapes.ts';
import { type BlowRules, blows36 } from '../melee/blow-rules.ts';
import type { Property } from '../property.ts';
import { hpGain } from '../roles.ts';
import type { Species } from '../species.ts';

/** The figures in which versions differ in a fight. Steps that differ are in `Steps`. */
export interface Combat {
  readonly blows: BlowRules;
  /** Hit points that the hero regains on this turn (allmain.c, regen_hp). */
  healing(hero: HeroCreature, turn: number, dice: Dice): number;
  /** Whether a blow passes so much magic cancellation, and then a chance of 1 in `oneIn` (mhitu.c, hitmu). */
  passes(dice: Dice, cancellation: number, oneIn: number): boolean;
  /** What the hero gained in hit points on leaving the present level (attrib.c, newhp). */
  hpGain(dice: Dice, hero: HeroCreature): number;
  /** The speed of a slowed monster (mon.c, mcalcmove). */
  slowed(speed: number): number;
  /** The least that a drained level leaves of the maximum hit points, for the level now reached (exper.c, losexp). */
  leastMaxHp(level: number, maxHp: number): number;
  /** The least maximum that life saving leaves, and then the hit points (end.c, savelife). */
  savedMaxHp(level: number): number;
  savedHp(hero: HeroCreature): number;
  /** What life saving leaves a hero who had under 500 of nutrition, and the turns for which it leaves them helpless. */
  readonly savedNutrition: number;
  readonly savedTurnsLost: number;
  /** What a drain of energy comes to, and what a shortfall takes from the maximum (trap.c, drain_en). */
  energyDrained(dice: Dice, hero: HeroCreature, amount: number): number;
  maxEnergyDrained(dice: Dice, shortfall: number): number;
  /** The effects of blows that do nothing at all to a monster (mhitm.c, mdamagem). */
  readonly harmlessToMonsters: readonly string[];
  /** What Luck adds to the hero's roll to hit (uhitm.c, find_roll_to_hit). */
  luckToHit(luck: number): number;
  /** The gulps in which a monster of this level digests the hero (mhitu.c, gulpmu). */
  gulpsToDigest(dice: Dice, hero: HeroCreature, level: number): number;
  /** The hit points that digging out of an engulfer takes from it. */
  digsOut(species: Species, hp: number): number;
  /** Besides the Riders, a monster with one of these comes to the hero when teleported. */
  readonly steersTeleport: readonly Property[];
  /** A demon calls another on one action in this many. */
  readonly gateOneIn: number;
  /** The cooldown after a breath is drawn from this range. */
  readonly breathRest: readonly [number, number];
  /** A monster's hit points from so many dice (makemon.c, newmonhp). */
  hitDice(dice: Dice, count: number, sides: number): number;
  /** The most that one summon monsters brings. */
  readonly mostNasties: number;
  /** The sides of the die for the cooldown with which each arrives. */
  readonly nastyRest: number;
  /** The symbols of a summoner and of a nasty that it never brings. */
  readonly barredNasties: readonly string[];
  /** A ray that strikes a room's wall aslant comes straight back one time in this many. */
  readonly rayBounce: number;
  /** What Gehennom adds to the frequency of a species that resists fire (makemon.c, temperature_shift). */
  readonly heatFavours: number;
}

function healing36({ level, con, properties }: HeroCreature, turn: number, dice: Dice): number {
  const period = level > 9 ? 3 : Math.trunc(42 / (level + 2)) + 1;
  if (turn % period !== 0) return properties.has('regeneration') ? 1 : 0;
  return level > 9 && con > 12 ? Math.min(dice.between(1, con), level - 9) : 1;
}

function gulpsToDigest36(dice: Dice, { con, ac }: HeroCreature, level: number): number {
  const reprieve = Math.sign(25 - level) * (dice.roll(1, Math.abs(25 - level)) >> 1);
  return reprieve + 9 - ac + Math.trunc(con / 3);
}

export const combat36: Combat = {
  blows: blows36,
  healing: healing36,
  passes: (dice, cancellation, oneIn) => dice.chance(10 - 3 * cancellation, 10 * oneIn),
  hpGain,
  slowed: (speed) => Math.trunc((2 * speed + 1) / 3),
  leastMaxHp: () => 1,
  savedMaxHp: (level) => Math.max(2 * level, 10),
  savedHp: ({ maxHp }) => maxHp,
  savedNutrition: 900,
  savedTurnsLost: 1,
  energyDrained: (dice, { maxEnergy, level }, amount) =>
    amount > Math.min(maxEnergy, level) ? dice.roll(1, amount) : amount,
  maxEnergyDrained: (dice, shortfall) => dice.roll(1, shortfall),
  harmlessToMonsters: ['death', 'pestilence', 'famine', 'disease', 'steal amulet'],
  luckToHit: (luck) => luck,
  gulpsToDigest: gulpsToDigest36,
  digsOut: (_species, hp) => hp - 1,
  steersTeleport: [],
  gateOneIn: 13,
  breathRest: [10, 29],
  hitDice: (dice, count, sides) => dice.roll(count, sides),
  mostNasties: 10,
  nastyRest: 4,
  barredNasties: ['&A', 'A&'],
  rayBounce: RAY_BOUNCE,
  heatFavours: 0,
};

/** For the variants that grew from NetHack 3.4, and kept these figures of it. */
export const combatOfVariants: Combat = {
  ...combat36,
  blows: { ...blows36, borrowedFrom: 'NetHack 3.6' },
  savedNutrition: 500,
  energyDrained: (_dice, _hero, amount) => amount,
  maxEnergyDrained: (_dice, shortfall) => shortfall,
};

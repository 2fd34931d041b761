import type { Dice } from '../../../chance/index.ts';
import type { Fighter } from './creatures.ts';

/** How the versions differ in a fight. */
export interface Combat {
  /** Hit points that the hero regains on this turn (allmain.c, regen_hp). */
  healing(hero: Fighter, turn: number, dice: Dice): number;
  /** The speed of a slowed monster (mon.c, mcalcmove). */
  slowed(speed: number): number;
  /** The least that a drained level leaves of the maximum hit points, for the level now reached (exper.c, losexp). */
  leastMaxHp(level: number, maxHp: number): number;
  /** The least maximum that life saving leaves, and then the hit points (end.c, savelife). */
  savedMaxHp(level: number): number;
  savedHp(hero: Fighter): number;
  /** What Luck adds to the hero's roll to hit (uhitm.c, find_roll_to_hit). */
  luckToHit(luck: number): number;
  /** The gulps in which a monster of this level digests the hero (mhitu.c, gulpmu). */
  gulpsToDigest(dice: Dice, hero: Fighter, level: number): number;
  /** A demon calls another on one action in this many. */
  readonly gateOneIn: number;
  /** The cooldown after a breath is drawn from this range. */
  readonly breathRest: readonly [number, number];
  /** Deadly poison and Death's touch kill outright, rather than doing heavy harm. */
  readonly instantDeaths: boolean;
  /** A spell cast on the move takes the place of the move. */
  readonly castEndsMove: boolean;
  /** A lich's touch turns physical against cold resistance. */
  readonly adaptsTouch: boolean;
  /** An engulfer that has just let go strikes a plain blow, rather than missing. */
  readonly engulfersJab: boolean;
  /** An armour class below 0 lessens an engulfer's crushing, as it does a blow. */
  readonly armorSoftensGulps: boolean;
  /** A sleeping hero meets no gaze. */
  readonly sleepShutsEyes: boolean;
  /** A huge monster's blow can throw the hero back. */
  readonly knockback: boolean;
  /** A sphere's burst is a blast of 3 by 3 squares, and cannot be dodged. */
  readonly spheresBlast: boolean;
  /** A monster whose hit dice all come up 1 gains a point. */
  readonly sparesRunts: boolean;
  /** Destroy armor wears pieces down, and an element puts only a few items at risk. */
  readonly gentleOnGear: boolean;
  /** A summoner takes a lesser one in place of one that is too strong. */
  readonly substitutesNasties: boolean;
  /** The most that one summon monsters brings. */
  readonly mostNasties: number;
}

function healing36({ level, con, properties }: Fighter, turn: number, dice: Dice): number {
  const period = level > 9 ? 3 : Math.trunc(42 / (level + 2)) + 1;
  if (turn % period !== 0) return properties.has('regeneration') ? 1 : 0;
  return level > 9 && con > 12 ? Math.min(dice.between(1, con), level - 9) : 1;
}

function gulpsToDigest36(dice: Dice, { con, ac }: Fighter, level: number): number {
  const reprieve = Math.sign(25 - level) * (dice.roll(1, Math.abs(25 - level)) >> 1);
  return reprieve + 9 - ac + Math.trunc(con / 3);
}

export const combat36: Combat = {
  healing: healing36,
  slowed: (speed) => Math.trunc((2 * speed + 1) / 3),
  leastMaxHp: () => 1,
  savedMaxHp: (level) => Math.max(2 * level, 10),
  savedHp: ({ maxHp }) => maxHp,
  luckToHit: (luck) => luck,
  gulpsToDigest: gulpsToDigest36,
  gateOneIn: 13,
  breathRest: [10, 29],
  instantDeaths: true,
  castEndsMove: false,
  adaptsTouch: false,
  engulfersJab: false,
  armorSoftensGulps: false,
  sleepShutsEyes: false,
  knockback: false,
  spheresBlast: false,
  sparesRunts: false,
  gentleOnGear: false,
  substitutesNasties: false,
  mostNasties: 10,
};

export const combat50: Combat = {
  healing: ({ level, con, properties }, _turn, dice) =>
    (dice.chance(level + con, 100) ? 1 : 0) + (properties.has('regeneration') ? 1 : 0),
  slowed: (speed) => (speed < 12 ? combat36.slowed(speed) : 4 + Math.trunc(speed / 3)),
  leastMaxHp: (level, maxHp) => Math.min(maxHp, Math.max(level, 10)),
  savedMaxHp: (level) => Math.max(level, 10),
  savedHp: ({ maxHp, con }) => Math.min(maxHp, 50 + 10 * (con >> 1)),
  luckToHit: (luck) => Math.sign(luck) * Math.ceil(Math.abs(luck) / 3),
  gulpsToDigest: (dice, { con, ac }, level) =>
    3 + Math.trunc(Math.max(0, con + 10 - ac + dice.below(20)) / Math.max(1, level)),
  gateOneIn: 16,
  breathRest: [8, 25],
  instantDeaths: false,
  castEndsMove: true,
  adaptsTouch: true,
  engulfersJab: true,
  armorSoftensGulps: true,
  sleepShutsEyes: true,
  knockback: true,
  spheresBlast: true,
  sparesRunts: true,
  gentleOnGear: true,
  substitutesNasties: true,
  mostNasties: 10,
};

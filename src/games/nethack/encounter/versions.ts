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
  /** The hit points that life saving leaves (end.c, savelife). */
  savedHp(hero: Fighter): number;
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
  /** A huge monster's blow can throw the hero back. */
  readonly knockback: boolean;
  /** A sphere's burst is a blast of 3 by 3 squares, and cannot be dodged. */
  readonly spheresBlast: boolean;
  /** A monster whose hit dice all come up 1 gains a point. */
  readonly sparesRunts: boolean;
  /** Destroy armor wears pieces down, and an element puts only a few items at risk. */
  readonly gentleOnGear: boolean;
  /** A summoner passes over ten unfit species at most, and takes a lesser one in place of one that is too strong. */
  readonly substitutesNasties: boolean;
  /** The most that one summon monsters brings. */
  readonly mostNasties: number;
}

function healing36({ level, con, properties }: Fighter, turn: number, dice: Dice): number {
  const period = level > 9 ? 3 : Math.trunc(42 / (level + 2)) + 1;
  if (turn % period !== 0) return properties.has('regeneration') ? 1 : 0;
  return level > 9 && con > 12 ? Math.min(dice.between(1, con), level - 9) : 1;
}

export const combat36: Combat = {
  healing: healing36,
  slowed: (speed) => Math.trunc((2 * speed + 1) / 3),
  leastMaxHp: () => 1,
  savedHp: ({ maxHp }) => maxHp,
  gateOneIn: 13,
  breathRest: [10, 29],
  instantDeaths: true,
  castEndsMove: false,
  adaptsTouch: false,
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
  savedHp: ({ maxHp, con }) => Math.min(maxHp, 50 + 10 * (con >> 1)),
  gateOneIn: 16,
  breathRest: [8, 25],
  instantDeaths: false,
  castEndsMove: true,
  adaptsTouch: true,
  knockback: true,
  spheresBlast: true,
  sparesRunts: true,
  gentleOnGear: true,
  substitutesNasties: true,
  mostNasties: 10,
};

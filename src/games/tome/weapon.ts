import type { Dice } from '../../chance/index.ts';
import { div } from './arithmetic.ts';
import { luckTerm } from './stats.ts';

/** From the Weaponmastery and Combat skills (`calc_bonuses` in xtra1.c). */
export function fightingSkill(mastery: number, combat: number): number {
  return 5 * div(7 * Math.floor(mastery) + 3 * Math.floor(combat), 10);
}

/** What a stun takes off the bonuses to hit and to damage (`calc_bonuses` in xtra1.c). */
export function stunPenalty(stun: number): number {
  return stun > 50 ? 20 : stun > 0 ? 5 : 0;
}

export interface Swing {
  readonly skill: number;
  readonly toHit: number;
  readonly luck: number;
  readonly seen: boolean;
}

/** `test_hit_norm` in cmd1.c. */
export function swingLands(dice: Dice, { skill, toHit, luck, seen }: Swing, ac: number): boolean {
  if (dice.chance(10, 100)) return dice.chance(1, 2);
  const aim = skill + 3 * toHit;
  if (aim <= 0) return false;
  return !dice.chance(div(3 * ac, 4), Math.max(1, (seen ? aim : div(aim + 1, 2)) + luckTerm(luck)));
}

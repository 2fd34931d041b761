import { clamp, div } from './arithmetic.ts';
import type { StatRow, TomeRuleset } from './types.ts';

/** A stat runs from 3 to 40, where 19 is 18/10. */
export function statRow({ tables: { stats } }: TomeRuleset, stat: number): StatRow {
  return stats[clamp(Math.floor(stat) - 3, 0, stats.length - 1)] as StatRow;
}

/** The hit points that Constitution adds to the hero's rolls (`calc_hitpoints` in xtra1.c). */
export function constitutionHp(
  rules: TomeRuleset,
  hero: { readonly con: number; readonly level: number },
): number {
  return div(statRow(rules, hero.con).conHp * hero.level, 2);
}

/** In percent, with normal tactics and no anti-magic (`calc_bonuses` in xtra1.c). */
export function savingThrow(rules: TomeRuleset, wis: number, spirituality: number): number {
  const skill = statRow(rules, wis).wisSave + div(spirituality * 75, 50);
  return skill <= 10 ? 10 : skill + 10;
}

/** What luck adds to a roll to hit, from -10 to 10 (`luck` in xtra1.c). */
export function luckTerm(luck: number): number {
  return div((clamp(luck, -30, 30) + 30) * 20, 60) - 10;
}

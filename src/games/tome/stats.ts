import type { Dice } from '../../chance/index.ts';
import { clamp, div, upTo } from './arithmetic.ts';
import type { TomeRuleset } from './ruleset.ts';
import type { StatRow } from './tables.ts';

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

/** Wisdom counts here as Constitution does for hit points (`calc_sanity` in xtra1.c). */
export function fullSanity(rules: TomeRuleset, wis: number, level: number): number {
  return Math.max(level + 1, 5 * (level + 1) + constitutionHp(rules, { level, con: wis }));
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

/** The game counts each hundredth above 18, so 18/25 is 43. */
export function inHundredths(stat: number): number {
  return stat <= 18 ? stat : 18 + 10 * (stat - 18);
}

export function fromHundredths(value: number): number {
  return value <= 18 ? value : 18 + div(value - 18, 10);
}

/** A stat, counted in hundredths above 18, after a drain of up to 50% (`dec_stat` in spells1.c). */
export function drainedStat(dice: Dice, value: number, percent: number): number {
  const severe = percent > 20;
  if (value <= 18) return Math.max(3, value - (severe ? 2 : 1));
  const quarter = div(div(value - 18, 2) + 1, 2) + 1;
  const left = value - Math.max(div(percent, 2), div((upTo(dice, quarter) + quarter) * percent, 100));
  return left < 18 && severe ? 17 : Math.max(18, left);
}

import { find } from '../../base/names.ts';
import type { Dice } from '../../chance/index.ts';
import { div, rollsAbove } from './arithmetic.ts';
import type { TomeRuleset } from './ruleset.ts';
import type { Blow, BlowEffect, BlowMethod, Race } from './tables.ts';

export function effectOf({ id, tables }: TomeRuleset, { effect }: Blow): BlowEffect {
  return find(tables.blowEffects, effect, { kind: 'blow effect', path: 'effect', rules: id });
}

export function methodOf({ id, tables }: TomeRuleset, { method }: Blow): BlowMethod {
  return find(tables.blowMethods, method, { kind: 'blow method', path: 'method', rules: id });
}

/** The blows that a race makes in a round. */
export function blowsMade(race: Pick<Race, 'blows' | 'flags'>): readonly Blow[] {
  return race.flags.includes('never attacks') ? [] : race.blows;
}

/** `check_hit` in melee1.c and `check_hit2` in melee2.c. `luck` is the defender's term, 0 for a monster. */
export function blowLands(
  dice: Dice,
  power: number | null,
  level: number,
  ac: number,
  luck: number,
): boolean {
  if (power === null) return true;
  if (dice.chance(10, 100)) return dice.chance(1, 2);
  return rollsAbove(dice, power + 3 * Math.max(1, level) - luck, div(3 * ac, 4));
}

/** Armour takes off 0.4% a point, up to 60%. Below 0 it adds. */
export function afterArmour(damage: number, ac: number): number {
  return damage - div(damage * Math.min(ac, 150), 250);
}

// biome-ignore format: a list of words
const TOUCHING = new Set([
  'hit', 'touch', 'punch', 'kick', 'claw', 'bite', 'sting', 'butt', 'crush', 'engulf', 'charge', 'crawl',
]);

/** Whether the blow comes close enough to meet an aura. */
export function touches({ method }: Blow): boolean {
  return TOUCHING.has(method);
}

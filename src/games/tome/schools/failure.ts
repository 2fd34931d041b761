import { ATTRIBUTE_NAMES } from '../../../base/hero.ts';
import type { TomeRuleset } from '../ruleset.ts';
import { statRow } from '../stats.ts';
import { costOf, type Mastery, scaleOf } from './levels.ts';
import type { SchoolSpell } from './tables.ts';
import { Tally, type Term } from './terms.ts';

/** What a cast's failure depends on, besides the spell's level. */
export interface Readiness {
  /** The value of the spell's stat. */
  readonly stat: number;
  /** The mana or piety in hand, whichever the spell is paid in. */
  readonly funds: number;
  /** Points. */
  readonly stun: number;
  readonly perfect: boolean;
  readonly forbiddenWeapon: boolean;
}

/** Without perfect casting. */
export const LEAST_FAILURE = 5;

/** `lua_spell_chance` in lua_bind.c. Armour has no part in it. */
export function failPercentOf(
  rules: TomeRuleset,
  spell: SchoolSpell,
  mastery: Mastery,
  { stat, funds, stun, perfect, forbiddenWeapon }: Readiness,
  terms?: Term[],
): number {
  const { intBonus, intMinFail } = statRow(rules, stat);
  const statName = ATTRIBUTE_NAMES[spell.stat];
  const failure = new Tally('failure', terms);
  failure.add('the spell', spell.fail);
  failure.add('its level', -3 * (scaleOf(mastery)() - 1));
  failure.add(statName, -3 * (intBonus - 1));
  failure.set('never below 0', Math.max(0, failure.value));
  failure.add(`too little ${spell.paidIn}`, 15 * Math.max(0, costOf(spell, mastery) - funds));
  failure.add('a weapon that Eru forbids', forbiddenWeapon ? 25 : 0);
  failure.set(`the least for this ${statName}`, Math.max(intMinFail, failure.value));
  failure.set('the least without perfect casting', Math.max(perfect ? 0 : LEAST_FAILURE, failure.value));
  failure.add('stunned', stun > 50 ? 25 : stun > 0 ? 15 : 0);
  failure.set('never above 95', Math.min(95, failure.value));
  return failure.value;
}

import type { Dice } from '../../chance/index.ts';
import { div, rollDice } from './arithmetic.ts';
import { afterArmour, blowLands, effectOf, methodOf } from './blows.ts';
import type { TomeRuleset } from './ruleset.ts';
import { luckTerm } from './stats.ts';
import type { Blow } from './tables.ts';
import { rollWound, type Wound } from './wounds.ts';

export interface Attacker {
  readonly level: number;
  /** A symbiote that has turned on its wearer. */
  readonly rebelling?: boolean;
}

export interface Defender {
  readonly ac: number;
  readonly luck: number;
  readonly properties: ReadonlySet<string>;
}

export interface LandedBlow {
  /** After armour and before resistances: what cuts, stuns and earthquakes go by. */
  readonly damage: number;
  readonly hpLost: number;
  readonly sanityLost: number;
  readonly wound: Wound | undefined;
  /** The monster blew itself up, and makes no further blow. */
  readonly explodes: boolean;
}

/**
 * One blow at the hero; undefined if it misses (`make_attack_normal` and `carried_make_attack_normal` in melee1.c).
 * `sideEffects` gives the rest of what it does.
 */
export function monsterBlow(
  dice: Dice,
  rules: TomeRuleset,
  blow: Blow,
  attacker: Attacker,
  hero: Defender,
): LandedBlow | undefined {
  const effect = effectOf(rules, blow);
  const power = attacker.rebelling ? effect.rebelPower : effect.power;
  if (!blowLands(dice, power, attacker.level, hero.ac, luckTerm(hero.luck))) return undefined;
  const method = methodOf(rules, blow);
  const damage = blowDamage(dice, rules, blow, hero);
  return {
    damage,
    hpLost: effect.harms === 'hp' ? afterResistance(damage, effect.resistedAs, hero.properties) : 0,
    sanityLost: effect.harms === 'sanity' ? damage : 0,
    wound: rollWound(dice, method, blow.dice, damage),
    explodes: method.endsRound && !attacker.rebelling,
  };
}

export function blowDamage(dice: Dice, rules: TomeRuleset, blow: Blow, hero: Defender): number {
  if (blow.effect === 'none') return 0;
  const rolled = rollDice(dice, blow.dice);
  if (blow.effect === 'paralyze' && hero.properties.has('paralyzed')) return Math.max(1, rolled);
  return effectOf(rules, blow).acReduces ? afterArmour(rolled, hero.ac) : rolled;
}

const third = (damage: number): number => div(damage + 2, 3);

/** `acid_dam`, `elec_dam`, `fire_dam` and `cold_dam` in spells1.c. */
export function afterResistance(
  damage: number,
  element: string | null,
  properties: Pick<ReadonlySet<string>, 'has'>,
): number {
  if (element === null) return damage;
  if (damage <= 0 || properties.has(`${element} immunity`)) return 0;
  const [resists, opposes] = [
    properties.has(`${element} resistance`),
    properties.has(`${element} opposition`),
  ];
  if (resists && opposes) return third(third(damage));
  if (resists || opposes) return third(damage);
  return element === 'fire' && properties.has('fire vulnerability') ? (damage + 2) * 2 : damage;
}

/** A round of blows at a hero who stays as they are: the result of each blow that is made, in order. */
export function meleeRound(
  dice: Dice,
  rules: TomeRuleset,
  blows: readonly Blow[],
  attacker: Attacker,
  hero: Defender,
): (LandedBlow | undefined)[] {
  const results: (LandedBlow | undefined)[] = [];
  for (const blow of blows) {
    const landed = monsterBlow(dice, rules, blow, attacker, hero);
    results.push(landed);
    if (landed?.explodes) break;
  }
  return results;
}

import type { Dice } from '../../chance/index.ts';
import { rollDice } from './arithmetic.ts';
import { afterArmour, blowLands, effectOf } from './blows.ts';
import type { Blow, Race, TomeRuleset } from './types.ts';

/** A symbiote or a possessed body, as it strikes for the hero. */
export interface Striker {
  readonly kind: 'symbiote' | 'body';
  readonly level: number;
  readonly toDam: number;
  /** The strength with which a paralysing blow puts its target to sleep. */
  readonly sleepStrength: number;
}

/** `carried_monster_attack` in cmd1.c. `level` is the symbiote's own, which grows as it fights. */
export function symbioteStriker(race: Race, level: number): Striker {
  return { kind: 'symbiote', level, toDam: 0, sleepStrength: race.level };
}

/** `incarnate_monster_attack` in cmd1.c. */
export function bodyStriker(race: Race, hero: { readonly level: number; readonly toDam: number }): Striker {
  return { kind: 'body', level: race.level, toDam: hero.toDam, sleepStrength: 2 * hero.level };
}

export function outgoingLands(
  dice: Dice,
  rules: TomeRuleset,
  blow: Blow,
  striker: Striker,
  ac: number,
): boolean {
  const effect = effectOf(rules, blow);
  return blowLands(
    dice,
    striker.kind === 'body' ? effect.bodyPower : effect.symbiotePower,
    striker.level,
    ac,
    0,
  );
}

/** What the target receives; null where the blow does nothing to a monster. */
export function outgoingElement(rules: TomeRuleset, blow: Blow, striker: Striker): string | null {
  const effect = effectOf(rules, blow);
  return striker.kind === 'body' ? effect.bodyElement : effect.symbioteElement;
}

/** How much of its element a landed blow deals, before the target's resistances. */
export function outgoingAmount(
  dice: Dice,
  rules: TomeRuleset,
  blow: Blow,
  striker: Striker,
  ac: number,
): number {
  const element = outgoingElement(rules, blow, striker);
  if (element === null) return 0;
  if (element === 'sleep') return striker.sleepStrength;
  const damage = rollDice(dice, blow.dice) + striker.toDam;
  return effectOf(rules, blow).outgoingAcReduces ? afterArmour(damage, ac) : damage;
}

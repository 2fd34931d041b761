import type { Dice } from '../../../chance/index.ts';
import type { Property } from '../property.ts';
import type { Attack } from '../species.ts';
import { type Caster, statOf, suffers, type Target, type Trait } from './target.ts';

export const LOWEST_ATTRIBUTE = 3;

export const half = (amount: number): number => (amount + 1) >> 1;

export const afterHalfSpell = (target: Target, amount: number): number =>
  target.has('half spell damage') ? half(amount) : amount;

export const afterHalfPhysical = (target: Target, amount: number): number =>
  target.has('half physical damage') ? half(amount) : amount;

/** The damage of a casting attack, for the spells that use it (mcastu.c, castmu). */
export function baseDamage(dice: Dice, caster: Caster, target: Target, attack: Attack): number {
  const extra = caster.level >> 1;
  const rolled = attack.sides > 0 ? dice.roll(extra + attack.dice, attack.sides) : dice.roll(extra + 1, 6);
  return afterHalfSpell(target, rolled);
}

/** Dice for a number of turns or of monsters, which are rolled only for a target that keeps count. */
export function rollCount(dice: Dice, target: Target, count: number, sides: number): number {
  return target.uncounted ? count : dice.roll(count, sides);
}

/** Whether the target has what stops a spell; if so, the caster sees it fail. */
export function resists(caster: Caster, target: Target, defence: Property | Trait, spell: string): boolean {
  if (!target.has(defence)) return false;
  caster.report?.('resisted', spell);
  target.showDefence?.(defence);
  return true;
}

/** How much of a loss of Strength the target can bear. The rest is paid in hit points. */
export function bearableLoss(target: Target, loss: number): number {
  return Math.max(0, Math.min(loss, statOf(target, 'str') - LOWEST_ATTRIBUTE));
}

/** attrib.c, losestr, before 5.0: each point below the least costs 6 hit points for good. */
export function loseStrength(target: Target, loss: number, cause = 'drain strength'): void {
  const borne = bearableLoss(target, loss);
  if (borne > 0) target.drain?.('str', borne);
  if (borne < loss) loseLife(target, 6 * (loss - borne), cause);
}

/** Takes hit points, and as many from their maximum. */
export function loseLife(target: Target, amount: number, cause: string): void {
  target.drain?.('maxHp', amount);
  target.hurt(amount, cause);
}

/** Leaves the target what `left` makes of its hit points. */
export function reduceHp(target: Target, left: (hp: number) => number, cause: string): void {
  if (target.reduce) target.reduce(left, cause);
  else target.hurt(statOf(target, 'maxHp') - left(statOf(target, 'maxHp')), cause);
}

export function targetSees(target: Target): boolean {
  return !suffers(target, 'blinded') && !target.has('blindfold');
}

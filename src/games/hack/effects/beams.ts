import type { Dice } from '../../../chance/dice.ts';
import type { Element } from '../items/item-harm.ts';
import type { Property } from '../property.ts';
import type { Species } from '../species.ts';
import { kindOf } from '../species.ts';
import { afterHalfPhysical, afterHalfSpell, half } from './harm.ts';
import type { EffectTarget, Lasting, Source, TargetEffect } from './source.ts';
import { isProof, shrugsOff, targetSaves } from './source.ts';
import { statOf } from './target.ts';

// A beam or a blast that comes to one creature. Follows bhitm and zapyourself in zap.c, and explode in explode.c.

export const forceBolt: TargetEffect = (dice, source, target) => {
  if (isProof(source, target, 'magic resistance')) return;
  const isHero = !target.asMonster;
  if (isHero && source.byHero)
    return void target.hurt(afterHalfPhysical(target, dice.roll(2, 12)), source.name);
  if ((isHero && source.goesWide) || !dice.chance(9 + statOf(target, 'ac'), 20))
    return target.noteSpared?.(source.name, 'missed');
  if (isHero) return void target.hurt(afterHalfSpell(target, dice.roll(2, 12)), source.name);
  const damage = source.boost(source.might * dice.roll(2, 12));
  target.hurt(targetSaves(dice, source, target) ? half(damage) : damage, source.name);
};

export const drainLife: TargetEffect = (dice, source, target) => {
  const monster = target.asMonster;
  if (isProof(source, target, 'drain resistance')) return;
  if (!monster) return target.loseLevel?.(0);
  const damage = source.boost(source.might * hpOfOneLevel(dice, monster));
  if (targetSaves(dice, source, target)) target.hurt(half(damage), source.name);
  // QUIRK: the failed saving throw deals the damage, and then the spell deals it again.
  else if (target.hurt(monster.level < 1 ? Infinity : 2 * damage, source.name)) target.loseLevel?.(damage);
};

/** Follows monhp_per_lvl in makemon.c. */
export function hpOfOneLevel(dice: Dice, { species, level }: { species: Species; level: number }): number {
  if (species.flags.includes('golem')) return Math.trunc((species.fixedHp ?? 0) / species.level);
  if (species.listedLevel !== undefined) return dice.between(5, 8);
  if (species.flags.includes('adultDragon')) return dice.between(4, 8);
  return dice.between(1, level === 0 ? 4 : 8);
}

export const turnUndead: TargetEffect = (dice, source, target) => {
  if (!target.asMonster?.species.flags.includes('undead')) return target.noteSpared?.(source.name, 'immune');
  const damage = source.boost(source.might * dice.between(1, 8));
  if (targetSaves(dice, source, target)) target.hurt(half(damage), source.name);
  else if (target.hurt(damage, source.name)) target.become?.('fleeing');
};

function unlessSaved(state: Lasting): TargetEffect {
  return (dice, source, target) => {
    if (!shrugsOff(dice, source, target)) target.become?.(state);
  };
}

export const slowMonster: TargetEffect = unlessSaved('slowed');
export const scare: TargetEffect = unlessSaved('fleeing');

export const cancellation: TargetEffect = (dice, source, target) => {
  if (shrugsOff(dice, source, target)) return;
  if (kindOf(target.asMonster?.species) === 'clay golem') target.hurt(Infinity, source.name);
  else target.become?.('cancelled');
};

/** Six dice of `sides`, which harm Pestilence. */
export function healing(sides: number, curesBlindness: boolean): TargetEffect {
  return (dice, source, target) => {
    if (kindOf(target.asMonster?.species) === 'Pestilence') {
      const damage = dice.roll(3, sides);
      target.hurt(targetSaves(dice, source, target) ? half(damage) : damage, source.name);
      return;
    }
    target.heal?.(dice.roll(6, sides));
    if (curesBlindness) target.rid?.('blinded');
  };
}

export interface BlastForce {
  /** Absent for a physical one. */
  readonly element: Element | undefined;
  readonly damage: number;
  /** Where the hero takes less than that. */
  readonly toHero?: number;
}

const OPPOSITES: Readonly<Record<string, Property>> = { fire: 'cold resistance', cold: 'fire resistance' };

/** Tells whether the target still lives. */
export function blast(
  dice: Dice,
  source: Source,
  target: EffectTarget,
  { element, damage, toHero = damage }: BlastForce,
): boolean {
  const name = kindOf(target.asMonster?.species);
  if (element === 'fire') target.rid?.('sliming');
  if (element) target.exposeItems?.(element, damage, 'blast');
  if (element && isProof(source, target, `${element} resistance`)) {
    if (name === 'flesh golem' && element !== 'shock') target.become?.('slowed');
    if (name === 'iron golem' && element === 'fire') target.heal?.(damage);
    return true;
  }
  if (!target.asMonster)
    return target.hurt(element ? toHero : afterHalfPhysical(target, toHero), source.name);
  const taken = targetSaves(dice, source, target) ? half(damage) : damage;
  const opposite = OPPOSITES[element ?? ''];
  return target.hurt(opposite && target.has(opposite) ? 2 * taken : taken, source.name);
}

const MOST_HP = 999;

/** The maximum hit points that a death ray leaves to Death. */
export function thrivenHp(maxHp: number): number {
  return Math.max(maxHp, Math.min(MOST_HP, maxHp + (maxHp >> 1)));
}

import { ATTRIBUTES, type Attribute } from '../../../../base/hero.ts';
import type { Dice } from '../../../../chance/index.ts';
import type { Effect, Growth } from '../../../hack/index.ts';
import {
  afterHalfSpell,
  baseDamage,
  type Caster,
  hpGain,
  LOWEST_ATTRIBUTE,
  loseLife,
  loseStrength,
  resists,
  statOf,
  type Target,
} from '../../../hack/index.ts';
import { isPrince } from '../useless.ts';

/** The hit points that a role gains with a level, below its cutoff level and from there on. */
export interface RoleGrowth {
  readonly name: string;
  readonly cutoffLevel: number;
  readonly hp: { readonly low: Growth; readonly high: Growth };
}

export const DEFAULT_ROLE = 'wizard';
export const MOST_LIFE_DRAINED = 20;

const weakening = (caster: Caster, target: Target): number =>
  afterHalfSpell(target, Math.max(3, caster.level - 6));

/** exper.c, losexp: the hit points lost are drawn afresh. */
export const drainLife =
  (roles: readonly RoleGrowth[]): Effect =>
  (dice, caster, target) => {
    if (resists(caster, target, 'drain resistance', 'drain life')) return;
    const level = statOf(target, 'level') - 1;
    if (level < 1) return void target.hurt(Infinity, 'drain life');
    const named = (name: string | undefined): RoleGrowth | undefined =>
      roles.find((role) => role.name === name);
    const role = (named(target.role) ?? named(DEFAULT_ROLE)) as RoleGrowth;
    const loss = hpGain(dice, { role, level, con: statOf(target, 'con') });
    target.drain?.('level', 1);
    target.wound?.(loss, 1, 'drain life');
    target.drain?.('maxHp', Math.min(loss, statOf(target, 'maxHp') - 1));
  };

/** Changes an attribute within its bounds, and tells whether it moved (attrib.c, adjattrib). */
export function lower(target: Target, attribute: Attribute, loss: number): boolean {
  const value = statOf(target, attribute);
  const real = Math.max(Math.min(0, value - 18), Math.min(loss, value - LOWEST_ATTRIBUTE));
  if (real !== 0) target.drain?.(attribute, real);
  return real !== 0;
}

/** A prince strikes at every attribute. QUIRK: the lowest two rolls raise it instead. */
function weakenAll(dice: Dice, target: Target): boolean {
  const moved = ATTRIBUTES.map((each) => lower(target, each, dice.between(1, statOf(target, each)) - 3));
  return moved.includes(true);
}

export const DRAINS: Readonly<Record<string, Effect>> = {
  'drain strength'(dice, caster, target) {
    if (!target.has('magic resistance')) loseStrength(target, dice.between(1, weakening(caster, target)));
    else if (dice.chance(1, 2)) loseStrength(target, 1);
    else caster.report?.('resisted', 'drain strength');
  },
  'weaken stats'(dice, caster, target, attack) {
    if (resists(caster, target, 'sustain ability', 'weaken stats')) return;
    const prince = isPrince(caster);
    const most = weakening(caster, target);
    if (prince ? weakenAll(dice, target) : lower(target, dice.pick(ATTRIBUTES), dice.between(1, most)))
      return;
    const life = prince ? baseDamage(dice, caster, target, attack) : most;
    loseLife(target, Math.min(MOST_LIFE_DRAINED, life), 'weaken stats');
  },
  'drain energy'(dice, caster, target, attack) {
    if (resists(caster, target, 'magic resistance', 'drain energy')) return;
    if (target.uncounted) return target.drain?.('energy', 1);
    target.drain?.('energy', baseDamage(dice, caster, target, attack) + dice.below(statOf(target, 'level')));
  },
};

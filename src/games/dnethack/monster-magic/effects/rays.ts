import type { Dice } from '../../../../chance/index.ts';
import type { Property } from '../../../../core/property.ts';
import { type Caster, type RayResult, statOf, type Target } from '../../../../core/target.ts';
import { type Effect, listKindOf } from '../../../nethack/monster-magic/casting.ts';
import { canSee, lightningBolt } from '../../../nethack/monster-magic/effects.ts';
import { afterHalfSpell, resists, rollCount } from '../../../nethack/monster-magic/harm.ts';
import { rayResult } from '../../../nethack/zaps.ts';

interface Ray {
  readonly spell: string;
  readonly defence: Property;
  /** What a hit does to a target without the defence. Tells whether it lives. */
  harm(dice: Dice, victim: Target, power: number, rolled?: number): boolean;
  /** What a hit does to belongings, with or without the defence. */
  spoil?(dice: Dice, victim: Target): void;
  readonly dazzles?: boolean;
}

/** zap.c, buzz and zhitu. `meant` is false for one who only stands in the way. */
function strike(dice: Dice, ray: Ray, caster: Caster, victim: Target, meant: boolean): RayResult {
  const power = (caster.level >> 1) + 1;
  const result = rayResult(dice, statOf(victim, 'ac'), victim.has('reflection'));
  if (result === 'hit') {
    const guarded = meant ? resists(caster, victim, ray.defence, ray.spell) : victim.has(ray.defence);
    const spoils = ray.spoil && !victim.uncounted && !(guarded && !meant && !ray.dazzles);
    const rolled = spoils ? dice.roll(power, 6) : undefined;
    if (spoils && meant) ray.spoil?.(dice, victim);
    if (!guarded && !ray.harm(dice, victim, power, rolled)) return 'hit';
  }
  if (ray.dazzles && canSee(victim)) victim.afflict('blinded', rollCount(dice, victim, power, 50), 'replace');
  return result;
}

const zap =
  (ray: Ray): Effect =>
  (dice, caster, target) => {
    if (target.ray)
      target.ray(ray.spell, caster, (victim) => strike(dice, ray, caster, victim, victim === target));
    else if (strike(dice, ray, caster, target, true) === 'reflected') caster.report?.('resisted', ray.spell);
  };

const damaging = (spell: string, defence: Property): Ray => ({
  spell,
  defence,
  harm: (dice, victim, power, rolled = dice.roll(power, 6)) =>
    victim.hurt(afterHalfSpell(victim, rolled), spell),
});

const boltFromAbove = lightningBolt(true);
const lightningRay = zap({
  ...damaging('lightning bolt', 'shock resistance'),
  dazzles: true,
  spoil(dice, victim) {
    if (dice.chance(1, 3)) victim.harmGear?.('shock wands', 0);
    if (dice.chance(1, 3)) victim.harmGear?.('shock rings', 0);
  },
});

export const RAYS: Readonly<Record<string, Effect>> = {
  'magic missile': zap(damaging('magic missile', 'magic resistance')),
  'cone of cold': zap({
    ...damaging('cone of cold', 'cold resistance'),
    spoil(dice, victim) {
      if (dice.chance(1, 3)) victim.harmGear?.('freeze potions', 0);
    },
  }),
  sleep: zap({
    spell: 'sleep',
    defence: 'sleep resistance',
    harm(dice, victim, power) {
      victim.afflict('asleep', rollCount(dice, victim, power, 25), 'longer');
      return true;
    },
  }),
  'lightning bolt'(dice, caster, target, attack) {
    const isCleric = caster.species.attacks.some((each) => listKindOf(each) === 'cleric');
    (isCleric ? boltFromAbove : lightningRay)(dice, caster, target, attack);
  },
};

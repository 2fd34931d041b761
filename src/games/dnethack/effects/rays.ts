import type { Dice } from '../../../chance/index.ts';
import type { Property } from '../../../core/property.ts';
import { type Caster, statOf, type Target } from '../../../core/target.ts';
import { type Effect, listKindOf } from '../../nethack/monster-magic/casting.ts';
import { canSee, lightningBolt } from '../../nethack/monster-magic/effects.ts';
import { afterHalfSpell, resists, rollCount } from '../../nethack/monster-magic/harm.ts';

interface Ray {
  readonly spell: string;
  readonly defence: Property;
  /** What a hit does to a target without the defence. Tells whether it lives. */
  harm(dice: Dice, victim: Target, power: number): boolean;
  /** What a hit does to belongings, with or without the defence. */
  spoil?(dice: Dice, victim: Target): void;
  readonly dazzles?: boolean;
}

/** zap.c, zap_hit. */
function hits(dice: Dice, ac: number): boolean {
  const luck = dice.below(20);
  if (luck === 0) return dice.between(1, 10) < ac;
  return 3 - luck < (ac < 0 ? -dice.between(1, -ac) : ac);
}

/** zap.c, buzz and zhitu. */
function strike(dice: Dice, ray: Ray, caster: Caster, victim: Target): 'missed' | 'hit' | 'reflected' {
  const power = (caster.level >> 1) + 1;
  const ac = statOf(victim, 'ac');
  const hit = dice.outcome((each) => hits(each, ac));
  const reflected = hit && resists(caster, victim, 'reflection', ray.spell);
  if (hit && !reflected) {
    if (!victim.uncounted) ray.spoil?.(dice, victim);
    if (!resists(caster, victim, ray.defence, ray.spell) && !ray.harm(dice, victim, power)) return 'hit';
  }
  if (ray.dazzles && canSee(victim)) victim.afflict('blinded', rollCount(dice, victim, power, 50), 'replace');
  if (reflected) return 'reflected';
  return hit ? 'hit' : 'missed';
}

const zap =
  (ray: Ray): Effect =>
  (dice, caster, target) => {
    if (target.ray) target.ray(ray.spell, caster, (victim) => strike(dice, ray, caster, victim));
    else strike(dice, ray, caster, target);
  };

const damaging = (spell: string, defence: Property): Ray => ({
  spell,
  defence,
  harm: (dice, victim, power) => victim.hurt(afterHalfSpell(victim, dice.roll(power, 6)), spell),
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

import type { Attack, Caster, Effect, EffectTarget, Ray, RayResult, Source } from '../../../hack/index.ts';
import {
  lightningBolt,
  listKindOf,
  passRay,
  plainSource,
  potency,
  RAYS,
  statOf,
} from '../../../hack/index.ts';

/** The family's ray, with dice by the caster's level. Follows cast_spell in mcastu.c. */
export function rayOf(
  spell: string,
  ray: Ray,
  diceOf: (caster: Caster, attack: Attack) => number = potency,
): Effect {
  return (dice, caster, target, attack) => {
    const source: Source = {
      ...plainSource(spell, 'spell', diceOf(caster, attack), 0),
      // A monster in the way saves as if the hero had sent it. Read late, since a default is noted once it is read.
      get power() {
        return statOf(target, 'level');
      },
    };
    const strike = (creature: EffectTarget): RayResult => {
      const result = passRay(dice, source, ray, creature);
      const isResisted = creature === target && result === 'hit' && target.has(ray.defence);
      if (isResisted && !creature.noteSpared) caster.report?.('resisted', spell);
      return result;
    };
    if (target.ray) target.ray(spell, caster, strike);
    else if (strike(target) === 'reflected') caster.report?.('resisted', spell);
  };
}

const boltFromAbove = lightningBolt(true);
const lightningRay = rayOf('lightning bolt', RAYS.shock);

export const RAY_SPELLS: Readonly<Record<string, Effect>> = {
  'magic missile': rayOf('magic missile', RAYS['magic missile']),
  'cone of cold': rayOf('cone of cold', RAYS.cold),
  sleep: rayOf('sleep', RAYS.sleep),
  'lightning bolt'(dice, caster, target, attack) {
    const isCleric = caster.species.attacks.some((each) => listKindOf(each) === 'cleric');
    (isCleric ? boltFromAbove : lightningRay)(dice, caster, target, attack);
  },
};

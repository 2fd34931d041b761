import { type AnyRay, passRay } from '../../effects/rays.ts';
import { type EffectTarget, plainSource, type Source } from '../../effects/source.ts';
import { type Caster, type RayResult, statOf } from '../../effects/target.ts';
import type { Attack } from '../../species.ts';
import { potency } from '../hero/cast.ts';
import type { Effect } from './casting.ts';

/** A ray as a monster's spell, with dice by its level. Follows cast_spell in dNetHack's mcastu.c. */
export function rayOf(
  spell: string,
  ray: AnyRay,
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
      const isResisted = creature === target && result === 'hit' && ray.defence && target.has(ray.defence);
      if (isResisted && !creature.noteSpared) caster.report?.('resisted', spell);
      return result;
    };
    if (target.ray) target.ray(spell, caster, strike);
    else if (strike(target) === 'reflected') caster.report?.('resisted', spell);
  };
}

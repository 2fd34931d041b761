import { headingTo } from '../../../core/geometry.ts';
import type { Property } from '../../../core/property.ts';
import type { RayResult, Target } from '../../../core/target.ts';
import { afflict } from '../../nethack/encounter/afflictions.ts';
import { type Battle, helplessFor, isMonster, type Monster } from '../../nethack/encounter/creatures.ts';
import { dazzleMonster, sendRay } from '../../nethack/encounter/rays.ts';
import { LONGEST_MONSTER_TIMER, saves } from '../../nethack/zaps.ts';

type Strike = (victim: Target) => RayResult;

/** The ray goes on past the hero, bounces, and may come back on its caster. Follows buzz in zap.c. */
export function sendSpellRay(
  arena: Battle,
  name: string,
  caster: Monster,
  hero: Target,
  strike: Strike,
): void {
  sendRay(arena, { name, from: caster, heading: headingTo(caster, arena.hero) }, (victim) => {
    if (!isMonster(victim)) return strike(hero);
    if (arena.setting.standoff) return 'missed';
    const result = strike(bystander(arena, victim, caster));
    if (result === 'hit' && name === 'lightning bolt') dazzleMonster(arena, victim);
    return result;
  });
}

/** A monster in the way of a ray (zap.c, zhitm). */
function bystander(arena: Battle, monster: Monster, caster: Monster): Target {
  return {
    has: (quality) => monster.properties.has(quality as Property),
    stat: (stat) => (stat === 'ac' ? monster.ac : undefined),
    // The flash that blinds the hero from any ray that passes is not a monster's concern.
    suffers: (affliction) => affliction === 'blinded',
    hurt(amount, cause) {
      arena.hurt(monster, amount, cause, caster);
      return !monster.gone;
    },
    afflict(affliction, turns) {
      if (
        affliction === 'asleep' &&
        helplessFor(monster) === 0 &&
        !saves(arena.dice, monster, arena.hero.level)
      )
        afflict(arena, monster, affliction, Math.min(LONGEST_MONSTER_TIMER, turns));
    },
  };
}

import { headingTo } from '../../../core/geometry.ts';
import { reflect, shoot } from '../../../core/projections.ts';
import type { Property } from '../../../core/property.ts';
import type { RayResult, Target } from '../../../core/target.ts';
import { afflict } from '../../nethack/encounter/afflictions.ts';
import { type Battle, isBlind, isMonster, type Monster } from '../../nethack/encounter/creatures.ts';
import { RAY_BOUNCE } from '../../nethack/encounter/rays.ts';
import { saves } from '../../nethack/zaps.ts';

type Strike = (victim: Target) => RayResult;

const LONGEST_MONSTER_SLEEP = 127;

/** zap.c, buzz: the ray goes on past the hero, bounces, and may come back on its caster. */
export function sendSpellRay(
  arena: Battle,
  name: string,
  caster: Monster,
  hero: Target,
  strike: Strike,
): void {
  const what = name === 'sleep' ? 'sleep ray' : name;
  const shot = { name, from: caster, heading: headingTo(caster, arena.hero), bounce: RAY_BOUNCE };
  shoot(arena, { ...shot, range: arena.dice.between(7, 13) }, (victim, flight) => {
    if (isMonster(victim) && arena.setting.standoff) return;
    const result = strike(isMonster(victim) ? bystander(arena, victim, caster) : hero);
    if (result !== 'hit') arena.emit?.({ type: 'unharmed', actor: victim, what, why: result });
    if (result !== 'missed') flight.range -= 2;
    if (result === 'reflected') reflect(flight);
  });
}

/** A monster in the way of a ray (zap.c, zhitm). */
function bystander(arena: Battle, monster: Monster, caster: Monster): Target {
  return {
    has: (quality) => monster.properties.has(quality as Property),
    stat: (stat) => (stat === 'ac' ? monster.ac : undefined),
    suffers: (affliction) => affliction === 'blinded' && isBlind(monster),
    hurt(amount, cause) {
      arena.hurt(monster, amount, cause, caster);
      return !monster.gone;
    },
    afflict(affliction, turns) {
      if (affliction !== 'asleep') arena.notModelled("a monster's blinding by lightning");
      else if (!saves(arena.dice, monster, arena.hero.level)) {
        afflict(arena, monster, affliction, Math.min(LONGEST_MONSTER_SLEEP, turns));
      }
    },
  };
}

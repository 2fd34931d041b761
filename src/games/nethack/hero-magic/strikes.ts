import { rayResult } from '../zaps.ts';
import {
  barrage,
  blast,
  cancellation,
  causeFear,
  coldRay,
  deathRay,
  drainLife,
  type Element,
  fireballDamage,
  forceBolt,
  lightningSpark,
  magicMissile,
  sleepRay,
  slowMonster,
  turnUndead,
} from './attacks.ts';
import { aimBonus, isSkilled, type Strike } from './cast.ts';

// Follows weffects in zap.c, and spelleffects in spell.c.

function ray(strike: Strike): Strike {
  return (dice, cast, victim) => {
    const result = rayResult(dice, victim.ac, victim.has('reflection'), aimBonus(cast));
    if (result === 'hit') strike(dice, cast, victim);
    else victim.spared?.(cast.spell, result);
  };
}

const thrownFireball: Strike = (dice, cast, victim) => {
  blast(dice, cast, victim, 'fire', fireballDamage(dice));
};

/** Every blast of a barrage covers the square that it is centred on. */
function barrageOr(unskilled: Strike, element: Element): Strike {
  return (dice, cast, victim) => {
    if (!isSkilled(cast)) return unskilled(dice, cast, victim);
    const { blasts, damage } = barrage(dice, cast);
    for (let left = blasts; left > 0; left--) if (!blast(dice, cast, victim, element, damage)) return;
  };
}

/** One cast at one monster in the open, by the spell's effect: all is in range, and no ray comes back. */
export const STRIKES: ReadonlyMap<string, Strike> = new Map([
  ['force bolt', forceBolt],
  ['magic missile', ray(magicMissile)],
  ['cone of cold', barrageOr(ray(coldRay), 'cold')],
  ['fireball', barrageOr(thrownFireball, 'fire')],
  ['finger of death', ray(deathRay)],
  ['drain life', drainLife],
  ['turn undead', turnUndead],
  ['chain lightning', lightningSpark],
  ['sleep', ray(sleepRay)],
  ['slow monster', slowMonster],
  ['cancellation', cancellation],
  ['cause fear', causeFear],
]);

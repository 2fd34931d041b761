import type { Attack } from '../../../hack/index.ts';
import {
  afflict,
  expel,
  guarded,
  infect,
  isBlind,
  isElement,
  kindOf,
  lessened,
  SUFFOCATING,
  wornOn,
} from '../../../hack/index.ts';
import { type Fight, type Monster, suffers } from '../creatures.ts';
import { afterResistance } from './resistances.ts';

// Follows gulpmu in mhitu.c. Neither armour nor magic cancellation does anything against it.

const LEAST_GULPS = 2;

/** An engulfing attack that has hit. The worse the hero's armour, the longer it holds. */
export function swallow(fight: Fight, monster: Monster, attack: Attack): void {
  const { hero, dice } = fight;
  const spare = 25 - monster.level;
  const reprieve = Math.sign(spare) * (dice.roll(1, Math.abs(spare)) >> 1);
  hero.heldBy = monster.id;
  hero.gulpsLeft = Math.max(LEAST_GULPS, reprieve + 10 - hero.ac);
  fight.countAffliction('held');
  fight.emit?.({ type: 'afflicted', actor: hero, condition: 'engulfed' });
  gulp(fight, monster, attack);
}

/** The hero's breath runs out, unless the engulfer lets go or dies first. Follows set_suffocation in dev's prop.c. */
function suffocate(fight: Fight): void {
  const { hero } = fight;
  if (!suffers(hero, SUFFOCATING) && !guarded(fight, hero, 'magical breathing', 'water'))
    fight.setTimer(hero, SUFFOCATING, Math.trunc((2 * hero.con + 1) / 3));
}

function damageOf(fight: Fight, { species, cancelled }: Monster, effect: string, rolled: number): number {
  const { hero, dice } = fight;
  if (isElement(effect)) {
    if (cancelled || dice.chance(1, 2)) return 0;
    if (effect === 'fire') fight.setTimer(hero, 'sliming', 0);
    return afterResistance(fight, effect, rolled);
  }
  switch (effect) {
    case 'physical':
      return kindOf(species) === 'fog cloud' && guarded(fight, hero, 'magical breathing', 'fog') ? 0 : rolled;
    case 'digest':
      if (!guarded(fight, hero, 'slow digestion', 'gullet')) return rolled;
      hero.gulpsLeft = 0;
      return 0;
    case 'acid':
      return afterResistance(fight, effect, rolled);
    case 'disease':
      return infect(fight) ? rolled : 0;
    case 'wrap':
      suffocate(fight);
      return rolled;
    case 'blind':
      if (!wornOn(hero.gear, 'eyes')) afflict(fight, hero, 'blinded', isBlind(hero) ? 1 : rolled);
      return 0;
    default:
      // QUIRK: an energy vortex lists a drain, and the game has no case for it.
      return 0;
  }
}

export function gulp(fight: Fight, engulfer: Monster, { effect, dice, sides }: Attack): void {
  const { hero } = fight;
  if (fight.rules.melee.tires(effect)) hero.gulpsLeft = (hero.gulpsLeft ?? 1) - 1;
  const damage = damageOf(fight, engulfer, effect, fight.dice.roll(dice, sides));
  if (effect === 'digest' && hero.gulpsLeft === 0 && damage > 0) fight.kill(hero, 'digestion', engulfer);
  else fight.hurt(hero, lessened(hero, 'half physical damage', damage), engulfer.name, engulfer);
  if (hero.gulpsLeft === 0 && !hero.gone) expel(fight);
}

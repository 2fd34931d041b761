import type { Fight } from '../creature.ts';
import { afflict, guarded } from '../effects/afflictions.ts';
import type { Item } from './item.ts';

const HEALING_VAPOURS = ['healing', 'extra healing', 'full healing'];

/** A whiff of a potion that has boiled. Follows potionbreathe in potion.c. */
export function breatheVapour(fight: Fight, { name, type, blessing }: Item): void {
  const { hero, dice } = fight;
  const kind = type?.vapour;
  const healing = HEALING_VAPOURS.indexOf(kind ?? '') + 1;
  const isFree = (): boolean => guarded(fight, hero, 'free action', 'vapour');
  if (healing > 0) {
    fight.heal(hero, healing);
    if (healing + (blessing === 'blessed' ? 1 : blessing === 'cursed' ? -1 : 0) >= 2)
      fight.setTimer(hero, 'blinded', 0);
  } else if (kind === 'confusion') afflict(fight, hero, 'confused', dice.roll(1, 5));
  else if (kind === 'blindness') afflict(fight, hero, 'blinded', dice.roll(1, 5));
  else if (kind === 'speed') fight.addTimer(hero, 'very fast', dice.roll(1, 5));
  else if (kind === 'paralysis' && !isFree()) afflict(fight, hero, 'paralyzed', dice.roll(1, 5));
  else if (kind === 'sleep' && !isFree() && !guarded(fight, hero, 'sleep resistance', 'vapour'))
    afflict(fight, hero, 'asleep', dice.roll(1, 5));
  else if (kind === 'sickness' && hero.role.name !== 'healer')
    fight.hurt(hero, Math.min(5, hero.hp - 1), 'vapour');
  else if (!type || kind === 'ability') fight.notModelled(`the vapour of a boiled ${name}`);
}

import type { Fight, Monster } from '../creature.ts';
import { canSee, guessOf, isFleeing } from '../creature.ts';
import { letGo } from '../effects/afflictions.ts';
import { isScary } from '../fight/wards.ts';

/** For a monster that believes itself beside the hero. Follows distfleeck and monflee in monmove.c. */
export function takesFright(fight: Fight, monster: Monster): boolean {
  const { hero, dice } = fight;
  if (!isScary(fight, monster, canSee(monster, hero) ? hero : guessOf(monster))) return false;
  letGo(fight, monster);
  if (!isFleeing(monster))
    fight.setTimer(monster, 'fleeing', Math.max(2, dice.roll(1, dice.chance(1, 7) ? 100 : 10)));
  monster.track = [];
  return true;
}

import type { Dice } from '../../../chance/index.ts';
import { turnsLeft } from '../../../engine/actor.ts';
import type { Clock } from '../../../engine/game.ts';
import type { Speed } from '../casting/spellcaster.ts';
import type { AnyCreature } from '../creature.ts';
import { type HeroCreature, isMonster, type Monster } from '../creature.ts';
import type { Combat } from './combat.ts';
import { slowedByBurden } from './conditions.ts';

/** The movement points that an action costs. */
export const ACTION_COST = 12;

/** A monster's points for one turn: whole actions, the remainder being a chance of one more (mon.c, mcalcmove). */
export function monsterMovement(combat: Combat, speed: number, pace: Monster['pace'], dice: Dice): number {
  const paced =
    pace === 'normal' ? speed : pace === 'fast' ? ((4 * speed + 2) / 3) | 0 : combat.slowed(speed);
  const spare = paced % ACTION_COST;
  return paced - spare + (spare > 0 && dice.below(ACTION_COST) < spare ? ACTION_COST : 0);
}

/** An unburdened hero's points for one turn (allmain.c, moveloop). */
export function heroMovement(speed: Speed, dice: Dice): number {
  return speed !== 'normal' && dice.chance(speed === 'fast' ? 1 : 2, 3) ? 2 * ACTION_COST : ACTION_COST;
}

export function speedNow(hero: HeroCreature): Speed {
  if (hero.veryFast || turnsLeft(hero, 'very fast') > 0) return 'very fast';
  return hero.fast ? 'fast' : 'normal';
}

export function movementClock(combat: Combat): Clock<AnyCreature> {
  return {
    cost: ACTION_COST,
    ticksPerTurn: 1,
    gain: (actor, dice) =>
      isMonster(actor)
        ? monsterMovement(combat, actor.species.speed, actor.pace, dice)
        : slowedByBurden(
            actor,
            heroMovement(speedNow(actor), dice) + (actor.form ? actor.form.species.speed - ACTION_COST : 0),
          ),
  };
}

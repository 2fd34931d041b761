import type { Dice } from '../../../chance/index.ts';
import { turnsLeft } from '../../../core/actor.ts';
import type { Clock } from '../../../core/game.ts';
import type { Speed } from '../../../core/spellcaster.ts';
import { type Fighter, isMonster, type Monster } from './creatures.ts';
import type { Combat } from './versions.ts';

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

export function speedNow(hero: Fighter): Speed {
  if (hero.veryFast || turnsLeft(hero, 'very fast') > 0) return 'very fast';
  return hero.fast ? 'fast' : 'normal';
}

export function movementClock(combat: Combat): Clock<Fighter | Monster> {
  return {
    cost: ACTION_COST,
    ticksPerTurn: 1,
    gain: (actor, dice) =>
      isMonster(actor)
        ? monsterMovement(combat, actor.species.speed, actor.pace, dice)
        : heroMovement(speedNow(actor), dice),
  };
}

/** A creature of another game's, as far as the clock cares. */
export interface Paced {
  /** A monster's, where 12 is ordinary. The hero's is always 12. */
  readonly speed: number;
  readonly haste?: 'slow' | 'fast' | 'very fast';
  readonly isHero?: boolean;
}

/** A version's clock, for one's own creatures. */
export function clockOf({ combat }: { readonly combat: Combat }): Clock<Paced> {
  const gain = ({ speed, haste, isHero }: Paced, dice: Dice): number =>
    isHero
      ? heroMovement(haste === undefined || haste === 'slow' ? 'normal' : haste, dice)
      : monsterMovement(combat, speed, haste === 'very fast' ? 'fast' : (haste ?? 'normal'), dice);
  return { cost: ACTION_COST, ticksPerTurn: 1, gain };
}

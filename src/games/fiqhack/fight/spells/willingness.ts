import type { Dice } from '../../../../chance/index.ts';
import { type Creature, hasAmulet, type Monster } from '../creatures.ts';
import type { Known } from './known.ts';

/** What one cast takes. The Amulet's share is drawn afresh each time. */
export function drawCost(dice: Dice, caster: Creature, { cost }: Known): number {
  return hasAmulet(caster) ? cost + dice.roll(1, 2 * cost) : cost;
}

/** Whether a monster feels up to a spell just now. Follows mon_castable in spell.c. */
export function isWilling(dice: Dice, monster: Monster, known: Known): boolean {
  const { energy, maxEnergy } = monster;
  if (monster.cancelled || energy < drawCost(dice, monster, known)) return false;
  if (energy < Math.trunc(maxEnergy / 3) && !dice.chance(1, 8)) return false;
  return dice.chance(known.success, 100);
}

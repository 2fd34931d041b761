import { type Distribution, solve } from '../../chance/index.ts';
import type { Amount, Power, Projection } from '../../games/tome/internal.ts';
import {
  fallOff,
  type Lender,
  radiusOf,
  reach,
  rollAmount,
  summoningLevel,
  takesHitPoints,
} from '../../games/tome/internal.ts';

export interface ProjectionFigures {
  readonly shape: Projection['shape'];
  readonly element: string;
  /** False where the damage fields are the strength of a fear, a sleep or the like. */
  readonly harmful: boolean;
  readonly radius: number;
  readonly minDamage: number;
  readonly maxDamage: number;
  readonly meanDamage: number;
  /** The mean at each distance from the centre, from 0 to the radius. */
  readonly meanDamageAt: readonly number[];
  /** The blast in an open room, row by row: each square's distance from the centre, or `.` outside it. */
  readonly blast: readonly string[];
}

export type PowerEffect =
  | ProjectionFigures
  | { readonly shape: 'summon'; readonly summons: string; readonly count: number; readonly level: number }
  | {
      readonly shape: 'haste';
      readonly speedBonus: number;
      readonly minTurns: number;
      readonly maxTurns: number;
      readonly meanTurns: number;
    }
  | {
      readonly shape: 'heal';
      readonly minHealed: number;
      readonly maxHealed: number;
      readonly meanHealed: number;
    }
  | { readonly shape: 'teleport'; readonly range: number }
  | { readonly shape: 'other' };

function amountOdds(amount: Amount, heroLevel: number): Distribution<number> {
  return solve((dice) => rollAmount(dice, amount, heroLevel));
}

export function effectOf(power: Power, lender: Lender, heroLevel: number): PowerEffect {
  if (power.shape === 'other') return { shape: 'other' };
  if (power.shape === 'summon')
    return { shape: 'summon', summons: power.summons, count: power.count, level: summoningLevel(lender) };
  const odds = amountOdds(power.amount, heroLevel);
  const [min, max, mean] = [odds.min(), odds.max(), odds.mean()];
  if (power.shape === 'teleport') return { shape: 'teleport', range: max };
  if (power.shape === 'heal') return { shape: 'heal', minHealed: min, maxHealed: max, meanHealed: mean };
  if (power.shape === 'haste')
    return { shape: 'haste', speedBonus: power.speedBonus, minTurns: min, maxTurns: max, meanTurns: mean };
  const radius = radiusOf(power, lender, heroLevel);
  return {
    shape: power.shape,
    element: power.element,
    harmful: takesHitPoints(power.element),
    radius,
    minDamage: min,
    maxDamage: max,
    meanDamage: mean,
    meanDamageAt: Array.from({ length: radius + 1 }, (_, distance) =>
      odds.expected((amount) => fallOff(amount, distance)),
    ),
    blast: blastRows(radius),
  };
}

function blastRows(radius: number): string[] {
  const side = Array.from({ length: 2 * radius + 1 }, (_, at) => at - radius);
  const mark = (distance: number): string => (distance <= radius ? distance.toString(36) : '.');
  return side.map((y) => side.map((x) => mark(reach({ x, y }, { x: 0, y: 0 }))).join(''));
}

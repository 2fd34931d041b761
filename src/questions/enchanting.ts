import * as v from 'valibot';
import { LIMITS } from '../base/limits.ts';
import { yesOrNo } from '../base/schema.ts';

// What every game's `enchant` can add to its answer.

export const SWEEP_FIELDS = {
  /** Add what it takes to reach `target`; or, without one, each enchantment that is worth aiming for. */
  ladder: v.optional(yesOrNo),
  /** Add how the chance of the target grows with the number of scrolls. */
  piles: v.optional(yesOrNo),
};

/** What it takes to reach one enchantment. */
export interface Rung {
  readonly target: number;
  readonly reachChance: number;
  readonly meanScrolls: number | null;
  readonly scrollsNeeded: Readonly<Record<'50' | '90' | '99', number | null>>;
}

/** How things stand after so many scrolls. */
export interface Pile {
  readonly scrolls: number;
  readonly targetChance: number;
  /** In a game whose scrolls can destroy an item. */
  readonly destroyed?: number;
}

export interface SweepFigures {
  /** With `ladder`: the nearest target first. */
  readonly ladder?: readonly Rung[];
  /** With `piles`: from no scrolls to enough that the target is as sure as it gets. */
  readonly piles?: readonly Pile[];
}

export const SWEEP_KINDS = {
  chance: 'ladder.*.reachChance piles.*.targetChance piles.*.destroyed',
  mean: 'ladder.*.meanScrolls',
  count: 'ladder piles',
};

const FEWEST_SCROLLS = 8;
const MOST_STEPS = 30;

/** The numbers of scrolls that `piles` tells of. */
export function pileSizes({ 90: likely, 99: sure }: Rung['scrollsNeeded']): number[] {
  const largest = Math.min(LIMITS.attempts, Math.max(FEWEST_SCROLLS, sure ?? likely ?? 0));
  const step = Math.ceil(largest / MOST_STEPS);
  return Array.from({ length: Math.floor(largest / step) + 1 }, (_, at) => at * step);
}

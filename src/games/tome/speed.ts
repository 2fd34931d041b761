import type { Clock } from '../../engine/game.ts';
import { clamp } from './arithmetic.ts';
import type { TomeRuleset } from './ruleset.ts';

export const SLOWEST = -110;
export const ACTION_ENERGY = 100;
/** What being slowed takes from the hero's speed. */
export const SLOWING = 10;

/** The energy gained each game turn, of which an action costs 100 (`extract_energy` in tables.c). */
export function energyAt({ tables: { energy } }: TomeRuleset, speed: number): number {
  return energy[clamp(speed - SLOWEST, 0, energy.length - 1)] as number;
}

/** The next speed up that gives more energy, or null at the top of the table. */
export function nextUsefulSpeed(rules: TomeRuleset, speed: number): number | null {
  const now = energyAt(rules, speed);
  const place = rules.tables.energy.findIndex((energy) => energy > now);
  return place < 0 ? null : place + SLOWEST;
}

/** A tick is a game turn, and a turn is ten of them: one action at normal speed (`process_player` in dungeon.c). */
export function energyClock(rules: TomeRuleset): Clock<{ readonly speed: number }> {
  return { cost: ACTION_ENERGY, ticksPerTurn: 10, gain: ({ speed }) => energyAt(rules, speed) };
}

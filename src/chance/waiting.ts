import type { Budget } from './budget.ts';

/** Where one step leads from a state, as the places of states and their chances. */
export interface Moves {
  readonly to: readonly number[];
  readonly chances: readonly number[];
}

/** A state short of the goal. Its `steps` are spent, on average, before one of its exits is taken. */
interface Stop {
  steps: number;
  toGoal: number;
  readonly exits: Map<Stop, number>;
  readonly entrances: Set<Stop>;
}

/**
 * The mean steps from place 0 to a place that has no moves. States are folded into their neighbours
 * one by one (Grassmann, Taksar and Heyman), which never subtracts, so a rare exit keeps its digits.
 */
export function expectedSteps(movesFrom: (place: number) => Moves | undefined, budget: Budget): number {
  if (!movesFrom(0)) return 0;
  const [start, ...others] = stopsOf(movesFrom) as [Stop, ...Stop[]];
  for (const stop of others.reverse()) {
    if (!fold(stop, budget)) return Infinity;
  }
  return start.steps / start.toGoal;
}

function stopsOf(movesFrom: (place: number) => Moves | undefined): Stop[] {
  const stops = new Map<number, Stop>();
  const stopAt = (place: number): Stop => {
    if (!stops.has(place)) {
      stops.set(place, { steps: 1, toGoal: 0, exits: new Map(), entrances: new Set() });
    }
    return stops.get(place) as Stop;
  };
  stopAt(0);
  for (const [place, stop] of stops) {
    const { to, chances } = movesFrom(place) as Moves;
    to.forEach((next, move) => {
      if (movesFrom(next)) link(stop, stopAt(next), chances[move] as number);
      else stop.toGoal += chances[move] as number;
    });
  }
  return [...stops.values()];
}

function link(from: Stop, to: Stop, chance: number): void {
  if (from === to) return;
  from.exits.set(to, (from.exits.get(to) ?? 0) + chance);
  to.entrances.add(from);
}

/** False if the stop is a dead end. */
function fold(stop: Stop, budget: Budget): boolean {
  budget.spend((stop.entrances.size * stop.exits.size) / 10);
  let leaving = stop.toGoal;
  for (const [next, chance] of stop.exits) {
    leaving += chance;
    next.entrances.delete(stop);
  }
  if (leaving === 0) return false;
  for (const before of stop.entrances) {
    const share = (before.exits.get(stop) as number) / leaving;
    before.exits.delete(stop);
    before.steps += share * stop.steps;
    before.toGoal += share * stop.toGoal;
    for (const [next, chance] of stop.exits) link(before, next, share * chance);
  }
  return true;
}

import type { Board } from '../core/board.ts';
import { COMPASS, type Point, squaredDistance, stepFrom } from '../core/geometry.ts';

export const UNREACHABLE = 0xffff;
/** Squares of step counts kept for one layout: 8 MB. */
const KEPT_SQUARES = 4_000_000;

const kept = new WeakMap<object, Map<number, Uint16Array>>();

/** For each square, the steps from it to `goal` round walls and boulders. All who chase one goal share the count. */
export function stepsTo(board: Board, goal: Point): Uint16Array {
  let byGoal = kept.get(board.layout);
  if (!byGoal || byGoal.size * board.width * board.height > KEPT_SQUARES) {
    byGoal = new Map();
    kept.set(board.layout, byGoal);
  }
  let steps = byGoal.get(board.indexOf(goal));
  if (!steps) {
    steps = flood(board, goal);
    byGoal.set(board.indexOf(goal), steps);
  }
  return steps;
}

function flood(board: Board, goal: Point): Uint16Array {
  const steps = new Uint16Array(board.width * board.height).fill(UNREACHABLE);
  steps[board.indexOf(goal)] = 0;
  const queue = [{ x: goal.x, y: goal.y }];
  for (const square of queue) {
    const further = (steps[board.indexOf(square)] as number) + 1;
    for (const heading of COMPASS) {
      const next = stepFrom(square, heading);
      if (!board.isOpen(next) || steps[board.indexOf(next)] !== UNREACHABLE) continue;
      steps[board.indexOf(next)] = further;
      queue.push(next);
    }
  }
  return steps;
}

interface Ground {
  readonly board: Board;
  isFree(at: Point): boolean;
}

/**
 * The free neighbour that is nearest to `goal` (with a `sense` of -1, farthest from it) and no worse than standing
 * still. A step sideways counts, so that a crowd flows round its prey.
 */
export function bestStep(ground: Ground, from: Point, goal: Point, sense: 1 | -1): Point | undefined {
  const { board } = ground;
  const steps = stepsTo(board, goal);
  const tieBreaks = 2 ** 17;
  let best: Point | undefined;
  let bestScore = (sense * (steps[board.indexOf(from)] as number) + (sense > 0 ? 1 : 0)) * tieBreaks;
  for (const heading of COMPASS) {
    const to = stepFrom(from, heading);
    if (!ground.isFree(to)) continue;
    const score = sense * ((steps[board.indexOf(to)] as number) * tieBreaks + squaredDistance(to, goal));
    if (score < bestScore) {
      best = to;
      bestScore = score;
    }
  }
  return best;
}

/** The free squares that are the fewest steps from `near`, not crossing walls. */
export function closestFree(ground: Ground, near: Point): Point[] {
  const { board } = ground;
  const seen = new Set([board.indexOf(near)]);
  let ring: Point[] = [{ x: near.x, y: near.y }];
  while (ring.length > 0) {
    const free = ring.filter((square) => ground.isFree(square));
    if (free.length > 0) return free;
    const next: Point[] = [];
    for (const square of ring) {
      for (const heading of COMPASS) {
        const to = stepFrom(square, heading);
        if (board.isWall(to) || seen.has(board.indexOf(to))) continue;
        seen.add(board.indexOf(to));
        next.push(to);
      }
    }
    ring = next;
  }
  return [];
}

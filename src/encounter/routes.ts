import type { Board } from '../core/board.ts';
import { COMPASS, distance, type Heading, type Point, squaredDistance, stepFrom } from '../core/geometry.ts';

export const UNREACHABLE = 0xffff;
/** Squares of step counts kept for one layout: 8 MB. */
const KEPT_SQUARES = 4_000_000;

/** The ways through one arrangement of walls and boulders. */
class Routes {
  /** Whether nothing stands in the way anywhere, so that no route needs a search. */
  readonly isClear: boolean;
  private readonly width: number;
  /** For each square, a bit for each point of the compass that leads to an open one. */
  private readonly exits: Uint8Array;
  private readonly byGoal = new Map<number, Uint16Array>();

  constructor(board: Board) {
    const squares = board.squares();
    this.width = board.width;
    this.isClear = squares.every((square) => board.isOpen(square));
    this.exits = new Uint8Array(squares.length);
    for (let index = 0; index < squares.length; index++) {
      for (let way = 0; way < COMPASS.length; way++) {
        if (board.isOpen(stepFrom(squares[index] as Point, COMPASS[way] as Heading)))
          (this.exits[index] as number) |= 1 << way;
      }
    }
  }

  stepsTo(goal: number): Uint16Array {
    let steps = this.byGoal.get(goal);
    if (steps) return steps;
    if (this.byGoal.size * this.exits.length > KEPT_SQUARES) this.byGoal.clear();
    steps = this.flood(goal);
    this.byGoal.set(goal, steps);
    return steps;
  }

  private flood(goal: number): Uint16Array {
    const { exits, width } = this;
    const offsets = COMPASS.map(({ dx, dy }) => dy * width + dx);
    const steps = new Uint16Array(exits.length).fill(UNREACHABLE);
    const queue = [goal];
    steps[goal] = 0;
    for (const square of queue) {
      for (let way = 0; way < offsets.length; way++) {
        const next = square + (offsets[way] as number);
        if (((exits[square] as number) & (1 << way)) === 0 || steps[next] !== UNREACHABLE) continue;
        steps[next] = (steps[square] as number) + 1;
        queue.push(next);
      }
    }
    return steps;
  }
}

const kept = new WeakMap<object, Routes>();

function routesOf(board: Board): Routes {
  let routes = kept.get(board.layout);
  if (!routes) {
    routes = new Routes(board);
    kept.set(board.layout, routes);
  }
  return routes;
}

/** For each square, the steps from it to `goal` round walls and boulders. All who chase one goal share the count. */
export function stepsTo(board: Board, goal: Point): Uint16Array {
  return routesOf(board).stepsTo(board.indexOf(goal));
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
  const routes = routesOf(board);
  const steps = routes.isClear ? undefined : routes.stepsTo(board.indexOf(goal));
  const stepsFrom = (at: Point): number =>
    steps ? (steps[board.indexOf(at)] as number) : distance(at, goal);
  const tieBreaks = 2 ** 17;
  let best: Point | undefined;
  let bestScore = (sense * stepsFrom(from) + (sense > 0 ? 1 : 0)) * tieBreaks;
  for (const heading of COMPASS) {
    const to = stepFrom(from, heading);
    if (!ground.isFree(to)) continue;
    const score = sense * (stepsFrom(to) * tieBreaks + squaredDistance(to, goal));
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

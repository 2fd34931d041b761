import type { Board } from './board.ts';
import { COMPASS, distance, type Heading, type Point, squaredDistance, stepFrom } from './geometry.ts';

export const UNREACHABLE = 0xffff;
/** Squares of step counts kept for one layout: 8 MB. */
const KEPT_SQUARES = 4_000_000;

/** The steps from each square to one goal, counted outward only as far as anybody has asked. */
class Flood {
  readonly steps: Uint16Array;
  private readonly exits: Uint8Array;
  private readonly offsets: readonly number[];
  /** The squares that were counted last, each `reach` steps from the goal. */
  private ring: number[];
  private reach = 0;

  constructor(exits: Uint8Array, offsets: readonly number[], goal: number) {
    this.exits = exits;
    this.offsets = offsets;
    this.steps = new Uint16Array(exits.length).fill(UNREACHABLE);
    this.steps[goal] = 0;
    this.ring = [goal];
  }

  /** Counts on until a square and its neighbours are settled; with no square, until all are. */
  past(square?: number): Uint16Array {
    const { steps } = this;
    while (this.ring.length > 0 && (square === undefined || this.reach <= (steps[square] as number)))
      this.widen();
    return steps;
  }

  private widen(): void {
    const { exits, offsets, steps } = this;
    const ring: number[] = [];
    this.reach++;
    for (const square of this.ring) {
      for (let way = 0; way < offsets.length; way++) {
        const next = square + (offsets[way] as number);
        if (((exits[square] as number) & (1 << way)) === 0 || steps[next] !== UNREACHABLE) continue;
        steps[next] = this.reach;
        ring.push(next);
      }
    }
    this.ring = ring;
  }
}

/** The ways through one arrangement of walls and boulders. */
class Routes {
  /** Whether nothing stands in the way anywhere, so that no route needs a search. */
  readonly isClear: boolean;
  private readonly offsets: readonly number[];
  /** For each square, a bit for each point of the compass that leads to an open one. */
  private readonly exits: Uint8Array;
  private readonly byGoal = new Map<number, Flood>();

  constructor(board: Board) {
    const squares = board.squares();
    this.offsets = COMPASS.map(({ dx, dy }) => dy * board.width + dx);
    this.isClear = squares.every((square) => board.isOpen(square));
    this.exits = new Uint8Array(squares.length);
    for (let index = 0; index < squares.length; index++) {
      for (let way = 0; way < COMPASS.length; way++) {
        if (board.isOpen(stepFrom(squares[index] as Point, COMPASS[way] as Heading)))
          (this.exits[index] as number) |= 1 << way;
      }
    }
  }

  floodFrom(goal: number): Flood {
    let flood = this.byGoal.get(goal);
    if (flood) return flood;
    if (this.byGoal.size * this.exits.length > KEPT_SQUARES) this.byGoal.clear();
    flood = new Flood(this.exits, this.offsets, goal);
    this.byGoal.set(goal, flood);
    return flood;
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
  return routesOf(board).floodFrom(board.indexOf(goal)).past();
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
  const steps = routes.isClear ? undefined : routes.floodFrom(board.indexOf(goal)).past(board.indexOf(from));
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

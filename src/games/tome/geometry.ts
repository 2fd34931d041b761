import type { Board } from '../../engine/board.ts';
import { distance, type Heading, type Point, stepFrom } from '../../engine/geometry.ts';
import { div } from './arithmetic.ts';

/** No spell or shot goes further. */
export const RANGE = 18;

/** The eight ways in the game's own order, which shapes a group and a pack's approach (`ddx_ddd` in tables.c). */
// biome-ignore format: south, north, east, west, and then the diagonals
export const AROUND: readonly Heading[] = [
  { dx: 0, dy: 1 }, { dx: 0, dy: -1 }, { dx: 1, dy: 0 }, { dx: -1, dy: 0 },
  { dx: 1, dy: 1 }, { dx: -1, dy: 1 }, { dx: 1, dy: -1 }, { dx: -1, dy: -1 },
];

/** The walls at the edge of a map are permanent rock. */
export function isInner(
  { width, height }: { readonly width: number; readonly height: number },
  { x, y }: Point,
): boolean {
  return x > 0 && y > 0 && x < width - 1 && y < height - 1;
}

/** The longer way plus half the shorter, which makes a ball an octagon (`distance` in cave.c). */
export function reach(a: Point, b: Point): number {
  const across = Math.abs(a.x - b.x);
  const down = Math.abs(a.y - b.y);
  return Math.max(across, down) + div(Math.min(across, down), 2);
}

/** What is left of a ball so many squares from its centre (`project_m` in spells1.c). */
export function fallOff(amount: number, distance: number): number {
  return div(amount + distance, distance + 1);
}

/** A bolt stops at the first creature, a ball flies over them to its square, and a beam goes on to a wall. */
export function flight(
  board: Board,
  from: Point,
  at: Point,
  shape: string,
  isTaken: (square: Point) => boolean,
): Point[] {
  const squares: Point[] = [];
  for (const square of flightPath(from, at)) {
    if (board.isWall(square)) break;
    squares.push(square);
    if (shape === 'ball' ? distance(square, at) === 0 : shape === 'bolt' && isTaken(square)) break;
  }
  return squares;
}

/** Where a push from `from` throws a creature, up to two squares back (`project_m` and `project_p` in spells1.c). */
export function thrown(
  from: Point,
  creature: Point,
  isFree: (square: Point) => boolean,
): { to: Point; steps: number } {
  const [across, down] = [creature.x - from.x, creature.y - from.y];
  const part = (mine: number, other: number): number =>
    2 * Math.abs(mine) < Math.abs(other) ? 0 : Math.sign(mine);
  const behind = (steps: number): Point =>
    stepFrom(creature, { dx: part(across, down), dy: part(down, across) }, steps);
  const steps = [2, 1].find((tried) => isFree(behind(tried))) ?? 0;
  return { to: behind(steps), steps };
}

/** The squares of a shot through `toward` and on to the end of its range, in an open room (`project_path` in spells1.c). */
export function flightPath(from: Point, toward: Point): Point[] {
  const [dx, dy] = [toward.x - from.x, toward.y - from.y];
  const long = Math.max(Math.abs(dx), Math.abs(dy));
  if (long === 0) return [];
  const along = (offset: number, steps: number): number =>
    Math.sign(offset) * div(Math.abs(offset) * (2 * steps - 1) + long, 2 * long);
  const path: Point[] = [];
  for (let square = from; reach(from, square) < RANGE; path.push(square)) {
    square = { x: from.x + along(dx, path.length + 1), y: from.y + along(dy, path.length + 1) };
  }
  return path;
}

/** The squares between two, as a monster judges a shot, which may then fly another way (`mmove2` in cave.c). */
export function squaresBetween(from: Point, to: Point): Point[] {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const long = Math.max(Math.abs(dx), Math.abs(dy));
  const along = (offset: number, steps: number): number =>
    Math.sign(offset) * div(steps * Math.abs(offset) + div(long - 1, 2), long);
  const squares: Point[] = [];
  for (let steps = 1; steps < long; steps++)
    squares.push({ x: from.x + along(dx, steps), y: from.y + along(dy, steps) });
  return squares;
}

/** What force does to one that it throws so many of its two squares: more, the sooner they are stopped. */
export function afterThrow(damage: number, squares: number): number {
  return div(damage * (squares === 2 ? 10 : squares === 1 ? 13 : 15), 10);
}

/** A square. `x` counts columns from the left and `y` rows from the top, both from 0. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** One step: each part is -1, 0 or 1. Both are 0 for "at oneself". */
export interface Heading {
  readonly dx: number;
  readonly dy: number;
}

export const HEADINGS = {
  east: { dx: 1, dy: 0 },
  west: { dx: -1, dy: 0 },
  north: { dx: 0, dy: -1 },
  south: { dx: 0, dy: 1 },
  northeast: { dx: 1, dy: -1 },
  southeast: { dx: 1, dy: 1 },
  northwest: { dx: -1, dy: -1 },
  southwest: { dx: -1, dy: 1 },
  self: { dx: 0, dy: 0 },
} as const satisfies Record<string, Heading>;

export type Direction = keyof typeof HEADINGS;

export const directionOf = ({ dx, dy }: Heading): Direction =>
  (Object.keys(HEADINGS) as Direction[]).find(
    (name) => HEADINGS[name].dx === dx && HEADINGS[name].dy === dy,
  ) ?? 'self';

/** The eight ways to step, straight ones first. */
export const COMPASS: readonly Heading[] = Object.values(HEADINGS).slice(0, 8);

/** Steps between two squares, where a diagonal counts as one. */
export function distance(a: Point, b: Point): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

/** Whether two squares touch, or are one. */
export function isBeside(a: Point, b: Point): boolean {
  return squaredDistance(a, b) <= 2;
}

export function squaredDistance(a: Point, b: Point): number {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/** Whether two squares share a row, a column or a diagonal. */
export function inLine(a: Point, b: Point): boolean {
  return a.x === b.x || a.y === b.y || Math.abs(a.x - b.x) === Math.abs(a.y - b.y);
}

export function headingTo(from: Point, to: Point): Heading {
  return { dx: Math.sign(to.x - from.x), dy: Math.sign(to.y - from.y) };
}

export function stepFrom(from: Point, { dx, dy }: Heading, steps = 1): Point {
  return { x: from.x + dx * steps, y: from.y + dy * steps };
}

/** The square `steps` along the straight line from `from` through `to`. */
export function alongLine(from: Point, to: Point, steps: number): Point {
  const share = steps / distance(from, to);
  return { x: Math.round(from.x + (to.x - from.x) * share), y: Math.round(from.y + (to.y - from.y) * share) };
}

import type { Refusal } from '../../base/refusal.ts';
import { refusalBecause } from '../../base/refusal.ts';
import { quote } from '../../base/text.ts';
import type { Board } from '../board.ts';
import { type Point, squaredDistance } from '../geometry.ts';
import { stepsTo, UNREACHABLE } from '../routes.ts';
import { HERO_MARK, type Room } from './room.ts';

/** One entry of a scenario's monsters. */
export interface Wanted {
  readonly path: string;
  readonly glyph: string;
  readonly at: Point | string | undefined;
  readonly count: number | undefined;
}

export function placeHero({ board, marks }: Room, at: Point | undefined): Point {
  const marked = marks.get(HERO_MARK) ?? [];
  if (marked.length + (at ? 1 : 0) > 1) {
    throw misplaced(
      'room',
      `the hero has more than one place: give one '${HERO_MARK}' on the map, or hero.at`,
    );
  }
  if (at) return checkOpen(board, at, 'hero.at');
  if (marked[0]) return marked[0];
  const centre = { x: board.width >> 1, y: board.height >> 1 };
  if (board.isOpen(centre) && marks.size === 0) return centre;
  const reserved = new Set([...marks.values()].flat().map((square) => board.indexOf(square)));
  const [nearest] = board
    .squares()
    .filter((square) => board.isOpen(square) && !reserved.has(board.indexOf(square)))
    .sort((a, b) => squaredDistance(a, centre) - squaredDistance(b, centre));
  if (!nearest)
    throw misplaced('room', `the map has no floor for the hero; mark a square with '${HERO_MARK}'`);
  return nearest;
}

/**
 * The squares of each entry: those that it names, else those where the map has its symbol, else the free squares that
 * come closest to being `distance` steps from the hero, due east first.
 */
export function placeMonsters(
  room: Room,
  hero: Point,
  wanted: readonly Wanted[],
  distance: number,
): Point[][] {
  const { board } = room;
  const marks = new Map([...room.marks].map(([mark, squares]) => [mark, [...squares]]));
  marks.delete(HERO_MARK);
  const markOf = ({ at, glyph }: Wanted): string | undefined =>
    typeof at === 'object' ? undefined : (at ?? glyph);
  const places = wanted.map((entry, index) => {
    const mark = markOf(entry);
    if (mark === undefined) return [checkOpen(board, entry.at as Point, `${entry.path}.at`)];
    const left = marks.get(mark) ?? [];
    if (entry.at !== undefined && left.length === 0) {
      throw misplaced(`${entry.path}.at`, `the map has no ${quote(mark)} left for this monster`);
    }
    const shared = wanted.slice(index + 1).some((later) => markOf(later) === mark);
    return left.splice(0, entry.count ?? (shared ? 1 : left.length));
  });
  refuseUnclaimed(marks);
  const taken = new Set([board.indexOf(hero)]);
  for (const [index, squares] of places.entries()) claim(board, taken, squares, wanted[index] as Wanted);
  return places.map((squares, index) => {
    const entry = wanted[index] as Wanted;
    const missing = Math.max(0, (entry.count ?? 1) - squares.length);
    const anchor = squares[0] ?? hero;
    const more = freeSquares(board, taken, anchor, anchor === hero ? distance : 1, missing);
    if (more.length < missing) throw misplaced(entry.path, 'the room has no floor left for this monster');
    claim(board, taken, more, entry);
    return [...squares, ...more];
  });
}

function freeSquares(
  board: Board,
  taken: ReadonlySet<number>,
  from: Point,
  distance: number,
  count: number,
): Point[] {
  if (count === 0) return [];
  const east = { x: from.x + distance, y: from.y };
  if (count === 1 && board.isOpen(east) && !taken.has(board.indexOf(east)) && board.hasLine(from, east))
    return [east];
  const steps = stepsTo(board, from);
  // By how far each is from the distance wanted, so that only the nearest few need sorting.
  const rings: number[][] = [];
  for (let index = 0; index < steps.length; index++) {
    if (steps[index] === UNREACHABLE) continue;
    const off = Math.abs((steps[index] as number) - distance);
    rings[off] ??= [];
    rings[off].push(index);
  }
  const squareAt = (index: number): Point => ({ x: index % board.width, y: Math.floor(index / board.width) });
  const found: Point[] = [];
  for (const ring of rings) {
    if (found.length >= count) break;
    const free = (ring ?? []).filter((index) => !taken.has(index)).map(squareAt);
    found.push(...free.sort((a, b) => squaredDistance(a, east) - squaredDistance(b, east)));
  }
  return found.slice(0, count);
}

function claim(board: Board, taken: Set<number>, squares: readonly Point[], { path }: Wanted): void {
  for (const square of squares) {
    if (taken.has(board.indexOf(square))) {
      throw misplaced(`${path}.at`, `someone already stands at x ${square.x}, y ${square.y}`);
    }
    taken.add(board.indexOf(square));
  }
}

function refuseUnclaimed(marks: ReadonlyMap<string, readonly Point[]>): void {
  for (const [mark, [square]] of marks) {
    if (!square) continue;
    const found = `the map has ${quote(mark)} at x ${square.x}, y ${square.y}`;
    throw misplaced('room', `${found}, which is not '#', '.', '@', a monster's symbol or its "at"`);
  }
}

function checkOpen(board: Board, at: Point, path: string): Point {
  if (board.isOpen(at)) return at;
  const why = board.contains(at)
    ? 'is not open floor'
    : `is outside the room of ${board.width} by ${board.height}`;
  throw misplaced(path, `the square at x ${at.x}, y ${at.y} ${why} (both count from 0)`);
}

function misplaced(path: string, message: string): Refusal {
  return refusalBecause('impossible', { kind: 'part', fault: message }, path);
}

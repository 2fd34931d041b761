import { checkLimit, checkTextLength, LIMITS } from '../../base/limits.ts';
import { Refusal } from '../../base/refusal.ts';
import { Board, type Feature } from '../board.ts';
import type { Point } from '../geometry.ts';

const WALLS = '#|- ';
const FLOOR = '.';
export const HERO_MARK = '@';

export interface Room {
  readonly board: Board;
  /** The squares of each character that is neither wall, floor nor terrain, in reading order. */
  readonly marks: ReadonlyMap<string, readonly Point[]>;
}

/** Wide enough that nothing cast from near the middle, or from `distance` east of it, reaches a wall. */
export function openRoom(distance: number): Room {
  return { board: new Board(75 + 2 * distance, 45), marks: new Map() };
}

type Drawing = string | readonly string[];

/** A race sets up hundreds of fights in one room. Copies of one board share all the routes that are found on any. */
let latest: { readonly text: string; readonly terrain: readonly Feature[]; readonly room: Room } | undefined;

/** Reads an ASCII map. Blank lines around it, and indentation that all its lines share, are ignored. */
export function readRoom(map: Drawing, terrain: readonly Feature[] = []): Room {
  const text = textOf(map);
  const isSame = (kinds: readonly Feature[]): boolean =>
    kinds.length === terrain.length && kinds.every((kind, at) => kind === terrain[at]);
  if (latest?.text !== text || !isSame(latest.terrain))
    latest = { text, terrain, room: drawn(text, terrain) };
  return { board: Board.like(latest.room.board), marks: latest.room.marks };
}

function drawn(text: string, terrain: readonly Feature[]): Room {
  const rows = rowsOf(text);
  const width = Math.max(0, ...rows.map((row) => row.length));
  if (width === 0)
    throw new Refusal('bad-value', "the map is empty; draw it with '#' for walls and '.' for floor", 'room');
  checkLimit(width, LIMITS.roomSide, 'columns in the room', 'room');
  const board = new Board(width, rows.length);
  const marks = new Map<string, Point[]>();
  for (const square of board.squares()) {
    const glyph = rows[square.y]?.[square.x] ?? ' ';
    const feature = terrain.find((kind) => kind.glyph === glyph);
    if (WALLS.includes(glyph)) board.setWall(square, true);
    else if (feature) board.setFeature(square, feature);
    else if (marks.has(glyph)) marks.get(glyph)?.push(square);
    else if (glyph !== FLOOR) marks.set(glyph, [square]);
  }
  return { board, marks };
}

function textOf(map: Drawing): string {
  const parts = [map].flat();
  checkTextLength(
    parts.reduce((sum, { length }) => sum + length, 0),
    'the map',
    'room',
  );
  return parts.join('\n');
}

function rowsOf(text: string): string[][] {
  const lines = text.split(/\r\n|\r|\n/).map((line) => line.trimEnd());
  const rows = lines.slice(lines.findIndex(Boolean), lines.findLastIndex(Boolean) + 1);
  checkLimit(rows.length, LIMITS.roomSide, 'rows in the room', 'room');
  const indent = Math.min(...rows.filter(Boolean).map((row) => row.length - row.trimStart().length));
  return rows.map((row) => [...row.slice(indent)]);
}

import colors from 'picocolors';
import type { Cell, EncounterEvent, Point, View } from '../../../engine/index.ts';
import { oneSquare, type Paint, paintOf } from './paint.ts';
import type { Size } from './terminal.ts';

/** What is drawn over the room. */
export interface Overlay {
  readonly cursor?: Point;
  /** The squares that the spell being aimed could reach. */
  readonly area?: readonly Point[];
  /** A beam, ray or blast in flight. */
  readonly shot?: Shot;
}

export type Shot = Pick<EncounterEvent<'projected'>, 'name' | 'shape' | 'squares'>;

const keyOf = ({ x, y }: Point): string => `${x},${y}`;

/** The room, or as much of it as fits around the cursor or the hero. */
export function mapLines(view: View, { columns, rows }: Size, overlay: Overlay): string[] {
  const focus = overlay.cursor ?? view.hero;
  const left = windowStart(focus.x, columns, view.width);
  const top = windowStart(focus.y, rows, view.height);
  const marks = marksOf(view, overlay);
  const margin = ' '.repeat(Math.max(0, (columns - view.width) >> 1));
  return view.map.slice(top, top + rows).map((cells, row) => {
    const squares = cells.slice(left, left + columns).map((cell, column) => {
      const at = { x: left + column, y: top + row };
      const drawn = marks.get(keyOf(at)) ?? cellText(view, cell, at);
      return overlay.cursor && keyOf(overlay.cursor) === keyOf(at) ? cursorText(cell) : drawn;
    });
    return margin + squares.join('');
  });
}

/** The first of `shown` places out of `total` that keeps `focus` near the middle. */
export function windowStart(focus: number, shown: number, total: number): number {
  return Math.max(0, Math.min(total - shown, focus - (shown >> 1)));
}

export function glyphOf({ glyph, color }: Pick<Cell, 'glyph' | 'color'>): string {
  // NetHack draws a ghost as a space, which could not be told from rock.
  return colors.bold(paintOf(color)(glyph === ' ' ? '8' : oneSquare(glyph)));
}

function cursorText({ glyph }: Cell): string {
  return colors.isColorSupported ? colors.inverse(oneSquare(glyph)) : 'X';
}

function cellText(view: View, cell: Cell, at: Point): string {
  if (cell.kind === 'wall') return colors.dim(wallGlyph(view, at));
  if (cell.kind === 'floor') return cell.inSight ? '·' : colors.gray('·');
  const isFriend = view.monsters.some(({ x, y, side }) => x === at.x && y === at.y && side !== 'hostile');
  return isFriend ? colors.underline(glyphOf(cell)) : glyphOf(cell);
}

/** By the sides on which a wall goes on: 1 north, 2 south, 4 west, 8 east. */
const WALL_GLYPHS = '■│││─┘┐┤─└┌├─┴┬┼';

/** Only walls that face a floor are drawn, and they join along it. */
function wallGlyph({ map }: View, { x, y }: Point): string {
  const isFloor = (dx: number, dy: number): boolean => (map[y + dy]?.[x + dx]?.kind ?? 'wall') !== 'wall';
  const joins = (dx: number, dy: number): number => {
    const beside = [isFloor(dy, dx), isFloor(-dy, -dx), isFloor(dx + dy, dy + dx), isFloor(dx - dy, dy - dx)];
    return Number(map[y + dy]?.[x + dx]?.kind === 'wall' && beside.includes(true));
  };
  if (![-1, 0, 1].some((dx) => [-1, 0, 1].some((dy) => isFloor(dx, dy)))) return ' ';
  return WALL_GLYPHS.charAt(joins(0, -1) + 2 * joins(0, 1) + 4 * joins(-1, 0) + 8 * joins(1, 0));
}

const SHOT_PAINTS: readonly (readonly [RegExp, Paint])[] = [
  [/fire|flame|plasma/, colors.redBright],
  [/cold|frost|ice/, colors.cyanBright],
  [/lightning|elec|shock|light/, colors.yellowBright],
  [/poison|acid|heal/, colors.greenBright],
  [/death|drain|nether|dark/, colors.magentaBright],
];

function marksOf(view: View, { area = [], shot }: Overlay): Map<string, string> {
  const marks = new Map<string, string>();
  for (const at of area) {
    const cell = view.map[at.y]?.[at.x];
    if (cell)
      marks.set(
        keyOf(at),
        cell.kind === 'floor' ? colors.yellow('*') : colors.bgYellow(colors.black(oneSquare(cell.glyph))),
      );
  }
  if (!shot) return marks;
  const paint = SHOT_PAINTS.find(([names]) => names.test(shot.name))?.[1] ?? colors.blueBright;
  for (const [step, at] of shot.squares.entries()) {
    const beside = shot.squares[step - 1] ?? shot.squares[step + 1] ?? at;
    marks.set(keyOf(at), colors.bold(paint(shot.shape === 'ray' ? streak(beside, at) : '*')));
  }
  return marks;
}

function streak(from: Point, to: Point): string {
  if (from.y === to.y) return '-';
  if (from.x === to.x) return '|';
  return to.x > from.x === to.y > from.y ? '\\' : '/';
}

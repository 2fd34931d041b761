import type { Dice } from '../chance/index.ts';
import type { Actor } from './actor.ts';
import type { Arena } from './arena.ts';
import type { Board } from './board.ts';
import { alongLine, distance, type Heading, type Point } from './geometry.ts';

/** A beam or ray on its way. Whoever it meets may use up its range, or turn it back with `reflect`. */
export interface Flight {
  x: number;
  y: number;
  dx: number;
  dy: number;
  range: number;
}

export interface Shot {
  /** For the `projected` event. A shot that is only being thought about has no name, and raises none. */
  readonly name?: string;
  readonly from: Point;
  readonly heading: Heading;
  readonly range: number;
  /**
   * Makes it a ray, which bounces off walls at the cost of a square. One that strikes aslant comes straight back one
   * time in this many. Without it, it is a beam and stops before a wall.
   */
  readonly bounce?: number;
  /** Called for each open square, after whoever is there has been met. */
  readonly crossed?: ((at: Point) => void) | undefined;
}

export interface Blast {
  readonly name?: string;
  readonly centre: Point;
  readonly radius: number;
  /** By default a diagonal counts as one step, so the blast is square. */
  readonly measure?: (a: Point, b: Point) => number;
}

export function reflect(flight: Flight): void {
  flight.dx = 0 - flight.dx;
  flight.dy = 0 - flight.dy;
}

/** Sends a beam or ray square by square, calling `meet` at each creature. Returns the last open square that it reached. */
export function shoot<H extends Actor, M extends Actor>(
  arena: Arena<H, M>,
  shot: Shot,
  meet: (actor: H | M, flight: Flight) => void,
): Point {
  const squares = report(arena, shot.name, shot.bounce ? 'ray' : 'beam');
  let hasMet = false;
  const last = travel(arena.board, shot, arena.dice, (flight) => {
    squares?.push({ x: flight.x, y: flight.y });
    const actor = arena.actorAt(flight);
    if (actor) {
      hasMet = true;
      meet(actor, flight);
    }
    shot.crossed?.(flight);
  });
  if (squares && !hasMet) reportShortfall(arena, shot);
  return last;
}

/** Names whoever a shot that met nobody would have met with more range. */
function reportShortfall<H extends Actor, M extends Actor>(arena: Arena<H, M>, shot: Shot): void {
  const { board } = arena;
  const line = shotSquares(board, { ...shot, bounce: 0, range: Math.max(board.width, board.height) });
  const actor = line.map((at) => arena.actorAt(at)).find(Boolean);
  if (actor && shot.name) arena.emit?.({ type: 'unharmed', actor, what: shot.name, why: 'fell short' });
}

/** The squares that a shot crosses if it meets nobody and takes the likeliest bounces. It rolls no dice. */
export function shotSquares(board: Board, shot: Shot): Point[] {
  const squares: Point[] = [];
  travel(board, shot, undefined, ({ x, y }) => squares.push({ x, y }));
  return squares;
}

/** The squares on a line at any angle, from beside `from` through `toward` and on, up to a wall or `range`. */
export function lineSquares(board: Board, from: Point, toward: Point, range: number): Point[] {
  const squares: Point[] = [];
  for (let steps = 1; steps <= range && distance(from, toward) > 0; steps++) {
    const square = alongLine(from, toward, steps);
    if (board.isWall(square)) break;
    squares.push(square);
  }
  return squares;
}

/** The squares that a blast covers: those in reach that no wall hides from its centre. */
export function blastSquares(board: Board, { centre, radius, measure = distance }: Blast): Point[] {
  return board
    .around(centre, radius)
    .filter((at) => measure(centre, at) <= radius && !board.isWall(at) && board.hasLine(centre, at));
}

/** Calls `hit` once for each creature that a blast covers, with its distance from the centre. */
export function explode<H extends Actor, M extends Actor>(
  arena: Arena<H, M>,
  blast: Blast,
  hit: (actor: H | M, distance: number) => void,
): void {
  const squares = blastSquares(arena.board, blast);
  report(arena, blast.name, 'blast')?.push(...squares);
  // Found first, so that one who is thrown to another square is not hit again.
  const caught = squares.map((at) => arena.actorAt(at));
  for (const actor of caught) {
    if (actor && !actor.gone) hit(actor, (blast.measure ?? distance)(blast.centre, actor));
  }
}

/** Raises the event before any of its effects, and returns its list of squares to be filled in. */
function report(
  arena: Pick<Arena, 'emit'>,
  name: string | undefined,
  shape: 'beam' | 'ray' | 'blast',
): Point[] | undefined {
  if (!arena.emit || name === undefined) return undefined;
  const squares: Point[] = [];
  arena.emit({ type: 'projected', name, shape, squares });
  return squares;
}

function travel(board: Board, shot: Shot, dice: Dice | undefined, visit: (flight: Flight) => void): Point {
  const { from, heading, bounce } = shot;
  const flight = { x: from.x, y: from.y, dx: heading.dx, dy: heading.dy, range: shot.range };
  const last = { x: from.x, y: from.y };
  while (flight.range-- > 0) {
    flight.x += flight.dx;
    flight.y += flight.dy;
    if (!board.isWall(flight)) {
      last.x = flight.x;
      last.y = flight.y;
      visit(flight);
    } else if (bounce) {
      flight.range--;
      rebound(board, flight, bounce, dice);
    } else break;
  }
  return last;
}

/** A slanting ray glances off toward whichever side is open. */
function rebound(board: Board, flight: Flight, straightBackOneIn: number, dice: Dice | undefined): void {
  const { x, y, dx, dy } = flight;
  const glances = dx !== 0 && dy !== 0 && !dice?.chance(1, straightBackOneIn);
  const keepsDx = glances && !board.isWall({ x, y: y - dy });
  const keepsDy = glances && !board.isWall({ x: x - dx, y });
  if (keepsDx && !(keepsDy && dice?.chance(1, 2))) flight.dy = -dy;
  else if (keepsDy) flight.dx = -dx;
  else reflect(flight);
}

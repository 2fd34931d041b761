import { remembered } from '../../../../base/remembered.ts';
import type { Board } from '../../../../engine/board.ts';
import type { Heading, Point } from '../../../../engine/geometry.ts';

// Which ways a shot from a square could reach another, so that a monster traces only those.

/** How far a monster believes that a beam or ray goes. */
export const AIMING_RANGE = 8;

/** In the order in which the game tries them, which settles ties. A set of ways is a number, with a bit for each. */
export const WAYS: readonly Heading[] = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => ({ dx, dy })));
export const OWN_WAY = 4;

const SIDE = 2 * AIMING_RANGE + 1;

/** The ways from one square, among one arrangement of walls. */
export class Ways {
  /** Whether a ray could bounce. */
  isNearWall = false;
  private readonly x: number;
  private readonly y: number;
  /** For each square in range, the ways that lead straight to it, and those by which a ray might come to it at all. */
  private readonly straight = new Uint16Array(SIDE * SIDE);
  private readonly bouncing = new Uint16Array(SIDE * SIDE);

  constructor(board: Board, { x, y }: Point) {
    this.x = x;
    this.y = y;
    for (const [way, { dx, dy }] of WAYS.entries())
      if (way !== OWN_WAY) this.follow(board, 1 << way, { x, y }, { dx, dy }, AIMING_RANGE, true);
  }

  to(at: Point, bounces: boolean): number {
    const index = this.indexOf(at);
    return index < 0 ? 0 : ((bounces ? this.bouncing : this.straight)[index] as number);
  }

  private indexOf(at: Point): number {
    const column = at.x - this.x + AIMING_RANGE;
    const row = at.y - this.y + AIMING_RANGE;
    return column >= 0 && column < SIDE && row >= 0 && row < SIDE ? row * SIDE + column : -1;
  }

  private follow(
    board: Board,
    bit: number,
    from: Point,
    heading: Heading,
    range: number,
    isStraight = false,
  ): void {
    if (range <= 0) return;
    const { dx, dy } = heading;
    const at = { x: from.x + dx, y: from.y + dy };
    if (!board.isWall(at)) {
      (this.bouncing[this.indexOf(at)] as number) |= bit;
      if (isStraight) (this.straight[this.indexOf(at)] as number) |= bit;
      this.follow(board, bit, at, heading, range - 1, isStraight);
      return;
    }
    this.isNearWall ||= range > 1;
    this.follow(board, bit, at, { dx: 0 - dx, dy: 0 - dy }, range - 2);
    if (dx === 0 || dy === 0) return;
    this.follow(board, bit, at, { dx, dy: -dy }, range - 2);
    this.follow(board, bit, at, { dx: -dx, dy }, range - 2);
  }
}

const MOST_KEPT = 4_000;
const keptFor = remembered((_layout: object) => new Map<number, Ways>());

export function waysFrom(board: Board, from: Point): Ways {
  const bySquare = keptFor(board.layout);
  let ways = bySquare.get(board.indexOf(from));
  if (!ways) {
    if (bySquare.size > MOST_KEPT) bySquare.clear();
    ways = new Ways(board, from);
    bySquare.set(board.indexOf(from), ways);
  }
  return ways;
}

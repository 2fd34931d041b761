import { alongLine, distance, type Point } from './geometry.ts';

/** Something that a game puts on a square: a web, a pit, a boulder. It may carry more plain data of the game's own. */
export interface Feature {
  readonly name: string;
  readonly glyph: string;
  readonly color: string;
  /** Nobody can step here. */
  readonly solid?: boolean;
  /** Nobody can see past it. */
  readonly opaque?: boolean;
}

const WALL = 1;
const SOLID = 2;
const OPAQUE = 4;
const DARK = 8;

/** The squares of a room: walls, light and features. Everything outside it is wall. */
export class Board {
  readonly width: number;
  readonly height: number;
  /** Whether anything has changed since it was last copied from another board. */
  changed = false;
  /** Stands for the present obstacles, so that routes can be kept until those change. */
  layout: object = {};
  private readonly marks: Uint8Array;
  private readonly features = new Map<number, Feature>();

  /** A lit room with no walls inside it. */
  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.marks = new Uint8Array(width * height);
  }

  static like(other: Board): Board {
    const board = new Board(other.width, other.height);
    board.copy(other);
    return board;
  }

  contains({ x, y }: Point): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  indexOf({ x, y }: Point): number {
    return y * this.width + x;
  }

  isWall(at: Point): boolean {
    return this.marked(at, WALL);
  }

  /** Whether someone could stand here, were it empty. */
  isOpen(at: Point): boolean {
    return !this.marked(at, WALL | SOLID);
  }

  isDark(at: Point): boolean {
    return this.marked(at, DARK);
  }

  featureAt(at: Point): Feature | undefined {
    return this.features.size > 0 && this.contains(at) ? this.features.get(this.indexOf(at)) : undefined;
  }

  setWall(at: Point, wall: boolean): void {
    this.mark(at, WALL, wall);
  }

  setDark(at: Point, dark: boolean): void {
    this.mark(at, DARK, dark);
  }

  setFeature(at: Point, feature: Feature | undefined): void {
    if (!this.contains(at)) return;
    if (feature) this.features.set(this.indexOf(at), feature);
    else this.features.delete(this.indexOf(at));
    this.mark(at, SOLID, feature?.solid === true);
    this.mark(at, OPAQUE, feature?.opaque === true);
  }

  /** Line of sight, the same both ways. Only the squares between count, and darkness does not. */
  hasLine(from: Point, to: Point): boolean {
    for (let steps = distance(from, to) - 1; steps > 0; steps--) {
      if (this.marked(alongLine(from, to, steps), WALL | OPAQUE)) return false;
    }
    return true;
  }

  /** The squares within `radius` steps along both axes, walls included, row by row. */
  around(centre: Point, radius: number): Point[] {
    const squares: Point[] = [];
    for (let y = Math.max(0, centre.y - radius); y <= Math.min(this.height - 1, centre.y + radius); y++) {
      for (let x = Math.max(0, centre.x - radius); x <= Math.min(this.width - 1, centre.x + radius); x++) {
        squares.push({ x, y });
      }
    }
    return squares;
  }

  /** Every square, row by row. */
  squares(): Point[] {
    return this.around({ x: 0, y: 0 }, Math.max(this.width, this.height));
  }

  /** Becomes a copy of another board of the same size. */
  copy(other: Board): void {
    this.marks.set(other.marks);
    this.features.clear();
    for (const [index, feature] of other.features) this.features.set(index, feature);
    this.layout = other.layout;
    this.changed = false;
  }

  private marked({ x, y }: Point, marks: number): boolean {
    const { width } = this;
    const isInside = x >= 0 && y >= 0 && x < width && y < this.height;
    return ((isInside ? (this.marks[y * width + x] as number) : WALL) & marks) !== 0;
  }

  private mark(at: Point, mark: number, on: boolean): void {
    if (!this.contains(at)) return;
    const index = this.indexOf(at);
    const old = this.marks[index] as number;
    this.marks[index] = on ? old | mark : old & ~mark;
    if ((old ^ this.marks[index]) & (WALL | SOLID)) this.layout = {};
    this.changed = true;
  }
}

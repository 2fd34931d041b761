import type { Feature } from '../../../engine/board.ts';
import type { Point } from '../../../engine/geometry.ts';
import type { AnyCreature, Fight } from '../creature.ts';
import type { Cloud } from '../effects/clouds.ts';
import type { Item } from '../items/item.ts';
import { give, stacked, stacksWith } from '../items/refit.ts';
import type { Species } from '../species.ts';
import type { Corpse } from './revival.ts';

// The place of a fight: its room, and what lies on the floor.

export const STAIRS: Feature = { name: 'staircase up', glyph: '<', color: 'gray' };

const [WIDTH, HEIGHT] = [17, 7];
/** Rock to dig in, and for a ray to bounce off. */
const MARGIN = 2;

function row(floor: string): string {
  return '#'.repeat(MARGIN) + floor + '#'.repeat(MARGIN);
}

const ROCK = Array.from({ length: MARGIN }, () => row('#'.repeat(WIDTH)));
const BARE = Array.from({ length: HEIGHT >> 1 }, () => row('.'.repeat(WIDTH)));

/** An ordinary lit room with no doors, in which the game's own fights were measured. */
export const NATURAL_ROOM: readonly string[] = [
  ...ROCK,
  row(STAIRS.glyph.padStart(WIDTH, '.')),
  ...BARE.slice(1),
  row('...@'.padEnd(WIDTH, '.')),
  ...BARE,
  ...ROCK,
];

const PASSAGE = 3;

/** The same room, with the hero at the end of a corridor that leads off it, where one foe at a time can reach. */
export const CORRIDOR: readonly string[] = NATURAL_ROOM.map((line) =>
  line.includes('@') ? row('@'.padEnd(PASSAGE + WIDTH, '.')) : '#'.repeat(PASSAGE) + line,
);

export interface FloorItem extends Point {
  readonly item: Item;
}

/** Elbereth, or what is left of it. */
export interface Engraving extends Point {
  readonly medium: 'dust' | 'cut' | 'burned';
  readonly isWhole: boolean;
  /** The turn on which its last letter is written. */
  readonly doneOn: number;
}

/** What belongs to a fight and to no creature. Replace its lists, and never change them in place. */
export interface Level {
  /** The newest first. */
  items: readonly FloorItem[];
  /** Those that will rise again. */
  corpses: readonly Corpse[];
  clouds: readonly Cloud[];
  engravings: readonly Engraving[];
  /** No more of these are made. */
  genocided: readonly Species[];
}

export function isGenocided({ level }: Fight, species: Species): boolean {
  return level.genocided.includes(species);
}

const stairsByLayout = new WeakMap<object, Point | null>();

export function stairsOf({ board }: Fight): Point | undefined {
  let stairs = stairsByLayout.get(board.layout);
  if (stairs === undefined) {
    stairs = board.squares().find((at) => board.featureAt(at)?.name === STAIRS.name) ?? null;
    stairsByLayout.set(board.layout, stairs);
  }
  return stairs ?? undefined;
}

export function itemsAt({ level }: Fight, at: Point): FloorItem[] {
  return level.items.filter(({ x, y }) => x === at.x && y === at.y);
}

/** Lays an item on a square, in one stack with any like it. */
export function layDown({ level }: Fight, { x, y }: Point, item: Item): void {
  const like = level.items.find((other) => other.x === x && other.y === y && stacksWith(other.item, item));
  const rest = like ? level.items.filter((other) => other !== like) : level.items;
  level.items = [{ x, y, item: like ? stacked(like.item, item) : item }, ...rest];
}

export function takeUp(fight: Fight, owner: AnyCreature, lying: FloorItem): void {
  fight.level.items = fight.level.items.filter((other) => other !== lying);
  fight.emit?.({ type: 'itemChanged', actor: owner, item: lying.item.name, change: 'picked up' });
  give(owner, lying.item);
}

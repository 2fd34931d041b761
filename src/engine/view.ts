import type { Actor, Side } from './actor.ts';
import type { Outcome } from './events.ts';
import type { Choice, FloorThing, Possession } from './game.ts';
import { distance, type Point } from './geometry.ts';
import type { LiveArena } from './live-arena.ts';

/** What to draw on one square. Colours have the games' own names, such as `bright blue`. */
export interface Cell {
  readonly kind: 'wall' | 'floor' | 'feature' | 'hero' | 'monster' | 'unseen';
  readonly glyph: string;
  readonly color: string;
  readonly name: string;
  /** Lit, and in the hero's line of sight. */
  readonly inSight: boolean;
}

export interface ActorView extends Point {
  readonly id: number;
  readonly name: string;
  readonly glyph: string;
  readonly color: string;
  readonly side: Side;
  readonly hp: number;
  readonly maxHp: number;
  /** The game's own figures, ready to show: `{ Pw: '12/40', AC: '3' }`. */
  readonly fields: Readonly<Record<string, string>>;
  readonly conditions: readonly { readonly name: string; readonly turns?: number }[];
  /** Whether the hero can make it out. The map hides those that are not. */
  readonly seen: boolean;
}

/** A kind of command that the game adds, such as casting, with all that the hero could choose. */
export interface Menu {
  readonly type: string;
  readonly label: string;
  readonly key: string;
  readonly choices: readonly Choice[];
}

/** All that a front end shows, the same for every game. */
export interface View {
  readonly turn: number;
  readonly lastTurn: number;
  readonly outcome: Outcome | undefined;
  readonly width: number;
  readonly height: number;
  /** `map[y][x]`. */
  readonly map: readonly (readonly Cell[])[];
  readonly hero: ActorView;
  /** Nearest first. */
  readonly monsters: readonly ActorView[];
  /** Only those that have a choice. */
  readonly menus: readonly Menu[];
  /** Empty in a game whose items are not modelled. */
  readonly inventory: readonly Possession[];
  /** Items and writing. The map draws the first on each square as a feature, if nobody stands there. */
  readonly onFloor: readonly FloorThing[];
}

const WALL = { kind: 'wall', glyph: '#', color: 'gray', name: 'wall' } as const;
const FLOOR = { kind: 'floor', glyph: '.', color: 'gray', name: 'floor' } as const;
const UNSEEN = { kind: 'unseen', glyph: 'I', color: 'white', name: 'something unseen' } as const;

export function viewOf(arena: LiveArena, lastTurn: number): View {
  const { width, height } = arena.board;
  const onFloor = arena.game.onFloor?.(arena) ?? [];
  const map = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => cellAt(arena, { x, y }, onFloor)),
  );
  const monsters = arena.monsters().sort((a, b) => distance(a, arena.hero) - distance(b, arena.hero));
  return {
    turn: arena.turn,
    lastTurn,
    outcome: arena.outcome,
    width,
    height,
    map,
    hero: actorView(arena, arena.hero),
    monsters: monsters.map((monster) => actorView(arena, monster)),
    menus: menusOf(arena),
    inventory: arena.game.inventory?.(arena.hero) ?? [],
    onFloor,
  };
}

function menusOf(arena: LiveArena): Menu[] {
  return Object.entries(arena.game.commands)
    .map(([type, rule]) => {
      const choices = rule.names(arena).map((name) => rule.describe(arena, name));
      return { type, label: rule.label, key: rule.key, choices };
    })
    .filter(({ choices }) => choices.length > 0);
}

export function isSeen(arena: LiveArena, actor: Actor): boolean {
  return (
    actor === arena.hero || (arena.game.perceives?.(arena, actor) ?? arena.board.hasLine(arena.hero, actor))
  );
}

function cellAt(arena: LiveArena, at: Point, onFloor: readonly FloorThing[]): Cell {
  const { board, hero } = arena;
  const inSight = (!board.isDark(at) || distance(hero, at) <= 1) && board.hasLine(hero, at);
  const actor = arena.actorAt(at) ?? (distance(hero, at) === 0 ? hero : undefined);
  if (actor && isSeen(arena, actor)) {
    return {
      kind: actor === hero ? 'hero' : 'monster',
      glyph: actor.glyph,
      color: actor.color,
      name: actor.name,
      inSight,
    };
  }
  // The hero would soon find a neighbour by touch, and a refused command would give it away anyway.
  if (actor && distance(hero, at) === 1) return { ...UNSEEN, inSight };
  if (board.isWall(at)) return { ...WALL, inSight };
  const feature = onFloor.find((thing) => distance(thing, at) === 0) ?? board.featureAt(at);
  if (!feature) return { ...FLOOR, inSight };
  return { kind: 'feature', glyph: feature.glyph, color: feature.color, name: feature.name, inSight };
}

function actorView(arena: LiveArena, actor: Actor): ActorView {
  const { id, name, glyph, color, side, x, y, hp, maxHp } = actor;
  const status = arena.game.status(arena, actor);
  const timed = actor.timers.map((timer) => ({ ...timer }));
  const lasting = status.conditions.filter((condition) => !timed.some((timer) => timer.name === condition));
  const conditions = [...timed, ...lasting.map((condition) => ({ name: condition }))];
  return {
    id,
    name,
    glyph,
    color,
    side,
    x,
    y,
    hp,
    maxHp,
    fields: status.fields,
    conditions,
    seen: isSeen(arena, actor),
  };
}

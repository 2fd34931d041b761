import * as v from 'valibot';
import { Refusal } from '../../base/refusal.ts';
import { checked } from '../../base/schema.ts';
import type { DiceState } from '../../chance/index.ts';
import type { Actor } from '../actor.ts';
import type { Setting } from '../arena.ts';
import { Board, type Feature } from '../board.ts';
import type { Outcome } from '../events.ts';
import type { Point } from '../geometry.ts';
import type { LiveArena } from '../live-arena.ts';
import type { Position } from '../position.ts';
import { fromPlain, type Json, toPlain } from './plain.ts';

/** A square that is no longer as the map drew it. */
interface ChangedSquare extends Point {
  readonly wall: boolean;
  readonly dark: boolean;
  readonly feature?: Json;
}

/** A position as JSON, with its dice. */
export interface FightState {
  readonly turn: number;
  readonly ticks: number;
  readonly nextId: number;
  readonly outcome?: Outcome;
  readonly ifNoFoes?: Outcome;
  readonly dice: DiceState;
  /** The hero first. */
  readonly actors: readonly Json[];
  readonly squares: readonly ChangedSquare[];
  readonly notModelled: readonly string[];
  /** These two came with version 2. */
  readonly level?: Json;
  readonly setting?: Setting;
}

export function saveState(arena: LiveArena, dice: DiceState, room: Board): FightState {
  const { board, state, outcome, ifNoFoes } = arena;
  const plain = (value: unknown): Json => toPlain(value, arena.game.tables);
  const changed = board.changed ? board.squares().filter((at) => differs(board, room, at)) : [];
  return {
    turn: arena.turn,
    ticks: arena.scheduler.ticks,
    nextId: arena.nextId,
    ...(outcome && { outcome }),
    ...(ifNoFoes && { ifNoFoes }),
    dice: [...dice],
    actors: [state.hero.store(arena.hero), ...arena.monsters().map(state.monster.store)].map(plain),
    squares: changed.map((at) => {
      const feature = board.featureAt(at);
      return {
        ...at,
        wall: board.isWall(at),
        dark: board.isDark(at),
        ...(feature && { feature: plain(feature) }),
      };
    }),
    notModelled: [...arena.leftOut],
    level: plain(state.level.store(arena.level)),
    setting: { ...arena.setting },
  };
}

function differs(board: Board, room: Board, at: Point): boolean {
  const sameFeature = JSON.stringify(board.featureAt(at)) === JSON.stringify(room.featureAt(at));
  return board.isWall(at) !== room.isWall(at) || board.isDark(at) !== room.isDark(at) || !sameFeature;
}

export function unplayable(why: string): Refusal {
  return new Refusal('bad-file', `the save cannot be played on: ${why}`, 'state');
}

/** Reads a saved state by the game's declaration. A checksum shows only that it is as it was written. */
export function positionIn(saved: FightState, { game, state }: LiveArena, room: Board): Position {
  const board = Board.like(room);
  for (const square of saved.squares) {
    board.setWall(square, square.wall);
    board.setDark(square, square.dark);
    board.setFeature(square, fromPlain(square.feature, game.tables) as Feature | undefined);
  }
  const schema = v.object({ actors: v.tupleWithRest([state.hero], state.monster), level: state.level });
  const linked = fromPlain({ actors: saved.actors, level: saved.level ?? {} }, game.tables);
  try {
    const { actors, level } = checked(schema, linked, 'it');
    checkActors(actors, saved, board);
    return { ...saved, actors, level, board };
  } catch (error) {
    throw error instanceof Refusal ? unplayable(error.message) : error;
  }
}

function checkActors(actors: readonly Actor[], { outcome, nextId }: FightState, board: Board): void {
  const fault = (why: string): Refusal => new Refusal('bad-file', why);
  // Only a hero whose fight is over has left the floor.
  const standing = actors.slice(outcome ? 1 : 0);
  const ids = new Set(actors.map(({ id }) => id).filter((id) => id < nextId));
  if (actors[0]?.id !== 0 || ids.size < actors.length) throw fault('its actors are mixed up');
  if (!actors.every((actor) => board.contains(actor))) throw fault('someone is outside the room');
  if (standing.some(({ gone }) => gone)) throw fault('someone who has gone is still in the fight');
  if (new Set(standing.map((actor) => board.indexOf(actor))).size < standing.length)
    throw fault('two actors share a square');
}

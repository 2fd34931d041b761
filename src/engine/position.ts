import type { Actor } from './actor.ts';
import { Board } from './board.ts';
import type { Outcome } from './events.ts';
import type { LiveArena } from './live-arena.ts';

/** A fight at a moment when the hero is about to choose, or at its end, without its dice. It never changes. */
export interface Position {
  readonly turn: number;
  readonly ticks: number;
  readonly nextId: number;
  readonly outcome?: Outcome | undefined;
  readonly ifNoFoes?: Outcome | undefined;
  /** The hero first. */
  readonly actors: readonly Actor[];
  readonly level: object;
  /** Absent while the room is as the map drew it. */
  readonly board: Board | undefined;
}

/** The fight as it stands, to go on from any number of times with `playFrom`. */
export function fork(arena: LiveArena): Position {
  const { turn, nextId, outcome, ifNoFoes, state, scheduler } = arena;
  const actors = [state.hero.copy(arena.hero)];
  for (let i = 1; i < scheduler.actors.length; i++) {
    const monster = scheduler.actors[i] as Actor;
    if (!monster.gone) actors.push(state.monster.copy(monster));
  }
  const level = state.level.copy(arena.level);
  const board = arena.board.changed ? Board.like(arena.board) : undefined;
  return { turn, ticks: scheduler.ticks, nextId, outcome, ifNoFoes, actors, level, board };
}

/** Puts an arena of the same stage in a position, whatever it held. It keeps its own dice. */
export function playFrom(arena: LiveArena, position: Position): void {
  const { state } = arena;
  arena.reset(position.level);
  if (position.board) {
    arena.board.copy(position.board);
    arena.board.changed = true;
  }
  for (const model of position.actors) {
    const actor = (model.id === 0 ? state.hero : state.monster).copy(model);
    // A hero who has gone holds no square, and a monster may stand there.
    arena.admit(actor, actor, actor.id);
    if (actor.gone) arena.floor.lift(actor);
  }
  arena.scheduler.resume(position.ticks);
  arena.turn = position.turn;
  arena.nextId = position.nextId;
  arena.outcome = position.outcome;
  arena.ifNoFoes = position.ifNoFoes;
}

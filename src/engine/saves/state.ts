import { type DiceState, restoreDice, type SeededDice } from '../../chance/index.ts';
import type { Actor } from '../actor.ts';
import type { Board, Feature } from '../board.ts';
import type { Outcome } from '../events.ts';
import type { Point } from '../geometry.ts';
import type { LiveArena } from '../live-arena.ts';
import { fromPlain, type Json, toPlain } from './plain.ts';

/** A square that is no longer as the map drew it. */
interface ChangedSquare extends Point {
  readonly wall: boolean;
  readonly dark: boolean;
  readonly feature?: Json;
}

/** A fight at a moment when the hero is about to choose, or at its end. */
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
}

export function saveState(arena: LiveArena, dice: SeededDice, room: Board): FightState {
  const { board, game, outcome, ifNoFoes } = arena;
  const changed = board.changed ? board.squares().filter((at) => differs(board, room, at)) : [];
  return {
    turn: arena.turn,
    ticks: arena.scheduler.ticks,
    nextId: arena.nextId,
    ...(outcome && { outcome }),
    ...(ifNoFoes && { ifNoFoes }),
    dice: [...dice.save()],
    actors: [arena.hero, ...arena.monsters()].map((actor) => toPlain(actor, game.tables)),
    squares: changed.map((at) => {
      const feature = board.featureAt(at);
      return {
        ...at,
        wall: board.isWall(at),
        dark: board.isDark(at),
        ...(feature && { feature: toPlain(feature, game.tables) }),
      };
    }),
    notModelled: [...arena.leftOut],
  };
}

function differs(board: Board, room: Board, at: Point): boolean {
  const sameFeature = JSON.stringify(board.featureAt(at)) === JSON.stringify(room.featureAt(at));
  return board.isWall(at) !== room.isWall(at) || board.isDark(at) !== room.isDark(at) || !sameFeature;
}

/** Fills a new arena. Returns its dice. */
export function restoreState(arena: LiveArena, state: FightState): SeededDice {
  const { board, game } = arena;
  for (const square of state.squares) {
    board.setWall(square, square.wall);
    board.setDark(square, square.dark);
    board.setFeature(square, fromPlain(square.feature, game.tables) as Feature | undefined);
  }
  for (const actor of fromPlain(state.actors, game.tables) as Actor[]) {
    arena.admit(actor, actor, actor.id);
    if (actor.gone) arena.floor.lift(actor);
  }
  for (const what of state.notModelled) arena.leftOut.add(what);
  arena.scheduler.resume(state.ticks);
  arena.turn = state.turn;
  arena.nextId = state.nextId;
  arena.outcome = state.outcome;
  arena.ifNoFoes = state.ifNoFoes;
  const dice = restoreDice(state.dice);
  arena.dice = dice;
  return dice;
}

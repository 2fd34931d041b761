import type { Dice } from '../chance/index.ts';
import type { Actor } from './actor.ts';
import { Board } from './board.ts';
import type { Point } from './geometry.ts';

const QUICK_TRIES = 50;

/** A board and who stands on it. */
export class Floor {
  readonly board: Board;
  private readonly plan: Board;
  private readonly occupants: (Actor | undefined)[];

  constructor(plan: Board) {
    this.plan = plan;
    this.board = Board.like(plan);
    this.occupants = Array.from({ length: plan.width * plan.height }, () => undefined);
  }

  actorAt(at: Point): Actor | undefined {
    return this.board.contains(at) ? this.occupants[this.board.indexOf(at)] : undefined;
  }

  isFree(at: Point): boolean {
    return this.board.isOpen(at) && this.occupants[this.board.indexOf(at)] === undefined;
  }

  put(actor: Actor, { x, y }: Point): void {
    actor.x = x;
    actor.y = y;
    this.occupants[this.board.indexOf(actor)] = actor;
  }

  lift(actor: Actor): void {
    this.occupants[this.board.indexOf(actor)] = undefined;
  }

  /** Back to the empty room, at a cost that does not grow with its size unless the fight changed it. */
  clear(actors: readonly Actor[]): void {
    for (let i = 0; i < actors.length; i++) this.lift(actors[i] as Actor);
    if (this.board.changed) this.board.copy(this.plan);
  }

  randomFreeSquare(dice: Dice): Point | undefined {
    const { width, height } = this.board;
    for (let tries = 0; tries < QUICK_TRIES; tries++) {
      const square = { x: dice.below(width), y: dice.below(height) };
      if (this.isFree(square)) return square;
    }
    const free = this.board.squares().filter((square) => this.isFree(square));
    return free.length > 0 ? dice.pick(free) : undefined;
  }
}

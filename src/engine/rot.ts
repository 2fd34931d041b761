import type { Dice } from '../chance/index.ts';
import type { Clock } from './game.ts';
import { type Mover, Scheduler } from './scheduler.ts';

/** What rot.js's engine, and a game that uses it, ask of a scheduler. */
export interface RotScheduler<A> {
  add(actor: A, repeat: boolean): unknown;
  remove(actor: A): boolean;
  clear(): unknown;
  next(): A | null;
  getTime(): number;
}

export interface ClockOptions<A> {
  readonly clock: Clock<A>;
  readonly dice: Dice;
  /** Called as each game turn begins: the place to count down timers and cooldowns. */
  readonly onTurn?: (turn: number) => void;
}

/** If nobody can act for this long, nobody ever will. */
const MOST_IDLE_TICKS = 10_000;

/**
 * Makes an empty rot.js scheduler keep time by a game's clock, and gives it back for `ROT.Engine`.
 * `getTime` then counts game turns.
 */
export function onClock<A, S extends RotScheduler<A & Mover>>(
  scheduler: S,
  { clock, dice, onTurn }: ClockOptions<A>,
): S {
  const order = new Scheduler<A & Mover>(clock);
  const actingOnce = new Set<A>();
  const turn = (): number => Math.ceil(order.ticks / clock.ticksPerTurn);
  const remove = (actor: A & Mover): boolean => {
    actingOnce.delete(actor);
    return order.remove(actor);
  };
  const methods: RotScheduler<A & Mover> = {
    add(actor, repeat) {
      if (!Number.isFinite(actor.movement)) throw new TypeError('an actor needs a movement, such as 0');
      if (!repeat) actingOnce.add(actor);
      order.add(actor);
      return scheduler;
    },
    remove,
    clear() {
      actingOnce.clear();
      order.clear();
      return scheduler;
    },
    next() {
      for (let idle = 0; idle < MOST_IDLE_TICKS && order.actors.length > 0; idle++) {
        const actor = order.ready();
        if (actor && actingOnce.has(actor)) remove(actor);
        if (actor) return actor;
        if (order.turnIsOver()) onTurn?.(turn() + 1);
        order.tick(dice);
        if (order.actors.some(({ movement }) => Number.isNaN(movement))) {
          throw new TypeError('an actor needs a speed that the clock can read');
        }
      }
      return null;
    },
    getTime: turn,
  };
  return Object.assign(scheduler, methods);
}

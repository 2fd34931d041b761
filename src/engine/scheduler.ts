import type { Dice } from '../chance/index.ts';
import type { Clock } from './game.ts';

/** Anything that saves up points on a clock. */
export interface Mover {
  movement: number;
}

/**
 * Turn order by a game's clock, for any creatures and with no room. Within a tick, those who can pay act once each in
 * the order added, and again while any still can: so add the hero first.
 */
export class Scheduler<A extends Mover> {
  /** Ticks since the start. */
  ticks = 0;
  actors: A[] = [];
  private readonly clock: Clock<A>;
  /** @internal Everyone but the first acts in the reverse of the order added. Nobody may be removed meanwhile. */
  newestFirst = false;
  private cursor = 0;
  /** How many there were as this pass reached the second. */
  private passing = 0;
  private anotherPass = false;
  /** Whoever was called last. What it has left is looked at once it has acted, since an action may bring points. */
  private called: A | undefined = undefined;

  constructor(clock: Clock<A>) {
    this.clock = clock;
  }

  add(actor: A): void {
    this.actors.push(actor);
    if (actor.movement >= this.clock.cost) this.anotherPass = true;
  }

  remove(actor: A): boolean {
    const index = this.actors.indexOf(actor);
    if (index < 0) return false;
    this.actors.splice(index, 1);
    if (index < this.cursor) this.cursor--;
    return true;
  }

  clear(): void {
    this.actors = [];
    this.ticks = 0;
    this.cursor = 0;
    this.anotherPass = false;
    this.called = undefined;
  }

  /** Whoever acts next, having paid for it; or nobody, and then it is time to `tick`. */
  ready(): A | undefined {
    const { actors } = this;
    const { cost } = this.clock;
    if (this.called && this.called.movement >= cost) this.anotherPass = true;
    this.called = undefined;
    for (;;) {
      while (this.cursor < actors.length) {
        const actor = actors[this.newestFirst ? this.backwards() : this.cursor++] as A;
        if (actor.movement < cost) continue;
        actor.movement -= cost;
        this.called = actor;
        return actor;
      }
      this.cursor = 0;
      if (!this.anotherPass) return undefined;
      this.anotherPass = false;
    }
  }

  private backwards(): number {
    const at = this.cursor++;
    if (at === 1) this.passing = this.actors.length;
    return at > 0 && at < this.passing ? this.passing - at : at;
  }

  /** Whether the next tick is the first of a turn. */
  turnIsOver(): boolean {
    return this.ticks % this.clock.ticksPerTurn === 0;
  }

  /** Gives everyone their points. */
  tick(dice: Dice): void {
    const { actors, clock } = this;
    for (let i = 0; i < actors.length; i++) {
      const actor = actors[i] as A;
      actor.movement += clock.gain(actor, dice);
    }
    this.ticks++;
  }

  /** Goes on from a moment when the first actor had just been called. */
  resume(ticks: number): void {
    this.ticks = ticks;
    this.cursor = 1;
    this.anotherPass = true;
  }
}

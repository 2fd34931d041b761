import { seededDice } from '../../chance/index.ts';
import type { LiveArena } from '../../engine/live-arena.ts';
import { type Plan, type Policy, policyOf } from '../../engine/plan.ts';
import { type Position, playFrom } from '../../engine/position.ts';
import { beginFight, newArena, type Stage } from '../../engine/setup/stage.ts';
import { Trials } from '../../engine/trials.ts';
import { addTotals, namesIn } from '../fight/figures.ts';
import type { Context } from '../question.ts';
import { type Score, type Stretch, scoreOf } from '../sampling/racing.ts';
import { Tally } from '../sampling/tally.ts';

/** One way in which the fight may start. */
export interface Start {
  readonly stage: Stage;
  readonly distance?: number;
  readonly position?: Position;
  /** Draws what the player cannot know of the position, as each trial starts. */
  redraw?(arena: LiveArena): void;
}

/** How a plan did from one start. */
export interface Bout extends Score {
  readonly start: Start;
  readonly tally: Tally;
  /** The mean number of times that each step was done. */
  readonly done: readonly number[];
}

/** What all the trials of one answer have come to. */
export interface Log {
  /** In actions. */
  readonly progress: { done: number; readonly total: number };
  /** Every affliction that any of them has shown. */
  readonly troubles: Set<string>;
}

/** The fight as it starts, to be looked at. */
export function arenaAt({ stage, position, redraw }: Start): LiveArena {
  const arena = newArena(stage);
  if (position) playFrom(arena, position);
  else beginFight(arena, stage);
  redraw?.(arena);
  return arena;
}

/** The same starts, with fights that are called off after so many turns from there. */
export function shortened(starts: readonly [Start, ...Start[]], turns: number): [Start, ...Start[]] {
  return starts.map((start) => {
    const { stage, position } = start;
    return { ...start, stage: { ...stage, turns: Math.min(stage.turns, (position?.turn ?? 0) + turns) } };
  }) as [Start, ...Start[]];
}

/** Trials between two chances to cancel. */
const BATCH = 200;

/** Plays plans on this thread. A search tries thousands for a few trials each, so the stage is set only once. */
export class Sparring {
  readonly starts: readonly Start[];
  private readonly context: Context;
  private readonly arena: LiveArena;
  private readonly fields: { start: Start; trials: Trials }[];
  private policy: Policy = () => () => false;
  private readonly log: Log;

  constructor(context: Context, starts: readonly [Start, ...Start[]], log: Log) {
    this.context = context;
    this.starts = starts;
    this.arena = arenaAt(starts[0]);
    this.log = log;
    this.fields = starts.map((start) => ({
      start,
      trials: new Trials(start.stage, (arena) => {
        start.redraw?.(arena);
        return this.policy(arena);
      }),
    }));
  }

  /** One bout from each start, or from that at `distance`. */
  async play(
    plan: Plan,
    { seed, from = 0, trials: count }: Pick<Stretch, 'seed' | 'from' | 'trials'>,
    distance?: number,
  ): Promise<Bout[]> {
    const bouts: Bout[] = [];
    const { progress } = this.log;
    for (const { start, trials } of this.fields) {
      if (distance !== undefined && start.distance !== distance) continue;
      const done: number[] = [];
      this.policy = policyOf(this.arena, plan, (at) => {
        done[at] = (done[at] ?? 0) + 1;
      });
      for (let trial = 0; trial < count; trial++) {
        if (trial % BATCH === 0) await this.context.pause({ ...progress });
        trials.fight(seededDice(seed, from + trial), start.position);
      }
      const tally = new Tally(count);
      addTotals(tally, trials.takeTotals());
      for (const name of namesIn(tally, 'afflictions'))
        if (tally.share('afflictions', name) > 0) this.log.troubles.add(name);
      const score = scoreOf(tally);
      progress.done = Math.min(progress.total, progress.done + Math.round(count * score.actions));
      bouts.push({ ...score, start, tally, done: Array.from(done, (times = 0) => times / count) });
    }
    return bouts;
  }
}

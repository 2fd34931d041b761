import { type Actor, type Timer, turnsLeft } from './actor.ts';
import type { Arena } from './arena.ts';
import type { EncounterGame } from './game.ts';

/**
 * Copies of those that have turns left. `map` and `filter` would give V8 several kinds of array, and each new kind
 * makes it compile the whole fight again.
 */
export function runningOf(timers: readonly Timer[]): Timer[] {
  const running: Timer[] = [];
  for (let i = 0; i < timers.length; i++) {
    const { name, turns } = timers[i] as Timer;
    if (turns > 0) running.push({ name, turns });
  }
  return running;
}

export function setTimer(arena: Arena, actor: Actor, condition: string, turns: number): void {
  const timer = actor.timers.find(({ name }) => name === condition);
  if (turns > (timer?.turns ?? 0)) arena.emit?.({ type: 'afflicted', actor, condition, turns });
  if (!timer) {
    if (turns > 0) actor.timers.push({ name: condition, turns });
  } else if (turns > 0) timer.turns = turns;
  else {
    actor.timers = runningOf(actor.timers.filter((other) => other !== timer));
    arena.emit?.({ type: 'recovered', actor, condition });
  }
}

export function runTimers(arena: Arena & { readonly game: EncounterGame }, actor: Actor): void {
  const { timers } = actor;
  let ended = false;
  for (let i = 0; i < timers.length; i++) if (--(timers[i] as Timer).turns === 0) ended = true;
  if (!ended) return;
  actor.timers = runningOf(timers);
  for (const { name, turns } of timers) {
    if (turns > 0 || actor.gone) continue;
    arena.game.expired?.(arena, actor, name);
    // The game may have killed the actor, or set the timer again.
    if (!actor.gone && turnsLeft(actor, name) === 0)
      arena.emit?.({ type: 'recovered', actor, condition: name });
  }
}

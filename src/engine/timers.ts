import { type Actor, type Timer, turnsLeft } from './actor.ts';
import type { Arena } from './arena.ts';
import type { EncounterGame } from './game.ts';

export function setTimer(arena: Arena, actor: Actor, condition: string, turns: number): void {
  const timer = actor.timers.find(({ name }) => name === condition);
  if (turns > (timer?.turns ?? 0)) arena.emit?.({ type: 'afflicted', actor, condition, turns });
  if (!timer) {
    if (turns > 0) actor.timers.push({ name: condition, turns });
  } else if (turns > 0) timer.turns = turns;
  else {
    actor.timers = actor.timers.filter((other) => other !== timer);
    arena.emit?.({ type: 'recovered', actor, condition });
  }
}

export function runTimers(arena: Arena & { readonly game: EncounterGame }, actor: Actor): void {
  const { timers } = actor;
  let ended = false;
  for (let i = 0; i < timers.length; i++) if (--(timers[i] as Timer).turns === 0) ended = true;
  if (!ended) return;
  actor.timers = timers.filter(({ turns }) => turns > 0);
  for (const { name, turns } of timers) {
    if (turns > 0 || actor.gone) continue;
    arena.game.expired?.(arena, actor, name);
    // The game may have killed the actor, or set the timer again.
    if (!actor.gone && turnsLeft(actor, name) === 0)
      arena.emit?.({ type: 'recovered', actor, condition: name });
  }
}

import type { Actor } from './actor.ts';
import type { LiveArena } from './live-arena.ts';

/**
 * Plays on until the hero has a choice to make or the fight is over, which is at the latest after turn `lastTurn`.
 * Returns the number of actions that hostile monsters took.
 */
export function playUntilChoice(arena: LiveArena, lastTurn: number): number {
  const { game, scheduler } = arena;
  let actions = 0;
  while (!isOver(arena)) {
    const actor = scheduler.ready();
    if (actor === undefined) tick(arena, lastTurn);
    else if (actor !== arena.hero) {
      if (actor.side === 'hostile') actions++;
      game.act(arena, actor);
    } else if (!game.occupied(arena, actor)) break;
  }
  return actions;
}

/** Judged between actions, since the one that fells the last foe may also bring another, or kill the hero. */
function isOver(arena: LiveArena): boolean {
  if (arena.hostiles === 0 && arena.ifNoFoes && !arena.game.awaitsFoe?.(arena)) arena.end(arena.ifNoFoes);
  return arena.outcome !== undefined;
}

function tick(arena: LiveArena, lastTurn: number): void {
  const { game, scheduler } = arena;
  const newTurn = scheduler.turnIsOver();
  if (newTurn && game.endTurn && arena.turn > 0) {
    game.endTurn(arena);
    if (isOver(arena)) return;
  }
  if (newTurn && arena.turn >= lastTurn) {
    arena.end('time');
    return;
  }
  arena.sweep();
  scheduler.tick(arena.dice);
  if (!newTurn) return;
  arena.turn++;
  const { actors } = scheduler;
  for (let i = 1, count = actors.length; i < count; i++) {
    const monster = actors[i] as Actor;
    if (!monster.gone) game.upkeep(arena, monster);
  }
  if (!arena.hero.gone) game.upkeep(arena, arena.hero);
}

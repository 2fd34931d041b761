import { Notes } from '../../src/base/notes.ts';
import { seededDice } from '../../src/chance/index.ts';
import { FULL_SETTING } from '../../src/engine/setup/lineup.ts';
import { beginFight, newArena, setStage } from '../../src/engine/setup/stage.ts';
import { tomeGame } from '../../src/games/tome/fight/game.ts';
import { tome23 } from '../../src/games/tome/index.ts';
import { openEncounter } from '../../src/index.ts';

export const game = tomeGame(tome23);

/** The conventions of the questions: one action each, and nothing moves, heals or wears off. */
const STILL = { ...FULL_SETTING, moves: false, speed: false, timers: false, healing: false, gear: false };

/** Starts the same fight many times, and gives what `play` makes of each. */
export function rehearse(hero, monster, trials, play) {
  const lineup = { hero, monsters: [monster], room: '@.', distance: 1, turns: 1, setting: STILL };
  const stage = setStage(game, lineup, new Notes());
  const arena = newArena(stage);
  arena.dice = seededDice(7);
  return Array.from({ length: trials }, () => {
    beginFight(arena, stage);
    const [foe] = arena.monsters();
    const events = [];
    arena.emit = (event) => events.push(event);
    return play(arena, foe, events);
  });
}

/** A monster that stands still and does nothing, so that only the hero's deed shows. */
export const post = (at, more = {}) => ({ level: 1, blows: [], hp: 5000, speed: -110, at, ...more });

export const ROOM = [
  '#################',
  '#...............#',
  '#...............#',
  '#...............#',
  '#.@.............#',
  '#...............#',
  '#...............#',
  '#...............#',
  '#################',
];

export const open = (hero, monsters, more = {}) =>
  openEncounter({ rules: 'tome', room: ROOM, hero, monsters, ...more });

export const ofType = (events, type) => events.filter((event) => event.type === type);

/** The hit points that each actor lost, by id. */
export function losses(events) {
  const lost = {};
  for (const { actor, amount } of ofType(events, 'hurt')) lost[actor.id] = (lost[actor.id] ?? 0) + amount;
  return lost;
}

import { seededDice } from '../../chance/index.ts';
import type { Actor, Wounds } from '../../engine/actor.ts';
import { type Command, checkCommand } from '../../engine/commands.ts';
import { Encounter } from '../../engine/encounter.ts';
import type { EncounterEvent } from '../../engine/events.ts';
import { distance, type Point } from '../../engine/geometry.ts';
import type { LiveArena } from '../../engine/live-arena.ts';
import { Playthrough } from '../../engine/playthrough.ts';
import { type Position, playFrom } from '../../engine/position.ts';
import type { Snapshot } from '../../engine/saves/snapshot.ts';
import { positionIn } from '../../engine/saves/state.ts';
import { newArena } from '../../engine/setup/stage.ts';
import { isSeen } from '../../engine/view.ts';
import type { Start } from './sparring.ts';

// What a player of the real game knows of a fight under way: which blows landed, and who is in sight.

/** Draws anew what a game keeps from the player, and gives each monster its wounds. */
export type Redraw = (arena: LiveArena, wounds: Wounds) => void;

const TRIES_OF_A_BLOW = 24;
/** So many that no blow's damage is cut short. */
const ENDLESS_HP = 1_000_000;

/** By monster, the places of the commands that were seen to hurt it. Nobody sees how much a cure heals, so it counts as whole. */
function blowsIn(history: readonly (readonly EncounterEvent[])[]): Map<number, Set<number>> {
  const blows = new Map<number, Set<number>>();
  for (const [at, events] of history.entries()) {
    for (const event of events) {
      if (event.type === 'healed') blows.delete(event.actor.id);
      if (event.type === 'hurt' && !event.actor.unseen)
        blows.set(event.actor.id, (blows.get(event.actor.id) ?? new Set<number>()).add(at));
    }
  }
  return blows;
}

/** What a command does to one monster on other dice, in those tries that hurt it and leave it alive. */
function damagesOf(arena: LiveArena, from: Position, command: Command, id: number, redraw: Redraw): number[] {
  return Array.from({ length: TRIES_OF_A_BLOW }, (_, trial) => {
    arena.dice = seededDice(from.turn, trial);
    playFrom(arena, from);
    redraw(arena, () => []);
    const target = arena.monsters().find((monster) => monster.id === id);
    if (!target) return 0;
    target.hp = target.maxHp = ENDLESS_HP;
    checkCommand(arena, command)();
    return target.gone ? 0 : ENDLESS_HP - target.hp;
  }).filter((damage) => damage > 0);
}

/** Each blow that was seen to land is rolled again. A save whose commands now lead elsewhere shows none. */
export function woundsSeen(
  save: Snapshot,
  { stage, position }: Required<Pick<Start, 'stage' | 'position'>>,
  redraw: Redraw,
): Wounds {
  const encounter = new Encounter(stage.game, save.scenario, save.state.setting);
  const toStart = encounter.checkpoint();
  const blows = blowsIn(new Playthrough(encounter, save).history.slice(1));
  const hurt = position.actors.flatMap(({ id }) => (id !== 0 && blows.has(id) ? id : []));
  if (hurt.length === 0) return () => [];
  const seen = new Map(hurt.map((id): [number, { turn: number; tries: number[] }[]] => [id, []]));
  const arena = newArena(stage);
  toStart();
  for (const [at, command] of save.commands.entries()) {
    for (const id of hurt.filter((one) => blows.get(one)?.has(at))) {
      const from = positionIn(encounter.snapshot().state, arena, stage.room);
      const tries = damagesOf(arena, from, command, id, redraw);
      if (tries.length > 0) seen.get(id)?.push({ turn: from.turn, tries });
    }
    encounter.act(command);
  }
  return ({ id }, dice) =>
    (seen.get(id) ?? []).map(({ turn, tries }) => ({ turn, damage: dice.pick(tries) }));
}

/** The foes that the map does not show. One beside the hero is marked there, seen or not. */
export const unplacedIn = (arena: LiveArena): Actor[] =>
  arena.monsters().filter((monster) => !isSeen(arena, monster) && distance(monster, arena.hero) > 1);

/** Returns what puts each of those monsters on one of the nearest squares where it would not be noticed. */
export function placerOfUnseen(arena: LiveArena): (trial: LiveArena) => void {
  const { board, hero } = arena;
  const unplaced = unplacedIn(arena);
  if (unplaced.length === 0) return () => undefined;
  for (const monster of unplaced) arena.floor.lift(monster);
  const free = board.squares().filter((square) => arena.isFree(square) && distance(square, hero) > 1);
  free.sort((a, b) => distance(a, hero) - distance(b, hero));
  const hidingPlaces = new Map(
    unplaced.map((monster): [number, Point[]] => [
      monster.id,
      free.filter((square) => !isSeen(arena, { ...monster, ...square })),
    ]),
  );
  return (trial) => {
    const monsters = trial.monsters().filter(({ id }) => hidingPlaces.has(id));
    for (const monster of monsters) trial.floor.lift(monster);
    for (const monster of monsters) {
      const places = hidingPlaces.get(monster.id)?.filter((square) => trial.isFree(square)) ?? [];
      const open = places.length > 0 ? places : free.filter((square) => trial.isFree(square));
      const nearest = open.filter((square) => distance(square, hero) === distance(open[0] as Point, hero));
      trial.floor.put(monster, trial.dice.pick(nearest));
    }
  };
}

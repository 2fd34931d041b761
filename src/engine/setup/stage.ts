import { checkLimit, LIMITS } from '../../base/limits.ts';
import type { Notes } from '../../base/notes.ts';
import { type Dice, seededDice } from '../../chance/index.ts';
import type { Actor, Side } from '../actor.ts';
import type { Arena, Setting } from '../arena.ts';
import type { Board } from '../board.ts';
import type { EncounterGame } from '../game.ts';
import { isBeside, type Point } from '../geometry.ts';
import { LiveArena } from '../live-arena.ts';
import type { Lineup } from './lineup.ts';
import { placeHero, placeMonsters } from './placing.ts';
import { openRoom, readRoom } from './room.ts';

interface Entrant {
  make(arena: Arena): Actor;
  readonly at: Point;
  readonly side: Side | undefined;
}

/** One entry of the monsters that a fight starts with, as the game understood it. */
export interface Company {
  readonly name: string;
  readonly level?: number;
  readonly count: number;
  readonly side: Side;
  /** For one to which the game would give a group or an escort: whether those come too. */
  readonly company?: boolean;
}

/** A lineup checked and laid out, from which any number of fights can start. */
export interface Stage {
  readonly game: EncounterGame;
  readonly room: Board;
  readonly setting: Setting;
  readonly turns: number;
  makeHero(dice: Dice): Actor;
  readonly heroAt: Point;
  readonly entrants: readonly Entrant[];
  /** One making of the hero and of each entry, to ask about what does not vary. */
  readonly models: { readonly hero: Actor; readonly monsters: readonly Actor[] };
  readonly company: readonly Company[];
}

export function setStage(game: EncounterGame, lineup: Lineup, notes: Notes): Stage {
  const { setting, turns } = lineup;
  // A character that marks a monster is no terrain.
  const terrain = game.terrain?.filter(({ glyph }) => !lineup.monsters.some(({ at }) => at === glyph));
  const room = lineup.room === undefined ? openRoom(lineup.distance) : readRoom(lineup.room, terrain);
  const { at: heroPlace, ...hero } = lineup.hero;
  const makeHero = game.hero(hero, notes, setting);
  const heroAt = placeHero(room, heroPlace);
  const rehearsal = newArena({ game, room: room.board, setting, makeHero });
  rehearsal.admit(rehearsal.hero, heroAt);
  checkActors(lineup.monsters.reduce((sum, { count }) => sum + (count ?? 1), 0));
  const entries = lineup.monsters.map(({ at, count, side, ...fields }, index) => {
    const path = lineup.single ? 'monster' : `monsters[${index}]`;
    const make = game.monster(fields, notes, path, setting, hero);
    const model = make(rehearsal);
    return { path, at, count, side, make, model, glyph: model.glyph };
  });
  const places = placeMonsters(room, heroAt, entries, lineup.distance);
  const entrants = entries.flatMap(({ make, side }, index) =>
    (places[index] ?? []).map((at) => ({ make, at, side })),
  );
  checkActors(entrants.length);
  if (setting.natural && lineup.room === game.fight.naturalRoom)
    for (const [index, { model }] of entries.entries()) {
      const habitat = game.fight.habitatOf?.(model);
      for (const at of places[index] ?? [])
        if (habitat && !room.board.featureAt(at)) room.board.setFeature(at, habitat);
    }
  if (setting.melee && !setting.moves)
    for (const [index, { model }] of entries.entries())
      if (places[index]?.some((at) => isBeside(at, heroAt))) game.fight.noteBeside?.(model, notes);
  const models = { hero: rehearsal.hero, monsters: entries.map(({ model }) => model) };
  const company = entries.map(({ model, side = model.side }, index) => ({
    name: model.name,
    ...(model.level !== undefined && { level: model.level }),
    count: places[index]?.length ?? 0,
    side,
    ...game.fight.companyOf?.(model),
  }));
  return { game, room: room.board, setting, turns, makeHero, heroAt, entrants, models, company };
}

function checkActors(monsters: number): void {
  checkLimit(monsters + 1, LIMITS.actors, 'actors, counting the hero', 'monsters');
}

/** An empty arena for this stage. */
export function newArena(stage: Pick<Stage, 'game' | 'room' | 'setting' | 'makeHero'>): LiveArena {
  const dice = seededDice(0);
  return new LiveArena(stage.game, stage.room, stage.setting, dice, stage.makeHero(dice));
}

/** Starts a fight in an arena that may have held another. */
export function beginFight(arena: LiveArena, stage: Stage): void {
  arena.reset();
  arena.admit(stage.makeHero(arena.dice), stage.heroAt);
  const { entrants } = stage;
  for (let i = 0; i < entrants.length; i++) {
    const { make, at, side } = entrants[i] as Entrant;
    const monster = make(arena);
    if (side) monster.side = side;
    arena.admit(monster, at);
  }
  stage.game.begin?.(arena);
}

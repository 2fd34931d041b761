import * as v from 'valibot';
import type { Hero } from '../../base/hero.ts';
import { heroWith } from '../../base/hero-schema.ts';
import { LIMITS } from '../../base/limits.ts';
import { badField } from '../../base/refusal.ts';
import { remembered } from '../../base/remembered.ts';
import {
  fields,
  listOf,
  longText,
  mustBe,
  name,
  oneOf,
  type Schema,
  whole,
  yesOrNo,
} from '../../base/schema.ts';
import type { Side } from '../actor.ts';
import type { Setting } from '../arena.ts';
import type { EncounterGame, MonsterFields } from '../game.ts';
import type { Point } from '../geometry.ts';

/** A shape to which each game may add keys of its own. */
export type Extended<T> = T | (T & Readonly<Record<string, unknown>>);

export interface PlacedHero extends Hero {
  /** In place of an `@` on the map. */
  readonly at?: Point;
}

export interface PlacedMonster extends MonsterFields {
  /** A square, or the character that marks its squares on the map. By default, its own symbol does. */
  readonly at?: Point | string;
  /** By default, one for each of its marks on the map, or else one. */
  readonly count?: number;
  readonly side?: Side;
}

/** Who meets whom, where, and by which conventions. */
export interface Lineup {
  readonly hero: PlacedHero;
  readonly monsters: readonly PlacedMonster[];
  /** Whether the query has one `monster` rather than a list, for the paths in refusals. */
  readonly single?: boolean;
  /** An ASCII map. Without one, no wall is within reach. */
  readonly room?: string | readonly string[] | undefined;
  /** From the hero to monsters that are given no square. */
  readonly distance: number;
  readonly turns: number;
  readonly setting: Setting;
}

/** How every fight stored in version 1 was played. Never add to it: a later convention is off where it is absent. */
export const VERSION_1_SETTING: Setting = {
  moves: true,
  summons: true,
  speed: true,
  timers: true,
  melee: true,
  healing: true,
  gear: true,
  acts: true,
};

/** The game as it is played. */
export const FULL_SETTING: Setting = { ...VERSION_1_SETTING, monsterSpells: true };

export const settingSchema = v.pipe(
  v.record(name, yesOrNo, mustBe('an object')),
  v.transform((stored): Setting => ({ ...VERSION_1_SETTING, ...stored })),
);

const coordinate = whole(-LIMITS.roomSide, 2 * LIMITS.roomSide);
export const point: Schema<Point> = fields({ x: coordinate, y: coordinate });

/** The keys that a scenario and the `fight` question share, whatever the game. */
export const PLACE_KEYS = {
  /** `natural` is the game as it is played: monsters are made, armed and moved as there. By default `duel`. */
  setting: v.optional(oneOf(['duel', 'natural'])),
  room: v.optional(v.union([longText, listOf(longText)], mustBe('a map, as text or a list of rows'))),
  distance: v.optional(whole(1, LIMITS.roomSide)),
  turns: v.optional(whole(1, LIMITS.turns)),
};

export const heroSchemaOf = remembered(
  (game: EncounterGame): Schema<PlacedHero> => heroWith({ ...game.keys?.hero, at: v.optional(point) }),
);

export function monsterSchemaOf(game: EncounterGame): Schema<PlacedMonster> {
  return fields({
    name: v.optional(name),
    level: v.optional(whole(0, LIMITS.monsterLevel)),
    ...game.keys?.monster,
    at: v.optional(v.lazy((at) => (typeof at === 'string' ? name : point))),
    count: v.optional(whole(1, LIMITS.actors)),
    side: v.optional(oneOf<Side>(['hostile', 'peaceful', 'hero'])),
  });
}

export function monstersSchemaOf(game: EncounterGame): Schema<readonly PlacedMonster[]> {
  return v.pipe(
    listOf(monsterSchemaOf(game), LIMITS.actors),
    v.check((monsters) => monsters.length > 0, 'must hold at least one monster'),
  );
}

/** The room of the natural setting, in which `distance` must fit. */
export function naturalRoomOf({ fight }: EncounterGame, distance: number): readonly string[] {
  const room = fight.naturalRoom;
  if (!room) throw badField('unsupported', 'setting', "cannot be 'natural' in this game; it has only 'duel'");
  const farthest = Math.max(...room.map((row) => /@(\.*)/.exec(row)?.[1]?.length ?? 0));
  if (distance <= farthest) return room;
  throw badField('out-of-range', 'distance', `must be at most ${farthest} in the natural setting's room`);
}

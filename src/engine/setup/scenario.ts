import * as v from 'valibot';
import { LIMITS } from '../../base/limits.ts';
import { Refusal } from '../../base/refusal.ts';
import { checked, fields, longText, name, whole } from '../../base/schema.ts';
import type { EncounterGame } from '../game.ts';
import { type Plan, planSchema } from '../plan.ts';
import {
  type Extended,
  FULL_SETTING,
  heroSchemaOf,
  type Lineup,
  monstersSchemaOf,
  naturalRoomOf,
  PLACE_KEYS,
  type PlacedHero,
  type PlacedMonster,
} from './lineup.ts';

export const SCENARIO_VERSION = 1;

interface CommonScenario {
  /** The format: 1. A later one is refused. */
  readonly version?: number;
  readonly title?: string;
  readonly description?: string;
  /** A ruleset's id, or a game's name. */
  readonly rules?: string;
  /** A rule pack: its text, or the object that the text parses to. */
  readonly pack?: string | object;
  /** With `natural`, monsters are made as the game makes them, with all that they carry. */
  readonly setting?: 'duel' | 'natural';
  /** 1 by default. */
  readonly seed?: number;
  /** An ASCII map: `#`, `|`, `-` and space are wall, `.` floor, `@` the hero, and other characters mark monsters. */
  readonly room?: string | readonly string[];
  /** Needs `level` and `hp`. `at: {x, y}` takes the place of the map's `@`. */
  readonly hero: Extended<PlacedHero>;
  /** Each has a `name`, and may have `level`, `hp`, `at`, `count` and `side` (`hostile`, `peaceful` or `hero`). */
  readonly monsters: readonly Extended<PlacedMonster>[];
  /** From the hero to monsters that have no square or mark; 6 by default. */
  readonly distance?: number;
  /** The fight is called off after this many; 1,000 by default. */
  readonly turns?: number;
  /** What the hero does when the fight is sampled. It has no effect on a fight that is played. */
  readonly plan?: Plan;
}

/** The start of a fight, as plain data. */
export type Scenario = Extended<CommonScenario>;

const WALL_ROW = '#'.repeat(33);
export const PLAIN_ROOM = [WALL_ROW, ...Array.from({ length: 11 }, () => `#${'.'.repeat(31)}#`), WALL_ROW];
export const USUAL_DISTANCE = 6;

/** Comes before any other check, since a later format may have keys that this one refuses. */
export function refuseNewer(stored: unknown, known: number, what: string): void {
  const version =
    typeof stored === 'object' && stored !== null && 'version' in stored ? stored.version : undefined;
  if (typeof version !== 'number' || !(version > known)) return;
  const message = `${what} is of format version ${version}, and this release reads only up to ${known}`;
  throw new Refusal('newer-format', message, 'version');
}

export function readScenario(game: EncounterGame, input: unknown): { lineup: Lineup; seed: number } {
  refuseNewer(input, SCENARIO_VERSION, 'the scenario');
  const schema = fields({
    ...game.keys?.scenario,
    ...PLACE_KEYS,
    version: v.optional(whole(1, SCENARIO_VERSION)),
    title: v.optional(name),
    description: v.optional(longText),
    rules: v.optional(name),
    pack: v.optional(v.unknown()),
    seed: v.optional(whole(0, Number.MAX_SAFE_INTEGER)),
    plan: v.optional(planSchema),
    hero: heroSchemaOf(game),
    monsters: monstersSchemaOf(game),
  });
  const scenario = checked(schema, input, 'the scenario');
  const { hero, monsters, distance = USUAL_DISTANCE, turns = LIMITS.turns, seed = 1 } = scenario;
  const natural = scenario.setting === 'natural';
  const usualRoom = natural ? naturalRoomOf(game, scenario.room ? 1 : distance) : PLAIN_ROOM;
  const setting = { ...FULL_SETTING, natural };
  return { lineup: { hero, monsters, room: scenario.room ?? usualRoom, distance, turns, setting }, seed };
}

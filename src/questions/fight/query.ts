import * as v from 'valibot';
import { LIMITS } from '../../base/limits.ts';
import type { Notes } from '../../base/notes.ts';
import { badField, Refusal } from '../../base/refusal.ts';
import { anObject, checked, fields, listOf, longText, yesOrNo } from '../../base/schema.ts';
import type { Setting } from '../../engine/arena.ts';
import type { EncounterGame } from '../../engine/game.ts';
import { planSchema } from '../../engine/plan.ts';
import {
  type Extended,
  FULL_SETTING,
  heroSchemaOf,
  type Lineup,
  monsterSchemaOf,
  monstersSchemaOf,
  naturalRoomOf,
  PLACE_KEYS,
  type PlacedHero,
  type PlacedMonster,
} from '../../engine/setup/lineup.ts';
import { type CommonQuery, SAMPLING_FIELDS } from '../question.ts';

/** The keys of any question that samples the engine, but for the number of turns. The game checks the creatures. */
export const FIGHT_KEYS = {
  hero: anObject<Extended<PlacedHero>>(),
  /** One monster, in place of `monsters`: hostile, awake, unhurt and beside the hero unless given. */
  monster: v.optional(anObject<Extended<PlacedMonster>>()),
  monsters: v.optional(listOf(anObject<Extended<PlacedMonster>>(), LIMITS.actors)),
  /** `natural` is the game as it is played, in an ordinary room. By default `duel`, in which monsters have no kit. */
  setting: PLACE_KEYS.setting,
  /** A map, as in a scenario. Without one, no wall is near. */
  room: PLACE_KEYS.room,
  /** Steps to the monsters that have no square; 1 by default. */
  distance: PLACE_KEYS.distance,
  /** Whether anyone moves. By default, only with a room, a distance, summons or several monsters. */
  moves: v.optional(yesOrNo),
  /** Lets summoned monsters come and fight. Otherwise they are counted and sent away. */
  summons: v.optional(yesOrNo),
  /** Lets items be cursed, eroded and destroyed, and life saving work. */
  gear: v.optional(yesOrNo),
  /** The hero does the first that is possible of `steps`, `heal: {spell, below}`, `cast`, `attack` and `approach`, or else waits. */
  plan: v.optional(planSchema),
  /** Ranks what the hero lacks, by sampling the fight again with each. */
  protections: v.optional(yesOrNo),
  /** The text of a race file, for a game that reads one. */
  races: v.optional(longText),
  ...SAMPLING_FIELDS,
};

export type FightQuery = CommonQuery & v.InferOutput<v.ObjectSchema<typeof FIGHT_KEYS, undefined>>;

/** What a question settles besides the query's common keys. */
export interface Conventions {
  readonly turns: number;
  /** Where its page departs from the game's `fight`. */
  readonly setting?: Partial<Setting>;
}

export const USUAL_TRIALS = 20_000;

/** The most that the query can start with: a monster with no `count` stands on each of its marks. */
function monstersIn({ monster, monsters = monster ? [monster] : [], room = '' }: FightQuery): number {
  const counted = monsters.reduce((sum, { count }) => sum + (Number.isInteger(count) ? Number(count) : 1), 0);
  const marks = [room]
    .flat()
    .join('')
    .replace(/[-#|.@\s]/g, '').length;
  return Math.min(LIMITS.actors, Math.max(counted, marks));
}

export function workOf(query: FightQuery, { turns }: Conventions): number {
  return (query.trials ?? USUAL_TRIALS) * turns * (monstersIn(query) + 1);
}

export function lineupOf(game: EncounterGame, query: FightQuery, conventions: Conventions): Lineup {
  const { hero, monster, monsters, races, room, distance = 1 } = query;
  const schema = fields({
    ...game.keys?.scenario,
    hero: heroSchemaOf(game),
    monster: v.optional(monsterSchemaOf(game)),
    monsters: v.optional(monstersSchemaOf(game)),
  });
  const cast = checked(
    schema,
    { hero, monster, monsters, ...(races !== undefined && { races }) },
    'the query',
  );
  if (cast.monster && cast.monsters)
    throw new Refusal('impossible', 'give monster or monsters, not both', 'monsters');
  const entries = cast.monster ? [cast.monster] : cast.monsters;
  if (!entries) throw badField('missing', 'monster', 'is missing');
  const setting = settingOf(game, query, conventions);
  const usualRoom = setting.natural ? naturalRoomOf(game, room ? 1 : distance) : undefined;
  return {
    hero: cast.hero,
    monsters: entries,
    single: !cast.monsters,
    room: room ?? usualRoom,
    distance,
    turns: conventions.turns,
    setting,
  };
}

/** The page's setting, loosened as far as the query needs. */
function settingOf(game: EncounterGame, query: FightQuery, conventions: Conventions): Setting {
  const page = {
    ...FULL_SETTING,
    moves: false,
    summons: false,
    gear: false,
    ...game.fight.setting,
    ...conventions.setting,
    ...(query.setting === 'natural' && { moves: true, summons: true, gear: true, natural: true }),
  };
  const { summons = page.summons, gear = page.gear } = query;
  const moves = query.moves ?? (page.moves || summons || query.room !== undefined || monstersIn(query) > 1);
  // Unlike a spread, this gives every setting one shape, so that the rules are compiled once for all of them.
  return Object.assign({}, page, { moves, summons, gear, acts: query.plan !== undefined });
}

export function noteSetting(query: FightQuery, { moves }: Setting, notes: Notes): void {
  const { plan, room, distance, monster, monsters = monster ? [monster] : [] } = query;
  if (!plan) notes.assume('the hero only waits');
  if (!moves) notes.assume('nobody steps, flees or teleports');
  if ((room ?? distance) === undefined && monsters.some(({ at }) => !at))
    notes.assume('monsters start next to the hero');
}

import * as v from 'valibot';
import { checksum } from '../../base/checksum.ts';
import { LIMITS } from '../../base/limits.ts';
import { Refusal } from '../../base/refusal.ts';
import {
  anObject,
  checked,
  fields,
  listOf,
  longText,
  name,
  oneOf,
  whole,
  yesOrNo,
} from '../../base/schema.ts';
import { type Command, commandSchema } from '../commands.ts';
import { OUTCOMES } from '../events.ts';
import { settingSchema, VERSION_1_SETTING } from '../setup/lineup.ts';
import { refuseNewer, type Scenario } from '../setup/scenario.ts';
import type { FightState } from './state.ts';

const SNAPSHOT_VERSION = 2;

/** A fight in progress, as plain JSON. */
export interface Snapshot {
  readonly version: number;
  readonly scenario: Scenario;
  /** From the start of the scenario to here. */
  readonly commands: readonly Command[];
  /** Not for reading or editing: use the view. */
  readonly state: FightState;
  /** Of all the rest. Much of the state is the game's own, so only this can show that it is whole. */
  readonly checksum: string;
}

const count = whole(0, Number.MAX_SAFE_INTEGER);
const anyObject = anObject<object>();

const schema = fields({
  version: whole(1, SNAPSHOT_VERSION),
  scenario: anyObject,
  commands: listOf(commandSchema, Number.MAX_SAFE_INTEGER),
  state: fields({
    turn: whole(0, LIMITS.turns),
    ticks: count,
    nextId: count,
    outcome: v.optional(oneOf(OUTCOMES)),
    ifNoFoes: v.optional(oneOf(OUTCOMES)),
    dice: listOf(whole(-(2 ** 31), 2 ** 31)),
    actors: listOf(anyObject, LIMITS.actors),
    squares: listOf(
      fields({ x: count, y: count, wall: yesOrNo, dark: yesOrNo, feature: v.optional(anyObject) }),
      LIMITS.roomSide ** 2,
    ),
    notModelled: listOf(longText),
    level: v.optional(anyObject),
    setting: v.optional(settingSchema),
  }),
  checksum: name,
});

export function seal(
  scenario: Scenario,
  commands: readonly Command[],
  state: FightState,
  version = SNAPSHOT_VERSION,
): Snapshot {
  const content = { version, scenario, commands, state };
  return { ...content, checksum: checksum(content) };
}

/** Version 1 had one setting and no level. Its items also held their records, which loading now passes over. */
function migrated(save: Snapshot): Snapshot {
  if (save.version > 1) return save;
  return seal(save.scenario, save.commands, { ...save.state, level: {}, setting: VERSION_1_SETTING });
}

/** A snapshot in today's format. Refuses, with the reason, one that is not whole, or is of a later format. */
export function readSnapshot(input: unknown): Snapshot {
  refuseNewer(input, SNAPSHOT_VERSION, 'the save');
  try {
    checked(schema, input, 'it');
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal('bad-file', `the save is damaged: ${error.message}`, error.path);
  }
  const { checksum: stated, ...content } = input as Snapshot;
  if (checksum(content) === stated) return migrated(input as Snapshot);
  throw new Refusal('bad-file', 'the save is damaged: its contents do not match its checksum', 'checksum');
}

import { checksum } from '../../base/checksum.ts';
import type { Command } from '../../engine/commands.ts';
import type { EncounterEvent } from '../../engine/events.ts';
import type { Point } from '../../engine/geometry.ts';
import type { Playthrough } from '../../engine/playthrough.ts';
import { seal } from '../../engine/saves/snapshot.ts';
import type { View } from '../../engine/view.ts';
import { rulesetNamed } from '../../index.ts';
import { isHero } from '../../present/events/grammar.ts';
import { logOf, type Told } from '../../present/events/log.ts';
import { type Changes, openFightText } from '../../questions/encounters/open-text.ts';
import { looksLikeSave, writeSave } from '../../readers/save.ts';
import { readScenarioText } from '../../readers/scenario.ts';
import type { Fight } from '../state/schema.ts';

// The worker's side of the Arena. The page names a fight by its scenario and commands, so that a link can
// hold it and a worker can be ended at any time. The last one is kept, and brought up to date by undoing and acting.

export interface LogLine extends Told {
  /** Its place in the whole log. */
  readonly number: number;
  /** Whether it came of the last command. */
  readonly isNew: boolean;
}

export interface Scene {
  readonly title: string | undefined;
  readonly description: string | undefined;
  readonly view: View;
  readonly log: readonly LogLine[];
  /** The damage that the hero has taken since the last command. */
  readonly wounds: number;
  /** The squares that the command being aimed could reach. */
  readonly area: readonly Point[];
  readonly assumed: readonly string[];
  readonly notModelled: readonly string[];
  /** What a link needs beside the commands. */
  readonly progress: Progress;
}

type Progress = Pick<Fight, 'setting' | 'reached'>;

/** A fight with the text of its race file, which a link only names. */
export type WholeFight = Fight & { readonly races: string | undefined };

/** The chosen rules, and the user's files that go with them. */
export type OwnRules = Pick<WholeFight, 'rules' | 'pack' | 'raceFile' | 'races'>;

const LOG_LINES = 300;

let kept: { readonly key: string; readonly playthrough: Playthrough; readonly played: string[] } | undefined;

const given = (fields: object): Changes =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));

function progressOf({ encounter }: Playthrough): Progress {
  const { version, state } = encounter.snapshot();
  return { setting: state.setting, reached: { version, state } };
}

async function reach(fight: WholeFight): Promise<Playthrough> {
  const { text, commands, rules, seed, depth, pack, races, setting } = fight;
  const hero = fight.hero && depth !== undefined ? { ...fight.hero, depth } : fight.hero;
  const changes = given({ rules, seed, hero, pack, races });
  const key = JSON.stringify([changes, setting, text]);
  if (kept?.key !== key) {
    const playthrough = await openFightText(text, changes, setting);
    while (playthrough.undo());
    kept = { key, playthrough, played: [] };
  }
  const { playthrough, played } = kept;
  const wanted = commands.map((command) => JSON.stringify(command));
  const parting = played.findIndex((command, at) => command !== wanted[at]);
  while (parting >= 0 && played.length > parting) {
    playthrough.undo();
    played.pop();
  }
  for (const command of commands.slice(played.length)) {
    playthrough.act(command);
    played.push(JSON.stringify(command));
  }
  return playthrough;
}

/** A command's events never change, so each is worded once. */
const worded = new WeakMap<readonly EncounterEvent[], Told[]>();

function linesOf(history: readonly (readonly EncounterEvent[])[]): LogLine[] {
  const told = history.flatMap((events, step) => {
    if (!worded.has(events)) worded.set(events, logOf(events));
    return (worded.get(events) ?? []).map((line) => ({ ...line, isNew: step === history.length - 1 }));
  });
  return told.map((line, number) => ({ ...line, number })).slice(-LOG_LINES);
}

function woundsIn(events: readonly EncounterEvent[]): number {
  return events.reduce(
    (sum, event) => sum + (event.type === 'hurt' && isHero(event.actor) ? event.amount : 0),
    0,
  );
}

export async function play(fight: WholeFight, aimed?: Command): Promise<Scene> {
  const playthrough = await reach(fight);
  const { encounter, history } = playthrough;
  const { scenario, assumed, notModelled } = encounter;
  const { title, description } = scenario;
  const area = aimed ? encounter.area(aimed) : [];
  return {
    title,
    description,
    view: encounter.view(),
    log: linesOf(history),
    wounds: woundsIn(history.at(-1) ?? []),
    area,
    assumed,
    notModelled,
    progress: progressOf(playthrough),
  };
}

/** The user's files fill in for those that a scenario under the chosen rules does not hold itself. */
function filesFor(text: string, own: OwnRules): Partial<OwnRules> {
  if (looksLikeSave(text) || (own.pack ?? own.races) === undefined) return {};
  const { rules = own.rules, ...scenario } = readScenarioText(text).value as Record<string, unknown>;
  if (typeof rules !== 'string' || rulesetNamed(rules).id !== own.rules) return {};
  const lacks = (key: string): boolean => {
    const value = scenario[key];
    // A line of text is a file's name, which a page cannot open.
    return value === undefined || (typeof value === 'string' && !/[\n{]/.test(value));
  };
  const { pack, raceFile, races } = own;
  return { ...(lacks('pack') && { pack }), ...(lacks('races') && { raceFile, races }) };
}

/** The fight in a scenario or a save. A save that still replays becomes its scenario and commands, which are shorter. */
export async function load(text: string, own: OwnRules): Promise<Fight> {
  const { pack, raceFile, races } = filesFor(text, own);
  const playthrough = await openFightText(text, given({ pack, races }));
  const { encounter, replayed } = playthrough;
  const rules = rulesetNamed(encounter.scenario.rules ?? 'nethack').id;
  if (!looksLikeSave(text) || !replayed) return { rules, text, pack, raceFile, commands: [] };
  return {
    rules,
    text: JSON.stringify(encounter.scenario),
    commands: [...encounter.commands],
    ...progressOf(playthrough),
  };
}

/** A link's fight under today's rules, with what the user must be told if it may not be as it was shared. */
export async function reopen(whole: WholeFight): Promise<{ fight: Fight; notice?: string }> {
  const { races: _, ...fight } = whole;
  const { commands, reached, rules } = fight;
  const playthrough = await reach({ ...whole, commands: [] });
  const played = commands.slice(0, playthrough.replay(commands));
  kept?.played.push(...played.map((command) => JSON.stringify(command)));
  const progress = progressOf(playthrough);
  if (!reached) {
    const extent =
      played.length < commands.length ? `the first ${played.length} of ${commands.length}` : 'all';
    const notice = `This link holds only a fight's commands, and ${extent} of them could be played again. Where a rule has since been corrected, the fight may have gone otherwise.`;
    return { fight: { ...fight, commands: played, ...progress }, notice };
  }
  if (checksum(reached) === checksum(progress.reached)) return { fight };
  const { scenario, commands: all } = playthrough.encounter;
  const stored = [...all, ...commands.slice(played.length)];
  const text = writeSave(seal(scenario, stored, reached.state, reached.version));
  const loaded = await load(text, { rules, races: undefined });
  if (loaded.commands.length > 0) return { fight: { ...fight, ...progress } };
  const notice =
    "This link's commands now lead elsewhere, so its log and undo start from where it was shared.";
  return { fight: { ...loaded, file: fight.file ?? '', title: fight.title }, notice };
}

/** The fight at its start, with the next seed after the one that it was played with, which a save may hold. */
export async function afresh(whole: WholeFight): Promise<Fight> {
  const { races: _, setting: __, reached: ___, ...fight } = whole;
  const { scenario } = (await reach(whole)).encounter;
  const text = looksLikeSave(fight.text) ? JSON.stringify(scenario) : fight.text;
  return { ...fight, text, seed: ((scenario.seed ?? 1) % Number.MAX_SAFE_INTEGER) + 1, commands: [] };
}

export async function save(fight: WholeFight): Promise<string> {
  return writeSave((await reach(fight)).encounter.snapshot());
}

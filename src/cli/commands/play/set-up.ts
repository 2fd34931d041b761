import { existsSync } from 'node:fs';
import type { Hero, Weapon } from '../../../base/hero.ts';
import { suggestion } from '../../../base/names.ts';
import { Notes } from '../../../base/notes.ts';
import { Refusal } from '../../../base/refusal.ts';
import { quote } from '../../../base/text.ts';
import { rulesetNamed } from '../../../index.ts';
import { familyOf } from '../../../present/games.ts';
import { type Changes, openFightText } from '../../../questions/encounters/open-text.ts';
import { looksLikeSave, readSave } from '../../../readers/save.ts';
import { readScenarioText } from '../../../readers/scenario.ts';
import type { CommonFlags } from '../../command.ts';
import { type HeroChoice, heroFrom, readingOf } from '../../flags/hero-choice.ts';
import { rulesAnswering, withStandIn } from '../../flags/stand-in.ts';
import { readText } from '../../input/files.ts';
import { readFightFile } from '../../input/pack-file.ts';
import { shippedScenario, shippedScenarios } from '../../input/scenario-file.ts';
import { Table } from './table.ts';

export interface SetUpFlags extends CommonFlags {
  readonly hero?: readonly string[];
  readonly weapon?: Weapon;
  readonly races?: string;
  readonly seed?: number;
  readonly setting?: 'duel' | 'natural';
}

const CHANGES = ['rules', 'pack', 'hero', 'weapon', 'races', 'seed', 'setting'] as const;
const NO_WEAPON = 'You fight bare-handed. Name your weapon with --wield.';
const IN_DOUBT = "Some of your hero's text is in doubt. Press '?' to see what.";
const CHANGED_RULES =
  "The save's commands now lead elsewhere, so its log and undo start from where it was saved.";

/** Opens the scenario or save that is named, or else the scenario that ships for the rules. */
export async function setTable(named: string | undefined, flags: SetUpFlags): Promise<Table> {
  if (named === undefined) return begin(undefined, flags);
  const text = await readFightFile(fileFor(named));
  return looksLikeSave(text) ? resume(text, named, flags) : begin(text, flags);
}

/** A file of that name comes before a scenario that ships with the package. */
function fileFor(name: string): string {
  return name === '-' || /[./\\]/.test(name) || existsSync(name) ? name : shippedFile(name);
}

function shippedFile(name: string): string {
  const file = shippedScenario(name);
  if (file) return file;
  throw new Refusal(
    'unknown-name',
    `no file or scenario ${quote(name)}${suggestion(name, shippedScenarios())}`,
  );
}

async function begin(text: string | undefined, flags: SetUpFlags): Promise<Table> {
  const own = text === undefined ? undefined : readScenarioText(text).value.rules;
  const rules = flags.rules ?? (typeof own === 'string' ? own : undefined);
  const choice =
    text === undefined || flags.hero !== undefined ? await heroFrom({ ...flags, rules }, 'fight') : undefined;
  const notes = new Notes();
  if (choice) notes.adopt(choice);
  const changes: Changes = {
    ...(flags.rules !== undefined && { rules: flags.rules }),
    ...(flags.pack !== undefined && { pack: flags.pack }),
    ...(flags.seed !== undefined && { seed: flags.seed }),
    ...(flags.setting !== undefined && { setting: flags.setting }),
    ...(flags.races !== undefined && { races: readText(flags.races) }),
    ...(flags.weapon && { weapon: flags.weapon }),
    ...(choice && rulesAnswering('fight', choice, flags, notes)),
    ...(choice?.sheet && { hero: heroToPlay(choice, notes) }),
  };
  const { game } = rulesetNamed(changes.rules ?? 'nethack');
  const scenario = text ?? readText(shippedScenario(`${game}-${flags.setting}`) ?? shippedFile(game));
  const table = new Table(await openFightText(scenario, changes), undefined, notes);
  const { weapon, wielding } = table.fight.encounter.scenario.hero;
  if (choice?.sheet && !weapon && !wielding) table.notice = NO_WEAPON;
  table.reading = readingOf(choice);
  if (table.reading.warnings?.length || table.reading.unread?.length) table.notice = IN_DOUBT;
  return table;
}

function heroToPlay({ hero, rules, isKept }: HeroChoice, notes: Notes): Hero {
  return isKept && familyOf(rules.rules) === 'hack' ? withStandIn(hero, notes, { isKept }) : hero;
}

async function resume(text: string, file: string, flags: SetUpFlags): Promise<Table> {
  const given = CHANGES.find((flag) => flags[flag] !== undefined);
  if (given) throw new Refusal('impossible', `a save keeps its own ${given}; leave out --${given}`);
  const table = new Table(await openFightText(text), file === '-' ? undefined : file);
  table.savedChecksum = readSave(text).checksum;
  if (!table.fight.replayed) table.notice = CHANGED_RULES;
  return table;
}

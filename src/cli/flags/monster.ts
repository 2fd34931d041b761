import type { Command } from 'commander';
import { lookUp } from '../../base/names.ts';
import { readText } from '../input/files.ts';
import { nameList, wholeNumber } from './values.ts';

export interface MonsterFlags {
  readonly monsterLevel?: number;
  /** The name of a race file. */
  readonly races?: string;
  readonly company?: boolean;
  readonly seen?: readonly string[];
}

/** In a command that is about a monster, `--level` is that monster's too. */
export function addMonsterLevelFlag(command: Command, usual: string, { isSubject = true } = {}): Command {
  const flags = `${isSubject ? '--level, ' : ''}--monster-level <n>`;
  return command.option(flags, `the monster's level (default: ${usual})`, wholeNumber);
}

export function addIdFlag(command: Command): Command {
  return command.option('--id <n>', "dNetHack: the monster's id, which sets its list", wholeNumber);
}

export function addSeenFlag(command: Command): Command {
  return command.option('--seen <spell>', 'a spell that you have seen it cast', nameList);
}

export function addRacesFlag(command: Command): Command {
  return command.option('--races <file>', "take the monsters from a module's r_info.txt");
}

export function racesIn({ races }: MonsterFlags): { races?: string } {
  return races === undefined ? {} : { races: readText(races) };
}

export function addCompanyFlag(command: Command): Command {
  return command.option('--company', 'it comes with the group and escort that the game gives it');
}

/** The keys of a monster in a fight that only some games take. */
export const fightKeysOf = ({
  company,
  seen,
}: MonsterFlags): { company?: true; seen?: readonly string[] } => ({
  ...(company && { company }),
  ...(seen && { seen }),
});

const KINDS = ['mage', 'cleric', 'psionic'] as const;

/** A species of the NetHack family, or a kind of caster. */
export function casterNamed(name: string): { name: string } | { kind: (typeof KINDS)[number] } {
  const kind = lookUp(KINDS, name);
  // "priest" is another word for cleric, but here it is a species.
  return kind && !/priest/i.test(name) ? { kind } : { name };
}

/** Digits are an index, which tells apart ToME's races that share a name. */
export function raceNamed(words: string): { name: string } | { index: number } {
  return /^\d+$/.test(words) ? { index: Number(words) } : { name: words };
}

/** Reads `[count] [level N] name`. */
export function companyIn(
  words: string,
  usualLevel?: number,
): { name: string; level?: number; count?: number } {
  const [, count, level = usualLevel, name = words] =
    /^(?:(\d+) +)?(?:level +(\d+) +)?(.+)$/i.exec(words.trim()) ?? [];
  return {
    name,
    ...(level !== undefined && { level: Number(level) }),
    ...(count !== undefined && { count: Number(count) }),
  };
}

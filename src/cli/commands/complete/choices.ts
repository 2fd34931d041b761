import { existsSync, statSync } from 'node:fs';
import type { Command } from 'commander';
import { CONDITION_NAMES } from '../../../base/conditions.ts';
import { orRefusal } from '../../../base/refusal.ts';
import { ask, Refusal, RULESETS } from '../../../index.ts';
import { usualOfKind } from '../../../present/games.ts';
import { TABLE_FORMATS } from '../../../present/table-formats.ts';
import { QUESTIONS } from '../../../questions/registry.ts';
import { READY_TABLES } from '../../../questions/table/ready.ts';
import { COMMANDS } from '../../commands.ts';
import { readHeroFiles } from '../../input/hero-files.ts';
import { buildProgram } from '../../program.ts';

/** The table whose names fill a flag or an argument, by what it is called. */
const TABLES = new Map([
  ['monster', 'monsters'],
  ['spell', 'spells'],
  ['why', 'spells'],
  ['role', 'roles'],
  ['wear', 'armor'],
  ['remove', 'armor'],
  ['carry', 'armor'],
  ['cast', 'spells'],
  ['heal', 'spells'],
  ['symbiote', 'monsters'],
  ['body', 'monsters'],
  ['race', 'races'],
]);
/** Commands that only ToME has, so that their names come from it. */
const TOME_COMMANDS = ['melee', 'powers', 'symbiotes', 'bodies'];

/** What the last of these words could become. None means that the shell should offer files. */
export async function completionsFor(words: readonly string[]): Promise<string[]> {
  const typed = (words.at(-1) ?? '').toLowerCase();
  const choices = await choicesAfter(words.slice(0, -1), typed.startsWith('-'));
  return [...new Set(choices)].filter((choice) => choice.startsWith(typed));
}

async function choicesAfter(words: readonly string[], isFlag: boolean): Promise<string[]> {
  const [first, ...rest] = words;
  if (first === undefined || first === 'help') return COMMANDS.map(({ name }) => name);
  const command = (await buildProgram((name) => name === first)).commands.find((one) => one.name() === first);
  if (!command) return [];
  if (isFlag)
    return [...command.options.flatMap(({ short, long }) => [short ?? [], long ?? []].flat()), '--help'];
  const wanted = slotAfter(command, rest);
  if (/^rules/.test(wanted)) return RULESETS.flatMap(({ id, game }) => [game, id]);
  if (wanted === 'condition') return ['none', ...CONDITION_NAMES.map((name) => name.replaceAll(' ', '-'))];
  if (wanted === 'format') return [...TABLE_FORMATS];
  if (wanted === 'ask') return QUESTIONS.map(({ ask }) => ask);
  if (first === 'table' && wanted === 'name') return READY_TABLES.map(({ name }) => name);
  const table = TABLES.get(wanted.replace(/(?<=monster|spell)s$/, ''));
  return table ? namesIn(table, await rulesAmong(words)) : [];
}

/** The name of the flag or argument that the next word fills. */
function slotAfter(command: Command, words: readonly string[]): string {
  const flagOf = (word: string | undefined): string | undefined =>
    command.options
      .find(({ short, long, required }) => required && word !== undefined && [short, long].includes(word))
      ?.name();
  const given = words.filter((word, at) => !word.startsWith('-') && !flagOf(words[at - 1])).length;
  const last = command.registeredArguments.at(-1);
  const argument = command.registeredArguments[given] ?? (last?.variadic ? last : undefined);
  return flagOf(words.at(-1)) ?? argument?.name() ?? '';
}

async function rulesAmong(words: readonly string[]): Promise<string> {
  const stated = words.includes('--rules') ? words[words.indexOf('--rules') + 1] : undefined;
  if (stated) return stated;
  if (TOME_COMMANDS.includes(words[0] ?? '')) return usualOfKind('races');
  return (await rulesOfHero(words)) ?? (process.env.SPELLWRIGHT_RULES || usualOfKind('cast', 'hero'));
}

/** The first hero's file decides the game. Only a plain file is read: the keyboard or a pipe would stall the shell. */
async function rulesOfHero(words: readonly string[]): Promise<string | undefined> {
  const usual = words.includes('--role') ? undefined : process.env.SPELLWRIGHT_HERO;
  const file = words.includes('--hero') ? words[words.indexOf('--hero') + 1] : usual;
  if (!file || file === '-' || !existsSync(file) || !statSync(file).isFile()) return undefined;
  const read = await orRefusal(readHeroFiles([file], {}));
  return read instanceof Refusal ? undefined : read.sheet.rules;
}

/** Written with hyphens, which every name accepts, so that no shell needs quotes. */
async function namesIn(table: string, rules: string): Promise<string[]> {
  try {
    const { records } = await ask({ ask: 'list', rules, table });
    return records.map(({ name }) => name.toLowerCase().replace(/[',.]/g, '').replaceAll(' ', '-'));
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

import type { Command } from 'commander';
import { type Hero, Refusal, rulesetNamed } from '../../index.ts';
import { readText } from '../input/files.ts';
import { type HeroChoice, type HeroFlags, heroFrom } from './hero.ts';
import { wholeNumber } from './values.ts';

export interface TomeFlags extends HeroFlags {
  readonly races?: string;
  readonly symbiosis?: number;
  readonly possession?: number;
}

export function addRacesFlag(command: Command): Command {
  return command.option('--races <file>', "take the monsters from a module's r_info.txt");
}

export function addSkillFlag(command: Command, skill: 'Symbiosis' | 'Possession'): Command {
  return command.option(`--${skill.toLowerCase()} <n>`, `the hero's ${skill}, from 0 to 50`, wholeNumber);
}

export interface TomeChoice extends HeroChoice {
  /** To spread into the command's queries. */
  readonly common: HeroChoice['rules'] & { readonly hero: Hero; readonly races?: string };
}

/** The rules, the hero and the races that a ToME command's flags give. */
export async function choiceFrom(flags: TomeFlags, question: string): Promise<TomeChoice> {
  const choice = await heroFrom(flags, question);
  if (choice.sheet && rulesetNamed(choice.sheet.rules).game !== 'tome') {
    throw new Refusal('unsupported', `this command is ToME's, and that hero is from ${choice.sheet.rules}`);
  }
  const { symbiosis = choice.hero.symbiosis, possession = choice.hero.possession } = flags;
  const hero = { ...choice.hero, symbiosis, possession };
  const races = flags.races === undefined ? undefined : readText(flags.races);
  return { ...choice, hero, common: { ...choice.rules, hero, races } };
}

/** Digits are an index, which tells apart races that share a name. */
export function monsterFrom(words: string): { name: string } | { index: number } {
  return /^\d+$/.test(words) ? { index: Number(words) } : { name: words };
}

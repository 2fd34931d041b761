import { type Hero, Refusal, rulesetNamed } from '../../index.ts';
import { kindOf } from '../../present/games.ts';
import { readText } from '../input/files.ts';
import type { HeroFlags } from './hero.ts';
import { type HeroChoice, heroFrom } from './hero-choice.ts';
import type { MonsterFlags } from './monster.ts';
import type { Rules } from './rules.ts';

export type TomeFlags = HeroFlags & MonsterFlags;

export interface TomeChoice extends HeroChoice {
  /** To spread into the command's queries. */
  readonly common: Rules & { readonly hero: Hero; readonly races?: string };
}

/** The rules, the hero and the races that a ToME command's flags give. */
export async function choiceFrom(flags: TomeFlags, question: string): Promise<TomeChoice> {
  const choice = await heroFrom(flags, question);
  const writer = choice.sheet && rulesetNamed(choice.sheet.rules);
  if (writer && !kindOf(writer.id, question) && flags.rules === undefined)
    throw new Refusal('unsupported', `this command is ToME's, and that hero is from ${writer.title}`);
  const races = flags.races === undefined ? undefined : readText(flags.races);
  return { ...choice, common: { ...choice.rules, hero: choice.hero, races } };
}

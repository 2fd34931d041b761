import type { Command } from 'commander';
import { Notes } from '../../base/notes.ts';
import { type Hero, Refusal } from '../../index.ts';
import { capitalized } from '../../present/figures.ts';
import { familyOf, kindOf } from '../../present/games.ts';
import { noteNewer } from '../../questions/resolve.ts';
import { wrap } from '../print/layout.ts';
import { type Reading, readingLines } from '../print/reading.ts';
import { addHeroFlags, type HeroFlags, SCHOOL_FLAGS, VICTIM_FLAGS } from './hero.ts';
import { heroFrom, readingOf } from './hero-choice.ts';
import { addCompanyFlag, addRacesFlag, casterNamed, type MonsterFlags } from './monster.ts';
import type { Rules } from './rules.ts';
import { rulesAnswering, STAND_IN_LEVEL, withStandIn } from './stand-in.ts';

// The hero and the monster, as `threat` and `coach` both take them.

export const FIGHTER_FLAGS = [...VICTIM_FLAGS, 'skill', 'energy', 'carry', 'weapon', 'toHit'] as const;

export function addTomeFlags(command: Command): Command {
  addHeroFlags(
    command,
    ['symbiote', 'body', 'symbiosis', 'possession', 'savingThrow', 'sanity', ...SCHOOL_FLAGS, 'slays'],
    'ToME:',
  );
  return addCompanyFlag(addRacesFlag(command.optionsGroup('ToME:')));
}

/** The hero and the rules, with what was noted in settling them. */
export interface Asker {
  readonly rules: Rules;
  readonly hero: Hero;
  readonly notes: Notes;
  readonly reading: Reading;
  /** Who the hero is taken to be, for the first screen. */
  readonly about: readonly string[];
}

export async function askerOf(flags: HeroFlags & MonsterFlags, question: string): Promise<Asker> {
  const choice = await heroFrom(flags, question, { level: STAND_IN_LEVEL });
  const notes = new Notes();
  const rules = rulesAnswering(question, choice, flags, notes);
  const hero =
    choice.sheet && !choice.isKept
      ? choice.hero
      : withStandIn(choice.hero, notes, { ...choice, family: familyOf(rules.rules) });
  if (!choice.sheet) noteNewer(rules.rules, notes);
  const stray = (['races', 'company'] as const).find((flag) => flags[flag] !== undefined);
  if (stray && !kindOf(rules.rules, 'races'))
    throw new Refusal('unsupported', `--${stray} means nothing in ${rules.rules}; it is for tome`);
  const reading = readingOf(choice);
  const about = [...readingLines(reading), ...notes.assumed.flatMap((note) => wrap(`${capitalized(note)}.`))];
  notes.adopt(choice);
  return { rules, hero, notes, reading, about };
}

/** "Wizard" is what players call the Wizard of Yendor, and "wizard" is also a far weaker monster. */
export function foeNamed(name: string): ReturnType<typeof casterNamed> & { remark?: string } {
  if (/^(?:[Tt]he )?Wizard$/.test(name))
    return { name: 'Wizard of Yendor', remark: "for the player-monster, write 'wizard' in lower case" };
  if (!/^(?:the )?wizard$/i.test(name)) return casterNamed(name);
  return { name, remark: "this is the player-monster; for the Wizard of Yendor, write 'Wizard'" };
}

import type { Command } from 'commander';
import { refusalBecause } from '../../../base/refusal.ts';
import { ask, questionsAnswered, Refusal, rulesetsAnswering } from '../../../index.ts';
import { kindOf } from '../../../present/games.ts';
import { addExamples } from '../../command.ts';
import { addHeroFlags, CASTER_FLAGS, type HeroFlags, SCHOOL_FLAGS } from '../../flags/hero.ts';
import { checkDescribed, heroFrom, withHeroNotes } from '../../flags/hero-choice.ts';
import {
  addMonsterLevelFlag,
  addRacesFlag,
  companyIn,
  type MonsterFlags,
  raceNamed,
} from '../../flags/monster.ts';
import { namesAmong } from '../../flags/names.ts';
import { given, wholeNumber } from '../../flags/values.ts';
import { readText } from '../../input/files.ts';
import { show } from '../../print/output.ts';
import { comparisonLines, type Struck, strikeLines } from './lines.ts';

interface StrikeFlags extends HeroFlags, MonsterFlags {
  readonly monsterHp?: number;
  readonly distance?: number;
  readonly turns?: number;
}

export function define(command: Command): void {
  command
    .description('Gives the exact odds of what one of your spells does to one monster.')
    .argument('<spell>', "an attack spell, or 'all' to compare them")
    .argument('<monster...>', 'a species')
    .option('--monster-hp <n>', "the monster's hit points (default: its mean)", wholeNumber)
    .action(strikeCommand);
  addMonsterLevelFlag(command, 'its base', { isSubject: false });
  addHeroFlags(command, [...CASTER_FLAGS, 'dex', 'carry']);
  addHeroFlags(command, [...SCHOOL_FLAGS, 'has'], 'ToME:');
  addRacesFlag(command.optionsGroup('ToME:'))
    .option('--distance <n>', 'squares from you to the monster (default: 2)', wholeNumber)
    .option('--turns <n>', 'the later turns of a lasting spell to count (default: all)', wholeNumber);
  addExamples(command, [
    'strike sleep ogre --role monk --level 7 --int 12',
    'strike all minotaur --monster-hp 60 --hero examples/wizard.txt',
    'strike manathrust yeti --rules tome --level 20 --skill mana=20',
    'strike all "stone troll" --hero examples/tome-mage.yaml',
  ]);
}

async function strikeCommand(first: string, words: readonly string[], flags: StrikeFlags): Promise<void> {
  const choice = await heroFrom(flags, 'strike');
  // A game that lacks the question says so before any hero is asked for.
  const { rules } = choice.rules;
  if (!questionsAnswered(rules).includes('strike'))
    throw refusalBecause(
      'unsupported',
      { kind: 'no such question', rules, question: 'strike', able: rulesetsAnswering('strike') },
      'rules',
    );
  const isSchooled = kindOf(rules, 'strike') === 'schools';
  const stray = (['distance', 'turns', 'races'] as const).find(
    (flag) => !isSchooled && flags[flag] !== undefined,
  );
  if (stray) throw new Refusal('unsupported', `--${stray} is only for ToME; add --rules tome`);
  checkDescribed(choice);
  const [spell = first, ...rest] = await namesAmong([first, ...words], 'spells', choice.rules);
  if (rest.length === 0) throw new Refusal('missing', 'name the monster too, after the spell');
  const { name, ...company } = companyIn(rest.join(' '), flags.monsterLevel);
  const monster = { ...(isSchooled ? raceNamed(name) : { name }), ...company, hp: flags.monsterHp };
  const { distance, turns } = flags;
  const scene = given({
    distance,
    turns,
    races: flags.races === undefined ? undefined : readText(flags.races),
  });
  const query = { ask: 'strikes', ...choice.rules, hero: choice.hero, monster, ...scene } as const;
  if (spell.toLowerCase() === 'all') {
    const answer = withHeroNotes(await ask(query), choice);
    show(answer, flags, ({ strikes }) => comparisonLines(strikes, choice.hero.spells));
  } else {
    const { strikes } = await ask({ ...query, spell });
    show(withHeroNotes(strikes[0] as Struck, choice), flags, strikeLines);
  }
}

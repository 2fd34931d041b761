import type { Command } from 'commander';
import { badField, refusalBecause } from '../../../base/refusal.ts';
import { ask, questionsAnswered, Refusal, rulesetsAnswering } from '../../../index.ts';
import { addExamples } from '../../command.ts';
import { addHeroFlags, CASTER_FLAGS, type HeroFlags } from '../../flags/hero.ts';
import { heroFrom, withHeroNotes } from '../../flags/hero-choice.ts';
import { addMonsterLevelFlag, companyIn } from '../../flags/monster.ts';
import { namesAmong } from '../../flags/names.ts';
import { wholeNumber } from '../../flags/values.ts';
import { show } from '../../print/output.ts';
import { comparisonLines, type Struck, strikeLines } from './lines.ts';

interface StrikeFlags extends HeroFlags {
  readonly monsterHp?: number;
  readonly monsterLevel?: number;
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
  addExamples(command, [
    'strike sleep ogre --role monk --level 7 --int 12',
    'strike all minotaur --monster-hp 60 --hero examples/wizard.txt',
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
  if (!choice.sheet && !choice.isChanged) throw badField('missing', 'hero', 'is missing');
  const [spell = first, ...rest] = await namesAmong([first, ...words], 'spells', choice.rules);
  if (rest.length === 0) throw new Refusal('missing', 'name the monster too, after the spell');
  const monster = { ...companyIn(rest.join(' '), flags.monsterLevel), hp: flags.monsterHp };
  const query = { ask: 'strikes', ...choice.rules, hero: choice.hero, monster } as const;
  if (spell.toLowerCase() === 'all') {
    const answer = withHeroNotes(await ask(query), choice);
    show(answer, flags, ({ strikes }) => comparisonLines(strikes, choice.hero.spells));
  } else {
    const { strikes } = await ask({ ...query, spell });
    show(withHeroNotes(strikes[0] as Struck, choice), flags, strikeLines);
  }
}

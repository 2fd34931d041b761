import type { Command } from 'commander';
import { Notes } from '../../../base/notes.ts';
import { badField, refusalBecause } from '../../../base/refusal.ts';
import { ask, questionsAnswered, Refusal, rulesetsAnswering } from '../../../index.ts';
import { addExamples } from '../../command.ts';
import { addHeroFlags, CASTER_FLAGS, type HeroFlags } from '../../flags/hero.ts';
import { type HeroChoice, heroFrom, withHeroNotes } from '../../flags/hero-choice.ts';
import { addMonsterLevelFlag, companyIn } from '../../flags/monster.ts';
import { namesAmong } from '../../flags/names.ts';
import { wholeNumber } from '../../flags/values.ts';
import { show } from '../../print/output.ts';
import { comparisonLines, type Struck, strikeLines } from './lines.ts';

interface StrikeFlags extends HeroFlags {
  readonly monsterHp?: number;
  readonly monsterLevel?: number;
}

type Monster = { readonly name: string; readonly hp?: number; readonly level?: number };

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
  if (spell.toLowerCase() === 'all') await compare(monster, flags, choice);
  else show(withHeroNotes(await strike(spell, monster, choice), choice), flags, strikeLines);
}

async function strike(spell: string, monster: Monster, { rules, hero }: HeroChoice): Promise<Struck> {
  const answer = await ask({ ask: 'strike', ...rules, hero, spell, monster });
  try {
    const { failPercent, energyCost } = await ask({ ask: 'cast', ...rules, hero, spell });
    return { ...answer, failPercent, energyCost } as Struck;
  } catch (error) {
    // A priest's failure needs Wis, which the strike itself does not.
    if (error instanceof Refusal && error.code === 'missing') return answer;
    throw error;
  }
}

async function compare(monster: Monster, flags: StrikeFlags, choice: HeroChoice): Promise<void> {
  const first = await strike('force bolt', monster, choice);
  const { records } = await ask({ ask: 'list', ...choice.rules, table: 'spells' });
  const strikes: Struck[] = [];
  const notes = new Notes();
  for (const { name } of records as readonly { name: string }[]) {
    try {
      strikes.push(await strike(name, monster, choice));
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'unsupported')) throw error;
    }
  }
  strikes.sort((a, b) => b.kill - a.kill || b.meanDamage - a.meanDamage);
  for (const one of strikes) notes.adopt(one);
  const { rules, pack, method } = first;
  const answer = { rules, pack, method, monster: first.monster, strikes, ...notes };
  show(withHeroNotes(answer, choice), flags, (shown) => comparisonLines(shown.strikes, choice.hero.spells));
}

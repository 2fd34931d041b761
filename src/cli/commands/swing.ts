import type { Command } from 'commander';
import { badField } from '../../base/refusal.ts';
import { type Answer, ask, type Hero } from '../../index.ts';
import { monsterInWords } from '../../present/casters.ts';
import { percent, rounded } from '../../present/figures.ts';
import { addExamples } from '../command.ts';
import { addHeroFlags, type HeroFlags } from '../flags/hero.ts';
import { heroFrom, withHeroNotes } from '../flags/hero-choice.ts';
import { addMonsterLevelFlag, companyIn } from '../flags/monster.ts';
import { histogram } from '../print/histogram.ts';
import { paragraphs } from '../print/layout.ts';
import { headline, show } from '../print/output.ts';

interface SwingFlags extends HeroFlags {
  readonly monsterLevel?: number;
}

export function define(command: Command): void {
  command
    .description('Gives the exact odds of what one melee attack of yours does to one monster.')
    .argument('<monster...>', 'a species')
    .action(swingCommand);
  addMonsterLevelFlag(command, 'its base', { isSubject: false });
  addHeroFlags(command, [
    ...(['hero', 'role', 'race', 'xl', 'str', 'dex', 'luck', 'skill'] as const),
    ...(['wear', 'remove', 'wield', 'weapon', 'toHit'] as const),
  ]);
  addExamples(command, [
    'swing troll --role valkyrie --level 9 --wield "+2 Excalibur"',
    'swing soldier ant --hero examples/wizard.txt',
  ]);
}

async function swingCommand(words: readonly string[], flags: SwingFlags): Promise<void> {
  const choice = await heroFrom(flags, 'swing');
  if (!choice.sheet && !choice.isChanged) throw badField('missing', 'hero', 'is missing');
  const { rules, hero } = choice;
  const monster = companyIn(words.join(' '), flags.monsterLevel);
  const answer = await ask({ ask: 'swing', ...rules, hero, monster });
  show(withHeroNotes(answer, choice), flags, (shown) => swingLines(shown, hero));
}

function swingLines(answer: Answer<'swing'>, { wielding, weapon }: Hero): string[] {
  const { monster, hit, kill, damage, meanDamage } = answer;
  const arm = weapon ? 'your weapon' : (wielding ?? 'bare hands');
  const lead = `With ${arm} you hit ${monsterInWords(monster.name, monster.level)} ${percent(hit)} of the time, for a mean of ${rounded(meanDamage)} damage an attack.`;
  return paragraphs(
    headline(lead, answer, kill > 0 && `It dies outright ${percent(kill)} of the time.`),
    meanDamage > 0 ? histogram(damage, 'damage') : [],
  );
}

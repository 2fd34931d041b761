import type { Command } from 'commander';
import colors from 'picocolors';
import { ask } from '../../index.ts';
import { loadoutSentence, presentSentence, prospectSentences, targetInWords } from '../../present/advice.ts';
import type { AdviseFigures } from '../../questions/advice/advise.ts';
import { addExamples } from '../command.ts';
import {
  addHeroFlags,
  CASTER_FLAGS,
  type HeroFlags,
  heroFrom,
  inFlagTerms,
  withHeroNotes,
} from '../flags/hero.ts';
import { nameList, wholeNumber } from '../flags/values.ts';
import { wrap } from '../print/layout.ts';
import { show } from '../print/output.ts';

interface AdviseFlags extends HeroFlags {
  readonly maxFail?: number;
  readonly keep?: readonly string[];
}

export function define(command: Command): void {
  command
    .description(
      'Says what to change so that a spell fails less: every way to dress that no other beats on both ' +
        'failure and protection, and the level, skill, attribute or item that would help.',
    )
    .argument('[spells...]', 'one or more spells (default: all that the hero knows)')
    .option('--max-fail <percent>', 'the most failure that will do (default: 0)', (text) =>
      wholeNumber(text.replace(/%$/, '')),
    )
    .option('--keep <property>', 'a property that must stay, such as "magic resistance"', nameList)
    .action(advise);
  addHeroFlags(command, ['hero', ...CASTER_FLAGS, 'carry', 'has']);
  addExamples(command, [
    'advise "magic missile" --hero examples/wizard.txt',
    'advise --hero examples/wizard.txt --max-fail 20 \\\n    --keep "magic resistance"',
    'advise healing --role knight --level 6 --wis 14 --wear "ring mail"',
  ]);
}

async function advise(names: readonly string[], flags: AdviseFlags): Promise<void> {
  const choice = await heroFrom(flags, 'advise');
  const spells = nameList(names.join());
  const answer = await ask({
    ask: 'advise',
    ...choice.rules,
    hero: choice.hero,
    spells: spells.length > 0 ? spells : undefined,
    maxFailPercent: flags.maxFail,
    keep: flags.keep,
  }).catch(inFlagTerms);
  show(withHeroNotes(answer, choice), flags, (advice) => [
    ...wrap(`${presentSentence(advice)} (${advice.pack ?? advice.rules})`),
    ...loadoutLines(advice),
    '',
    ...prospectSentences(advice).flatMap((sentence) => wrap(sentence)),
  ]);
}

function loadoutLines(advice: AdviseFigures): string[] {
  const { loadouts, recommended } = advice;
  const sentences = loadouts.map((loadout) => wrap(loadoutSentence(loadout, advice), '  - ', '    '));
  const section = (title: string, lines: readonly string[][]): string[] =>
    lines.length === 0 ? [] : ['', colors.bold(title), ...lines.flat()];
  const best = recommended ?? 0;
  const title =
    recommended === null
      ? `No way to dress reaches ${targetInWords(advice)}. The nearest:`
      : `Best for ${targetInWords(advice)}:`;
  return [
    ...section(title, sentences.slice(best, best + 1)),
    ...section('Less failure, less armour:', sentences.slice(0, best).reverse()),
    ...section('More armour, more failure:', sentences.slice(best + 1)),
  ];
}

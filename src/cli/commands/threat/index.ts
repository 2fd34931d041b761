import type { Command } from 'commander';
import { Notes } from '../../../base/notes.ts';
import { ask, questionsAnswered, Refusal } from '../../../index.ts';
import { dangerDifference } from '../../../present/profile.ts';
import { addExamples } from '../../command.ts';
import { addHeroFlags, type HeroFlags, VICTIM_FLAGS } from '../../flags/hero.ts';
import { heroFrom, readingOf } from '../../flags/hero-choice.ts';
import {
  addIdFlag,
  addMonsterLevelFlag,
  casterNamed,
  companyIn,
  type MonsterFlags,
} from '../../flags/monster.ts';
import { addSamplingFlags, type SamplingFlags } from '../../flags/sampling.ts';
import { rulesAnswering, withStandIn } from '../../flags/stand-in.ts';
import { given, wholeNumber } from '../../flags/values.ts';
import { show } from '../../print/output.ts';
import { withProgress } from '../../progress.ts';
import { threatLines } from './lines.ts';

interface ThreatFlags extends HeroFlags, MonsterFlags, SamplingFlags {
  readonly turns?: number;
  readonly id?: number;
  readonly spellsOnly?: boolean;
}

const USUAL_ROUNDS = 10;

export function define(command: Command): void {
  command
    .description(
      'Shows how likely a monster is to kill you if you stand next to it and do nothing, and what would ' +
        'help most: the whole fight where the ruleset has one, then its spells alone.',
    )
    .argument('<monster...>', "a species; or 'mage' or 'cleric', with --level")
    .option('--rounds, --turns <n>', `how long you stand there (default: ${USUAL_ROUNDS})`, wholeNumber)
    .option('--spells-only', 'leave out the whole fight');
  addIdFlag(addMonsterLevelFlag(command, 'by depth'));
  addHeroFlags(command, VICTIM_FLAGS);
  addSamplingFlags(command).action(showThreat);
  addExamples(command, [
    'threat arch-lich --hero examples/wizard.txt',
    'threat "master lich" --rules 3.6 --depth 45 --has "free action"',
    'threat "Dark One" --rules dnethack --hp 54 --xl 10 --spells-only',
  ]);
}

async function showThreat(words: readonly string[], flags: ThreatFlags): Promise<void> {
  const choice = await heroFrom(flags, 'threat');
  const { name, level, count } = companyIn(words.join(' '), flags.monsterLevel);
  if (questionsAnswered(choice.rules.rules).includes('melee'))
    throw new Refusal(
      'unsupported',
      "the spells of ToME's monsters are not modelled; try 'spellwright melee' or 'spellwright fight'",
      'rules',
    );
  if (count !== undefined)
    throw new Refusal('unsupported', "threat is for one monster; 'spellwright fight' takes several");
  const notes = new Notes();
  const rules = rulesAnswering('threat', choice, flags, notes);
  const hero = choice.sheet && !choice.isKept ? choice.hero : withStandIn(choice.hero, notes, choice);
  notes.adopt(choice);
  const monster = { ...casterNamed(name), ...given({ level, id: flags.id }) };
  const { turns: rounds = USUAL_ROUNDS, spellsOnly, trials, seed } = flags;
  const query = { ...rules, hero, monster, rounds, spellsOnly, protections: true, trials, seed };
  const report = await withProgress('Working', flags, (options) => ask({ ask: 'danger', ...query }, options));
  notes.adopt(report);
  show(
    { ...report, difference: dangerDifference(report), ...readingOf(choice), ...notes },
    flags,
    threatLines,
  );
}

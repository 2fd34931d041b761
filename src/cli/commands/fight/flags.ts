import { type Command, InvalidArgumentError } from 'commander';
import type { Step } from '../../../engine/plan.ts';
import { addHeroFlags, type HeroFlags, VICTIM_FLAGS } from '../../flags/hero.ts';
import { addTomeFlags } from '../../flags/meeting.ts';
import { addMonsterLevelFlag, addSeenFlag, type MonsterFlags } from '../../flags/monster.ts';
import { addSamplingFlags, type SamplingFlags } from '../../flags/sampling.ts';
import { readStep } from '../../flags/steps.ts';
import { settingOption, wholeNumber } from '../../flags/values.ts';

export interface FightFlags extends HeroFlags, MonsterFlags, SamplingFlags {
  readonly setting?: 'duel' | 'natural';
  readonly approach?: boolean;
  readonly turns?: number;
  readonly room?: string;
  readonly distance?: number;
  readonly summons?: boolean;
  readonly gear?: boolean;
  readonly protections: boolean;
  readonly attack?: boolean;
  readonly cast?: readonly string[];
  readonly step?: readonly Step[];
  readonly heal?: string;
  readonly healBelow?: number;
}

const STEP_HELP =
  'an action and what it uses, such as "zap wand of sleep"; then any of "at self", "below 30", "when stoning" and ' +
  '"2 times". At each move you take the first step that you can';

function onlyOne(spell: string, earlier: string | undefined): string {
  if (earlier === undefined) return spell;
  throw new InvalidArgumentError('must be given only once, since a plan has one such spell');
}

export function addFightFlags(command: Command): void {
  addSeenFlag(addMonsterLevelFlag(command.optionsGroup('The fight:'), 'by depth'))
    .addOption(settingOption(command))
    .option('--rounds, --turns <n>', 'how long it lasts (default: 20; 100 with a plan)', wholeNumber)
    .option('--room <file>', "a map: '#' wall, '.' floor, '@' you")
    .option('--distance <n>', 'steps from you to the monsters (default: 1)', wholeNumber)
    .option('--summons', 'let summoned monsters come and fight')
    .option('--gear', 'let your items be harmed, and life saving work')
    .option('--no-protections', 'do not rank what would help');
  command
    .optionsGroup('Your plan (without one, you only wait):')
    .option('--step <step>', STEP_HELP, (text, earlier: Step[] = []) => [...earlier, readStep(text)])
    .option('--attack', 'strike the nearest foe')
    .option('--approach', 'walk up to it, in the natural setting too')
    .option(
      '--cast <spell>',
      'cast this at the nearest foe; of several, each once, and the last from then on',
      (spell, earlier: string[] = []) => [...earlier, spell],
    )
    .option('--heal <spell>', 'cast this on yourself when hurt', onlyOne)
    .option('--heal-below <n>', 'heal under these hit points (default: half)', wholeNumber);
  addHeroFlags(command, [
    ...VICTIM_FLAGS,
    'skill',
    'energy',
    'carry',
    'weapon',
    'toHit',
    'canPray',
    'gehennom',
  ]);
  addSamplingFlags(addTomeFlags(command));
}

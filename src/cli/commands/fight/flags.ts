import type { Command } from 'commander';
import { addHeroFlags, type HeroFlags, VICTIM_FLAGS } from '../../flags/hero.ts';
import { addMonsterLevelFlag, addRacesFlag, type MonsterFlags } from '../../flags/monster.ts';
import { addSamplingFlags, type SamplingFlags } from '../../flags/sampling.ts';
import { wholeNumber } from '../../flags/values.ts';

export interface FightFlags extends HeroFlags, MonsterFlags, SamplingFlags {
  readonly turns?: number;
  readonly room?: string;
  readonly distance?: number;
  readonly summons?: boolean;
  readonly gear?: boolean;
  readonly protections: boolean;
  readonly attack?: boolean;
  readonly cast?: string;
  readonly heal?: string;
  readonly healBelow?: number;
}

export function addFightFlags(command: Command): void {
  addMonsterLevelFlag(command.optionsGroup('The fight:'), 'by depth')
    .option('--rounds, --turns <n>', 'how long it lasts (default: 20; 100 with a plan)', wholeNumber)
    .option('--room <file>', "a map: '#' wall, '.' floor, '@' you")
    .option('--distance <n>', 'steps from you to the monsters (default: 1)', wholeNumber)
    .option('--summons', 'let summoned monsters come and fight')
    .option('--gear', 'let your items be harmed, and life saving work')
    .option('--no-protections', 'do not rank what would help');
  command
    .optionsGroup('Your plan (without one, you only wait):')
    .option('--attack', 'strike the nearest foe')
    .option('--cast <spell>', 'cast this at the nearest foe, when you can')
    .option('--heal <spell>', 'cast this on yourself when hurt')
    .option('--heal-below <n>', 'heal under these hit points (default: half)', wholeNumber);
  addHeroFlags(command, [...VICTIM_FLAGS, 'skill', 'energy', 'weapon', 'toHit']);
  addHeroFlags(command, ['symbiote', 'body', 'symbiosis', 'possession', 'savingThrow'], 'ToME:');
  addSamplingFlags(addRacesFlag(command.optionsGroup('ToME:')));
}

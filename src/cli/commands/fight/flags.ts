import { type Command, InvalidArgumentError } from 'commander';
import type { Weapon } from '../../../core/hero.ts';
import { addHeroFlags } from '../../flags/hero.ts';
import { addRacesFlag, addSkillFlag, type TomeFlags } from '../../flags/tome.ts';
import { wholeNumber } from '../../flags/values.ts';
import { addSamplingFlags, type SamplingFlags } from '../../long-work.ts';

/** Here `level` is the monsters', and `xl` the hero's. */
export interface FightFlags extends TomeFlags, SamplingFlags {
  readonly turns?: number;
  readonly room?: string;
  readonly distance?: number;
  readonly summons?: boolean;
  readonly gear?: boolean;
  readonly protections: boolean;
  readonly attack?: boolean;
  readonly cast?: string;
  readonly heal?: string;
  readonly below?: number;
  readonly xl?: number;
  readonly mc?: number;
  readonly speed?: string | number;
  readonly energy?: number;
  readonly weapon?: Weapon;
  readonly toHit?: number;
  readonly symbiote?: string;
  readonly body?: string;
}

export function weaponDice(text: string): Weapon {
  const [, dice, sides, toDam = 0] = /^(\d*)d(\d+)([+-]\d+)?$/i.exec(text.replace(/\s/g, '')) ?? [];
  if (sides === undefined) throw new InvalidArgumentError('Write it as 1d8 or 2d6+3.');
  return { dice: Number(dice || 1), sides: Number(sides), toDam: Number(toDam) };
}

const wordOrNumber = (text: string): string | number => (/\d/.test(text) ? wholeNumber(text) : text);

export function addFightFlags(command: Command): void {
  command
    .optionsGroup('The fight:')
    .option('--turns <n>', 'how long it lasts (default: 20; with a plan, 100)', wholeNumber)
    .option('--level <n>', "the monsters' level (default: by depth)", wholeNumber)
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
    .option('--below <n>', 'heal under these hit points (default: half)', wholeNumber)
    .optionsGroup('You:');
  addHeroFlags(command, ['hero', 'role', 'hp', 'ac', 'has', 'depth', 'str', 'dex', 'con', 'int', 'wis']);
  addHeroFlags(command, ['skill', 'wear', 'remove', 'wield']);
  command
    .option('--xl <n>', "the hero's experience level", wholeNumber)
    .option('--mc <n>', 'magic cancellation, from 0 to 3', wholeNumber)
    .option('--speed <speed>', "normal, fast or 'very fast'; in ToME, a number", wordOrNumber)
    .option('--energy <n>', 'the energy or mana that you start with', wholeNumber)
    .option('--weapon <dice>', "your weapon's damage, such as 2d6+3", weaponDice)
    .option('--to-hit <n>', "your weapon's bonus to hit", wholeNumber)
    .optionsGroup('ToME:')
    .option('--symbiote <name>', 'wear this monster as a symbiote')
    .option('--body <name>', "possess this monster's body");
  addSkillFlag(command, 'Symbiosis');
  addSkillFlag(command, 'Possession');
  addRacesFlag(command).optionsGroup('Sampling:');
  addSamplingFlags(command).optionsGroup('Options:');
}

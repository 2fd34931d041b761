import { type Command, InvalidArgumentError } from 'commander';
import type { Weapon } from '../../base/hero.ts';
import { readStrength, type Strength } from '../../base/hero-strength.ts';
import type { CommonFlags } from '../command.ts';
import { fileList, nameList, wholeNumber } from './values.ts';

type Skills = readonly (readonly [school: string, rank: string | number])[];

/** The flags that describe a hero, or change the one in a file. */
export interface HeroFlags extends CommonFlags {
  /** Each file updates the hero of those before it. */
  readonly hero?: readonly string[];
  readonly role?: string;
  readonly race?: string;
  readonly gender?: string;
  readonly alignment?: string;
  readonly xl?: number;
  readonly hp?: number;
  readonly currentHp?: number;
  readonly condition?: readonly string[];
  readonly ac?: number;
  readonly dr?: number;
  readonly depth?: number;
  readonly luck?: number;
  readonly str?: Strength;
  readonly dex?: number;
  readonly con?: number;
  readonly int?: number;
  readonly wis?: number;
  readonly cha?: number;
  readonly skill?: Skills;
  readonly wear?: readonly string[];
  readonly remove?: readonly string[];
  readonly wield?: string;
  readonly carry?: readonly string[];
  readonly has?: readonly string[];
  readonly mc?: number;
  readonly speed?: string | number;
  readonly energy?: number;
  readonly weapon?: Weapon;
  readonly toHit?: number;
  readonly canPray?: boolean;
  readonly gehennom?: boolean;
  readonly savingThrow?: number;
  readonly sanity?: number;
  readonly symbiote?: string;
  readonly body?: string;
  readonly symbiosis?: number;
  readonly possession?: number;
  readonly book?: readonly string[];
  readonly god?: string;
  readonly piety?: number;
  readonly maxMana?: number;
  readonly spellBonus?: number;
  readonly manaBonus?: number;
  readonly stun?: number;
  readonly slays?: readonly string[];
}

export type HeroFlag = Exclude<keyof HeroFlags, keyof CommonFlags>;

function skillList(text: string, earlier: Skills = []): Skills {
  const skills = nameList(text).map((pair): Skills[number] => {
    const [, school, rank] = /^(.*?\w)[\s=:]+(grand[ -]?master|[\w.]+)$/i.exec(pair) ?? [];
    if (!school || !rank) throw new InvalidArgumentError('must be written as attack=skilled');
    return [school.toLowerCase().replace(/ spells?$/, ''), /^\d/.test(rank) ? Number(rank) : rank];
  });
  return [...earlier, ...skills];
}

function weaponDice(text: string): Weapon {
  const [, dice, sides, toDam = 0] = /^(\d*)d(\d+)([+-]\d+)?$/i.exec(text.replace(/\s/g, '')) ?? [];
  if (sides === undefined) throw new InvalidArgumentError('must be written as 1d8 or 2d6+3');
  return { dice: Number(dice || 1), sides: Number(sides), toDam: Number(toDam) };
}

function attribute(text: string): number {
  if (!text.includes('/')) return wholeNumber(text);
  throw new InvalidArgumentError("must be a whole number (ToME's 18/50 is 23)");
}

function strength(text: string): Strength {
  const read = text.includes('/') ? readStrength(text) : { str: wholeNumber(text) };
  if (read) return read;
  throw new InvalidArgumentError('must be a whole number, or 18/01 to 18/**');
}

const wordOrNumber = (text: string): string | number => (/\d/.test(text) ? wholeNumber(text) : text);

type Definition = readonly [flags: string, help: string, parse?: (text: string, earlier: never) => unknown];

const DEFINITIONS: Readonly<Record<HeroFlag, Definition>> = {
  hero: [
    '--hero <file>',
    'a dump or a kept hero; - for standard input. A second updates the first',
    fileList,
  ],
  role: ['--role <name>', 'your role'],
  race: ['--race <name>', 'your race'],
  gender: ['--gender <name>', 'male or female, in dNetHack'],
  alignment: ['--alignment <name>', "lawful, neutral or chaotic, for dNetHack's kensei"],
  xl: ['--xl <n>', 'your experience level', wholeNumber],
  hp: ['--hp <n>', 'your hit points, when whole', wholeNumber],
  currentHp: ['--current-hp <n>', 'your hit points now, if you are hurt', wholeNumber],
  condition: ['--condition <name>', "a condition, such as confused; or 'none'", nameList],
  ac: ['--ac <n>', 'your armour class', wholeNumber],
  dr: ['--dr <n>', 'your damage reduction, in dNetHack', wholeNumber],
  depth: ['--depth <n>', 'the dungeon level', wholeNumber],
  luck: ['--luck <n>', 'your luck', wholeNumber],
  str: ['--str <n>', 'your Strength, with gear counted, such as 16 or 18/50', strength],
  dex: ['--dex <n>', 'your Dexterity, with gear counted', attribute],
  con: ['--con <n>', 'your Constitution, with gear counted', attribute],
  int: ['--int <n>', 'your Intelligence, with gear counted', attribute],
  wis: ['--wis <n>', 'your Wisdom, with gear counted', attribute],
  cha: ['--cha <n>', 'your Charisma, with gear counted', attribute],
  skill: [
    '--skill <school=rank>',
    'a skill, such as attack=skilled, "long sword=expert" or in ToME mana=22.6',
    skillList,
  ],
  wear: ['--wear <item>', 'put on an item, such as "+2 robe"', nameList],
  remove: ['--remove <item>', 'take off an item, or what is in a slot', nameList],
  wield: ['--wield <item>', 'wield an item'],
  carry: ['--carry <item>', 'add an item to what you carry', nameList],
  has: ['--has <property>', 'a property, such as "free action"', nameList],
  mc: ['--mc <n>', 'your magic cancellation, from 0 to 3', wholeNumber],
  speed: ['--speed <speed>', "normal, fast or 'very fast'; in ToME, a number", wordOrNumber],
  energy: ['--energy <n>', 'the energy or mana that you start with', wholeNumber],
  weapon: ['--weapon <dice>', "your weapon's damage, such as 2d6+3", weaponDice],
  toHit: ['--to-hit <n>', "your weapon's bonus to hit", wholeNumber],
  canPray: ['--can-pray', 'a prayer is safe now'],
  gehennom: ['--gehennom', 'you are in Gehennom (default: from depth 30)'],
  savingThrow: ['--saving-throw <n>', 'your saving throw, in percent', wholeNumber],
  sanity: ['--sanity <n>', 'your sanity, in ToME', wholeNumber],
  symbiote: ['--symbiote <name>', 'wear this monster as a symbiote'],
  body: ['--body <name>', "possess this monster's body"],
  symbiosis: ['--symbiosis <n>', 'your Symbiosis, from 0 to 50', wholeNumber],
  possession: ['--possession <n>', 'your Possession, from 0 to 50', wholeNumber],
  book: ['--book <name>', 'a book that you carry, or one spell', nameList],
  god: ['--god <name>', "your god, or 'none'"],
  piety: ['--piety <n>', 'your piety', wholeNumber],
  maxMana: ['--max-mana <n>', 'your mana when rested (default: by the formula)', wholeNumber],
  spellBonus: ['--spell-bonus <n>', "your gear's bonus to spell power", wholeNumber],
  manaBonus: ['--mana-bonus <n>', "your gear's bonus to mana capacity, at 20% a point", wholeNumber],
  stun: ['--stun <n>', 'your points of stunning', wholeNumber],
  slays: ['--slays <name>', 'a slay or brand of your weapon, such as "slay evil"', nameList],
};

const GEAR = ['wear', 'remove', 'wield'] as const;

/** All that a spell's failure depends on in NetHack. */
export const CASTER_FLAGS = ['hero', 'role', 'xl', 'int', 'wis', 'skill', ...GEAR] as const;

/** What dNetHack adds to those. */
export const NATURE_FLAGS = ['race', 'gender', 'alignment', 'cha', 'carry'] as const;

/** What ToME's school spells depend on besides. */
export const SCHOOL_FLAGS = ['book', 'god', 'piety', 'cha', 'maxMana', 'spellBonus', 'manaBonus'] as const;

/** All that a monster's harm to the hero depends on, outside ToME. */
export const VICTIM_FLAGS = [
  ...(['hero', 'role', 'race', 'xl', 'hp', 'currentHp', 'condition'] as const),
  ...(['ac', 'dr', 'mc', 'has', 'speed', 'depth', 'luck'] as const),
  ...(['str', 'dex', 'con', 'int', 'wis', ...GEAR] as const),
];

/** Adds them under a heading. `--level` is the hero's too, unless the command has given it to its monster. */
export function addHeroFlags(command: Command, wanted: readonly HeroFlag[], heading = 'You:'): Command {
  const isLevelFree = !command.options.some(({ short }) => short === '--level');
  for (const flag of wanted) {
    const [flags, help, parse] = DEFINITIONS[flag];
    // Two games may want the same flag.
    if (command.options.some((added) => added.attributeName() === flag)) continue;
    const option = command.createOption(flag === 'xl' && isLevelFree ? `--level, ${flags}` : flags, help);
    if (parse) option.argParser(parse as (text: string) => unknown);
    command.addOption(option.helpGroup(heading));
  }
  return command;
}

/** A file named as an argument is the first `--hero`. */
export function withFile<F extends HeroFlags>(file: string | undefined, flags: F): F {
  return file === undefined ? flags : { ...flags, hero: [file, ...(flags.hero ?? [])] };
}

/** Whether any flag but `--hero` itself describes or changes the hero. */
export function changesHero(flags: HeroFlags): boolean {
  return Object.keys(DEFINITIONS).some((key) => key !== 'hero' && flags[key as HeroFlag] !== undefined);
}

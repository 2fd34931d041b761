import { type Command, InvalidArgumentError } from 'commander';
import { lookUp } from '../../core/names.ts';
import { Notes } from '../../core/notes.ts';
import { Refusal } from '../../core/refusal.ts';
import { listed } from '../../core/text.ts';
import {
  type Answer,
  ask,
  type CommonQuery,
  type Hero,
  rulesetNamed,
  rulesetsAnswering,
} from '../../index.ts';
import { startingSkills } from '../../questions/sheet/starting-skills.ts';
import type { CommonFlags } from '../command.ts';
import { readText } from '../input/files.ts';
import { rulesFor } from './rules.ts';
import { nameList, wholeNumber } from './values.ts';

/** The flags that describe a hero, or change the one in a file. */
export interface HeroFlags extends CommonFlags {
  readonly hero?: string;
  readonly role?: string;
  readonly race?: string;
  readonly level?: number;
  readonly hp?: number;
  readonly ac?: number;
  readonly depth?: number;
  readonly luck?: number;
  readonly str?: number;
  readonly dex?: number;
  readonly con?: number;
  readonly int?: number;
  readonly wis?: number;
  readonly skill?: readonly (readonly [string, string | number])[];
  readonly wear?: readonly string[];
  readonly remove?: readonly string[];
  readonly wield?: string;
  readonly carry?: readonly string[];
  readonly has?: readonly string[];
}

type HeroFlag = Exclude<keyof HeroFlags, keyof CommonFlags>;
type Definition = readonly [value: string, help: string, parse?: (text: string, earlier: never) => unknown];

function skillList(
  text: string,
  earlier: NonNullable<HeroFlags['skill']> = [],
): NonNullable<HeroFlags['skill']> {
  const skills = nameList(text).map((pair): [string, string | number] => {
    const [, school, rank] = /^(.*\w)[\s=:]+([\w.]+)$/.exec(pair) ?? [];
    if (!school || !rank) throw new InvalidArgumentError('Write it as attack=skilled.');
    return [school.toLowerCase().replace(/ spells?$/, ''), /^\d/.test(rank) ? Number(rank) : rank];
  });
  return [...earlier, ...skills];
}

const DEFINITIONS: Readonly<Record<HeroFlag, Definition>> = {
  hero: ['file', 'a character dump or pasted screens; - for standard input'],
  role: ['name', "the hero's role"],
  race: ['name', "the hero's race"],
  level: ['n', "the hero's experience level", wholeNumber],
  hp: ['n', "the hero's hit points", wholeNumber],
  ac: ['n', "the hero's armour class", wholeNumber],
  depth: ['n', 'the dungeon level', wholeNumber],
  luck: ['n', "the hero's luck", wholeNumber],
  str: ['n', 'Strength, as the game shows it', wholeNumber],
  dex: ['n', 'Dexterity, as the game shows it', wholeNumber],
  con: ['n', 'Constitution, as the game shows it', wholeNumber],
  int: ['n', 'Intelligence, as the game shows it', wholeNumber],
  wis: ['n', 'Wisdom, as the game shows it', wholeNumber],
  skill: ['school=rank', 'a spell skill, such as attack=skilled', skillList],
  wear: ['item', 'put on an item, such as "+2 helm of brilliance"', nameList],
  remove: ['item', 'take off an item, or what is in a slot', nameList],
  wield: ['item', 'wield an item'],
  carry: ['item', 'add an item to the pack', nameList],
  has: ['property', 'a property, such as "magic resistance"', nameList],
};

/** All that a spell's failure depends on. */
export const CASTER_FLAGS = ['role', 'level', 'int', 'wis', 'skill', 'wear', 'remove', 'wield'] as const;

const FIGURES = [
  'role',
  'race',
  'level',
  'hp',
  'ac',
  'depth',
  'luck',
  'str',
  'dex',
  'con',
  'int',
  'wis',
] as const;

export function addHeroFlags(command: Command, flags: readonly HeroFlag[]): void {
  for (const flag of flags) {
    const [value, help, parse] = DEFINITIONS[flag];
    const option = command.createOption(`--${flag} <${value}>`, help);
    command.addOption(parse ? option.argParser(parse as (text: string) => unknown) : option);
  }
}

export interface HeroChoice {
  /** To spread into the command's queries. */
  readonly rules: { readonly rules: string; readonly pack?: string | object };
  /** The file's hero as the flags change it, or the hero that they describe; empty if there is neither. */
  readonly hero: Hero;
  /** What the file alone gave. */
  readonly sheet: Answer<'sheet'> | undefined;
  /** Whether any flag describes or changes the hero. */
  readonly isChanged: boolean;
  /** What reading and dressing the hero assumed and left out. */
  readonly assumed: readonly string[];
  readonly notModelled: readonly string[];
}

/** The rules by name, even where it is a pack that decides them. */
async function settledRules({ rules, pack }: Omit<CommonQuery, 'ask'>): Promise<HeroChoice['rules']> {
  if (pack === undefined) return { rules: rules as string };
  const { loadPack } = await import('../../questions/pack/load.ts');
  return { rules: (await loadPack(pack, rules)).id, pack };
}

function sheetFrom(file: string, flags: CommonFlags): Promise<Answer<'sheet'>> {
  const isStated = flags.rules !== undefined || flags.pack !== undefined;
  return ask({ ask: 'sheet', text: readText(file), ...(isStated ? rulesFor(flags, 'sheet') : {}) });
}

/** That a game's spells are only as the text shows them matters to no question but `cast`. */
function notesFor(question: string, sheet: Answer<'sheet'>): Pick<HeroChoice, 'assumed' | 'notModelled'> {
  const matters = (note: string): boolean => question === 'cast' || !note.startsWith("the hero's casting");
  return { assumed: sheet.assumed, notModelled: sheet.notModelled.filter(matters) };
}

/** The questions whose answers turn on the hero's spell skills. */
const READ_SKILLS = ['cast', 'advise', 'strike'];

/** A hero with no file has the skills that the role starts with. */
async function newcomer(
  { role }: HeroFlags,
  question: string,
  { rules, pack }: HeroChoice['rules'],
  notes: Notes,
): Promise<Hero> {
  if (role === undefined || !READ_SKILLS.includes(question)) return {};
  const { records } = await ask({ ask: 'list', table: 'roles', rules, pack });
  const record = lookUp(records, role);
  // Without `maxSkills`, the version has no spell skills.
  const skills = record?.maxSkills ? startingSkills(record) : {};
  const schools = Object.keys(skills);
  if (schools.length > 0)
    notes.assume(`the role starts basic in ${listed(schools)}; --skill sets other ranks`);
  return schools.length > 0 ? { skills } : {};
}

async function dressed(
  hero: Hero,
  flags: HeroFlags,
  rules: HeroChoice['rules'],
  notes: Notes,
): Promise<Hero> {
  const { wear, remove, wield } = flags;
  if (!wear && !remove && wield === undefined) return hero;
  const info = rulesetNamed(rules.rules);
  if (info.game === 'tome')
    throw new Refusal('unsupported', "ToME's items are not modelled; give --ac instead");
  // dNetHack's items are 3.4's.
  const canDress = rulesetsAnswering('dress').includes(info.id);
  const answer = await ask({
    ask: 'dress',
    ...(canDress ? rules : { rules: 'nethack-3.4' }),
    hero,
    wear,
    remove,
    wield,
  });
  notes.adopt(answer);
  return answer.hero;
}

/**
 * The hero and the rules that a command's flags give. Figures such as `--int` are as the game would show
 * them, so they count the gear. A flag whose name the command uses for something else is to be left out.
 * `base` is the hero to change if there is no file.
 */
export async function heroFrom(flags: HeroFlags, question: string, base?: Hero): Promise<HeroChoice> {
  const notes = new Notes();
  const sheet = flags.hero === undefined ? undefined : await sheetFrom(flags.hero, flags);
  if (sheet) notes.adopt(notesFor(question, sheet));
  const rules = await settledRules(rulesFor(flags, question, sheet?.rules));
  const own = sheet?.hero ?? base ?? (await newcomer(flags, question, rules, notes));
  const packed = flags.carry ? { ...own, carrying: [...(own.carrying ?? []), ...flags.carry] } : own;
  const hero: Hero = {
    ...(await dressed(packed, flags, rules, notes)),
    ...Object.fromEntries(FIGURES.filter((key) => flags[key] !== undefined).map((key) => [key, flags[key]])),
    ...(flags.skill && { skills: { ...own.skills, ...Object.fromEntries(flags.skill) } }),
    ...(flags.has && { properties: [...(own.properties ?? []), ...flags.has] }),
  };
  // The file's race may be one that the new role never has.
  const { race: _, ...raceless } = hero;
  const isChanged = Object.keys(DEFINITIONS).some(
    (key) => key !== 'hero' && flags[key as HeroFlag] !== undefined,
  );
  const { assumed, notModelled } = notes;
  return { rules, hero: flags.role && !flags.race ? raceless : hero, sheet, isChanged, assumed, notModelled };
}

/** An answer with the notes on its hero before its own. */
export function withHeroNotes<A extends Pick<HeroChoice, 'assumed' | 'notModelled'>>(
  answer: A,
  choice: HeroChoice,
): A {
  const notes = new Notes();
  notes.adopt(choice);
  notes.adopt(answer);
  return { ...answer, assumed: notes.assumed, notModelled: notes.notModelled };
}

/** Rethrows an error. A refusal for want of something about the hero names the flag that gives it. */
export function inFlagTerms(error: unknown): never {
  const flag =
    error instanceof Refusal && error.code === 'missing' ? /^hero\.(\w+)$/.exec(error.path)?.[1] : undefined;
  if (flag === undefined || !Object.hasOwn(DEFINITIONS, flag)) throw error;
  const [what] = DEFINITIONS[flag as HeroFlag][1].split(',');
  throw new Refusal('missing', `give ${what} with --${flag}, or a character dump`, `hero.${flag}`);
}

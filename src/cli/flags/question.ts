import { type Command, InvalidArgumentError } from 'commander';
import { ATTRIBUTES } from '../../base/hero.ts';
import type { Hero } from '../../index.ts';
import type { InnerQuery } from '../../present/answers.ts';
import { QUESTIONS } from '../../questions/registry.ts';
import { type AxisQuery, type Value, withInput } from '../../questions/table/axis.ts';
import { readText } from '../input/files.ts';
import { addHeroFlags, type HeroFlags, SCHOOL_FLAGS, VICTIM_FLAGS } from './hero.ts';
import { addMonsterLevelFlag, addRacesFlag, type MonsterFlags } from './monster.ts';
import { addSamplingFlags, type SamplingFlags } from './sampling.ts';
import { nameList } from './values.ts';

// Any question, written as flags, for the commands that ask one many times over.

export interface QuestionFlags extends HeroFlags, MonsterFlags, SamplingFlags {
  readonly spell?: string;
  readonly monster?: string;
  readonly set?: readonly (readonly [input: string, value: unknown])[];
}

const OF_THE_HERO = [
  ...['role', 'race', 'level', 'hp', 'ac', 'luck', 'depth', 'wearing', 'wielding', 'symbiosis', 'possession'],
  ...['god', 'piety', 'stun'],
  ...ATTRIBUTES,
];

/** An input may go by the name of its flag. */
const SHORT_INPUTS = new Map([
  ...OF_THE_HERO.map((key) => [key, `hero.${key}`] as const),
  ['xl', 'hero.level'],
  ['current-hp', 'hero.currentHp'],
  ['condition', 'hero.conditions'],
  ['mc', 'hero.magicCancellation'],
  ['has', 'hero.properties'],
  ['wear', 'hero.wearing'],
  ['wield', 'hero.wielding'],
  ['monster-level', 'monster.level'],
]);

const inputNamed = (text: string): string =>
  SHORT_INPUTS.get(text.trim().toLowerCase()) ?? text.trim().replace(/^skills?\./i, 'hero.skills.');

function valueFrom(text: string): Value {
  if (/^[+-]?\d+(\.\d+)?$/.test(text)) return Number(text);
  return text === 'true' || text === 'false' ? text === 'true' : text;
}

function setting(text: string, earlier: NonNullable<QuestionFlags['set']> = []): QuestionFlags['set'] {
  const [, input, value = ''] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (!input) throw new InvalidArgumentError('must be written as rounds=10');
  try {
    return [
      ...earlier,
      [inputNamed(input), /^\s*[[{]/.test(value) ? JSON.parse(value) : valueFrom(value.trim())],
    ];
  } catch {
    throw new InvalidArgumentError('must have JSON between its brackets');
  }
}

/** Reads `spell`, `spell:attack`, `spell=sleep,light`, `level=1..30` or `level=5..30:5`. */
export function axisFrom(text: string): AxisQuery {
  const [, input = '', sign, rest = ''] = /^([^=:]*)([=:]?)(.*)$/s.exec(text) ?? [];
  const vary = inputNamed(input);
  if (sign === ':') return { vary, where: rest.trim() };
  if (sign === '') return { vary };
  const [, from, to, step] = /^([+-]?\d+)\.\.([+-]?\d+)(?::(\d+))?$/.exec(rest.replaceAll(' ', '')) ?? [];
  if (from) return { vary, from: Number(from), to: Number(to), step: Number(step ?? 1) };
  if (/^\s*[+-]?\d+\s*(\.\.|-)/.test(rest) && !/[a-z]/i.test(rest)) {
    throw new InvalidArgumentError('must give a range as 1..30, or with a step as 5..30:5');
  }
  // "3.6" and "5.0" are names of rulesets, not numbers, and a pack may call a spell anything.
  return {
    vary,
    values: nameList(rest).map((word) => (['rules', 'spell'].includes(vary) ? word : valueFrom(word))),
  };
}

export function addQuestionFlags(command: Command): void {
  command
    .optionsGroup('The question:')
    .option('--spell <name>', "the question's spell")
    .option('--monster <name>', "the question's monster")
    .option('--set <input=value>', 'any other input, such as rounds=10', setting);
  addRacesFlag(addMonsterLevelFlag(command, 'by depth', { isSubject: false }));
  addHeroFlags(command, [
    ...VICTIM_FLAGS,
    'skill',
    'carry',
    'weapon',
    'symbiosis',
    'possession',
    ...SCHOOL_FLAGS,
  ]);
  addSamplingFlags(command);
}

/** SPELLWRIGHT_HERO stands in for `--hero` only in a question that takes a hero. */
export async function takesUsualHero(ask: string | undefined): Promise<boolean> {
  if (!process.env.SPELLWRIGHT_HERO) return false;
  const loaded = await Promise.all(QUESTIONS.filter((entry) => entry.ask === ask).map(({ load }) => load()));
  return loaded.some(({ question }) => 'hero' in ((question.schema as { entries?: object }).entries ?? {}));
}

export function questionFrom(ask: string, flags: QuestionFlags, hero: Hero): InnerQuery {
  const { spell, monster, monsterLevel, trials, seed, set = [] } = flags;
  const races = flags.races === undefined ? undefined : readText(flags.races);
  const given = Object.entries({
    spell,
    'monster.name': monster,
    'monster.level': monsterLevel,
    races,
    trials,
    seed,
  });
  let question: InnerQuery = Object.keys(hero).length > 0 ? { ask, hero } : { ask };
  for (const [input, value] of [...given, ...set]) {
    if (value !== undefined) question = withInput(question, input.split('.'), value);
  }
  return question;
}

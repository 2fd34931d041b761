import { type Command, InvalidArgumentError } from 'commander';
import { ATTRIBUTES } from '../../core/hero.ts';
import type { Hero } from '../../index.ts';
import type { InnerQuery } from '../../questions/nested/figures.ts';
import { type AxisQuery, type Value, withInput } from '../../questions/table/axis.ts';
import { addSamplingFlags, type SamplingFlags } from '../long-work.ts';
import { addHeroFlags, CASTER_FLAGS, type HeroFlags } from './hero.ts';
import { nameList } from './values.ts';

// Any question, written as flags, for the commands that ask one many times over.

export interface QuestionFlags extends HeroFlags, SamplingFlags {
  readonly spell?: string;
  readonly monster?: string;
  readonly set?: readonly (readonly [input: string, value: unknown])[];
}

const OF_THE_HERO = [
  'role',
  'race',
  'level',
  'hp',
  'ac',
  'luck',
  'depth',
  'wearing',
  'wielding',
  ...ATTRIBUTES,
];

/** `level` is short for `hero.level`. */
function inputNamed(text: string): string {
  const input = text.trim();
  return OF_THE_HERO.includes(input.toLowerCase()) ? `hero.${input.toLowerCase()}` : input;
}

function valueFrom(text: string): Value {
  if (/^[+-]?\d+(\.\d+)?$/.test(text)) return Number(text);
  return text === 'true' || text === 'false' ? text === 'true' : text;
}

function setting(text: string, earlier: NonNullable<QuestionFlags['set']> = []): QuestionFlags['set'] {
  const [, input, value = ''] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (!input) throw new InvalidArgumentError('Write it as rounds=10.');
  try {
    return [
      ...earlier,
      [inputNamed(input), /^\s*[[{]/.test(value) ? JSON.parse(value) : valueFrom(value.trim())],
    ];
  } catch {
    throw new InvalidArgumentError('A value in brackets must be JSON.');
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
    throw new InvalidArgumentError('Write a range as 1..30, or with a step as 5..30:5.');
  }
  // "3.6" and "5.0" are names of rulesets, not numbers, and a pack may call a spell anything.
  return {
    vary,
    values: nameList(rest).map((word) => (['rules', 'spell'].includes(vary) ? word : valueFrom(word))),
  };
}

export function addQuestionFlags(command: Command): void {
  command
    .option('--spell <name>', "the question's spell")
    .option('--monster <name>', "the question's monster")
    .option('--set <input=value>', 'any other input, such as rounds=10', setting);
  addHeroFlags(command, ['hero', ...CASTER_FLAGS, 'race', 'hp', 'ac', 'str', 'dex', 'con', 'carry', 'has']);
  addSamplingFlags(command);
}

export function questionFrom(ask: string, flags: QuestionFlags, hero: Hero): InnerQuery {
  const { spell, monster, trials, seed, set = [] } = flags;
  const given = Object.entries({ spell, 'monster.name': monster, trials, seed });
  let question: InnerQuery = Object.keys(hero).length > 0 ? { ask, hero } : { ask };
  for (const [input, value] of [...given, ...set]) {
    if (value !== undefined) question = withInput(question, input.split('.'), value);
  }
  return question;
}

import type { Hero } from '../base/hero.ts';
import { withCommas } from '../base/text.ts';
import type { CommonAnswer } from '../index.ts';
import { signed } from './figures.ts';
import { heroTitle } from './hero.ts';
import { rulesInWords } from './source.ts';

// What must travel with a table that leaves the page, for its figures to mean anything.

/** The keys of a query that say what it is about. */
export interface Subject {
  readonly hero?: Hero;
  readonly monster?: { readonly name?: string; readonly level?: number };
  readonly item?: { readonly name?: string; readonly bonus?: number };
  readonly spell?: string;
  readonly scroll?: string;
  readonly question?: Subject;
}

export type Source = Pick<CommonAnswer, 'rules' | 'pack' | 'method' | 'assumed' | 'notModelled'> & {
  readonly trials?: number;
  readonly sides?: readonly { readonly rules: string; readonly label: string }[];
};

export interface Caption {
  /** The table, its subject, its rules and its method, and then a line for each kind of note. */
  readonly lines: readonly string[];
  /** Without an extension. */
  readonly fileName: string;
}

const LONGEST_FILE_NAME = 150;

const distinct = (words: readonly (string | false | undefined)[]): string[] => [
  ...new Set(words.filter((one): one is string => Boolean(one))),
];

function subjectsOf({ hero, monster, item, spell, scroll, question }: Subject): string[] {
  return distinct([
    hero?.level !== undefined && heroTitle(hero).toLowerCase(),
    monster?.name && `${monster.name}${monster.level === undefined ? '' : ` at level ${monster.level}`}`,
    item && `${signed(item.bonus ?? 0)} ${item.name ?? 'item'}`,
    spell,
    scroll,
    ...(question ? subjectsOf(question) : []),
  ]);
}

function rulesOf(source: Source): string[] {
  const sides = source.sides?.map(({ rules, label }) => ({
    rules,
    pack: label === rules ? undefined : label,
  }));
  return (sides ?? [source]).map(rulesInWords);
}

/** A sentence for each kind of note that there is. */
export function noteSentences(sources: readonly Source[]): string[] {
  const notes = (label: string, kind: 'assumed' | 'notModelled'): string[] => {
    const all = distinct(sources.flatMap((source) => source[kind]));
    return all.length > 0 ? [`${label}: ${all.join('; ')}.`] : [];
  };
  return [...notes('Assumed', 'assumed'), ...notes('Not modelled', 'notModelled')];
}

export function captionOf(title: string, asked: readonly Subject[], sources: readonly Source[]): Caption {
  const subject = distinct(asked.flatMap(subjectsOf)).join(', ');
  const rules = distinct(sources.flatMap(rulesOf)).join(' against ');
  const sampled = sources.find(({ method }) => method === 'sampled');
  const method = sampled ? 'sampled' : sources.length > 0 && 'exact';
  const trials = sampled?.trials ? `, ${withCommas(sampled.trials)} trials` : '';
  const head = distinct([distinct([title, subject]).join(': '), method && `${rules}; ${method}${trials}`]);
  const words = distinct([title, rules, subject, method]).join(' ').toLowerCase();
  return {
    lines: [`${head.join('. ')}.`, ...noteSentences(sources)],
    fileName: (words.match(/[a-z0-9]+(?:\.\d+)*/g) ?? ['table']).join('-').slice(0, LONGEST_FILE_NAME),
  };
}

import * as v from 'valibot';
import { type Fields, isFields } from '../../base/fields.ts';
import { mustBe, name, type Schema } from '../../base/schema.ts';
import { standardError } from '../../chance/index.ts';
import type { CommonAnswer, FigureKind, FigureKinds } from '../question.ts';

// Any answer seen as plain data, for the questions that ask other questions.

/** One entry of a table. Null is a blank. */
export type Cell = string | number | boolean | null;

/** A query inside another. Its own question checks it. */
export type InnerQuery = Fields & { readonly ask: string };

export const innerQuery = v.pipe(
  v.custom<InnerQuery>(isFields, mustBe('a query')),
  v.check((query) => v.is(name, query.ask), "must have an 'ask' that names a question"),
  v.check((query) => query.rules === undefined && query.pack === undefined, 'must leave out rules and pack'),
) as Schema<InnerQuery>;

const NOT_FIGURES = [
  'rules',
  'pack',
  'method',
  'assumed',
  'notModelled',
  'deadlyLeftOut',
  'trials',
  'seed',
  'standardErrors',
];

export function figuresOf(answer: CommonAnswer): Fields {
  return Object.fromEntries(Object.entries(answer).filter(([key]) => !NOT_FIGURES.includes(key)));
}

/** A map of chances or means, such as `damage` or `knows`. A name that it leaves out stands for 0. */
export function isTally(value: unknown): value is Readonly<Record<string, number>> {
  return isFields(value) && Object.values(value).every((each) => typeof each === 'number');
}

const indexes = new WeakMap<readonly unknown[], Map<unknown, unknown>>();

/** A list's items by name, the first of any namesakes. */
function byName(list: readonly unknown[]): Map<unknown, unknown> {
  if (!indexes.has(list))
    indexes.set(list, new Map(list.toReversed().map((item) => [partOf(item, 'name'), item])));
  return indexes.get(list) as Map<unknown, unknown>;
}

/** A field of an object, or an item of a list by its name or its place from 1. `__proto__` is only a name. */
export function partOf(value: unknown, key: string): unknown {
  if (Array.isArray(value)) {
    return /^\d+$/.test(key) ? value[Number(key) - 1] : byName(value).get(key);
  }
  return isFields(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}

/** Any value in one cell: a list has commas, and a record is its fields in a row. */
export function cellOf(value: unknown): Cell {
  if (value === undefined || value === null) return null;
  if (Array.isArray(value)) return value.length === 0 ? 'none' : value.map(phraseOf).join(', ');
  return isFields(value) ? phraseOf(value) : (value as Cell);
}

function phraseOf(value: unknown): string {
  if (!isFields(value)) return String(cellOf(value) ?? 'none');
  const { dice, sides, ...rest } = value;
  const hasDice = typeof dice === 'number' && typeof sides === 'number';
  const words = Object.entries(hasDice ? rest : value).map(([key, part]) =>
    typeof part === 'string' ? part : `${key} ${phraseOf(part)}`,
  );
  return [...words, ...(hasDice ? [`${dice}d${sides}`] : [])].join(' ');
}

/** The kind that a question declares for the number at a path in its answer. */
export function kindAt(declared: FigureKinds | undefined, path: readonly string[]): FigureKind | undefined {
  let [found, longest]: [FigureKind | undefined, number] = [undefined, 0];
  for (const [kind, paths] of Object.entries(declared ?? {})) {
    for (const steps of paths.split(' ').map((one) => one.split('.'))) {
      const covers = steps.every((step, at) => at < path.length && (step === '*' || step === path[at]));
      if (covers && steps.length > longest) [found, longest] = [kind as FigureKind, steps.length];
    }
  }
  return found;
}

/** The standard error of a figure: the one that the answer states, or else the most that its kind is likely to have. */
export function errorOf(
  answer: CommonAnswer,
  path: readonly string[],
  kind: FigureKind | undefined,
  figure: number,
): number {
  if (answer.method === 'exact' || kind === 'count') return 0;
  const at = (...keys: readonly string[]): unknown => keys.reduce<unknown>(partOf, answer);
  const stated = at('standardErrors', ...path);
  if (typeof stated === 'number') return stated;
  // A table states the largest error of each figure; a record in a list, that of its own or of a like figure.
  const related =
    'columns' in answer
      ? [at('standardErrors', path.at(-1) ?? '') ?? Object.values(at('standardErrors') ?? {})].flat()
      : [at('standardErrors', path.at(-1) ?? ''), at(...path.slice(0, -1), 'standardError')];
  const errors = related.filter((error) => typeof error === 'number');
  if (errors.length > 0) return Math.max(...errors);
  if (kind === 'chance') return shareError(answer, figure);
  // A mean with no stated error may be over only the trials that were won.
  return Math.abs(figure) / Math.sqrt(trialsOf(answer) * Number(at('win') || 1));
}

const trialsOf = (answer: CommonAnswer): number => Number(partOf(answer, 'trials') ?? 1);

/** The standard error with which an answer would find a chance of this size. */
export function shareError(answer: CommonAnswer, chance: number): number {
  const isShare = answer.method === 'sampled' && chance > 0 && chance < 1;
  return isShare ? standardError(chance, trialsOf(answer)) : 0;
}

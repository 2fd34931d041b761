import { type Fields, isFields } from '../../base/fields.ts';
import { Distribution } from '../../chance/index.ts';
import { type Cell, cellOf, errorOf, isTally, kindAt, partOf, shareError } from '../nested/figures.ts';
import type { CommonAnswer, FigureKind, FigureKinds } from '../question.ts';

/** One figure, as each side has it. */
export interface ComparedRow {
  /** Where it is in the answer, or the table, record and field. A list goes by its items' names, or counts from 1. */
  readonly path: readonly string[];
  /** One for each side; null where a side has no such figure. */
  readonly values: readonly Cell[];
  readonly differs: boolean;
  /** What its numbers are, if they are a question's. */
  readonly kind?: FigureKind;
  /** If it stands for a series: the last figure on each side. */
  readonly ends?: readonly (number | null)[];
  /** One outcome of a long distribution or series, for which the row with the shorter path stands. */
  readonly detail?: true;
}

/** A side that gave an answer. */
export interface Answered {
  readonly answer: CommonAnswer;
  readonly figures: Fields;
  readonly declared: FigureKinds | undefined;
}

/** An answer has hundreds of figures. At the usual 3, noise alone would mark one in every few comparisons. */
export const ERRORS_APART = 4.5;
/** Exact answers are sums of floats, and agree to about this share. */
const FLOAT_NOISE = 1e-12;
const ERROR_KEYS = ['standardError', 'standardErrors'];
const MOST_OUTCOMES_SHOWN = 6;
const MOST_WORDS_IN_A_CELL = 12;

const isGiven = (value: unknown): boolean => value !== undefined && value !== null;

const isLongList = (value: unknown): value is string[] =>
  Array.isArray(value) &&
  value.length > MOST_WORDS_IN_A_CELL &&
  value.every((item) => typeof item === 'string');
const isSeries = (value: unknown): boolean =>
  isTally(Array.isArray(value) ? { ...value } : value) || isLongList(value);

/** Records go by name where they can, so that a ranking in another order does not differ in every row. */
function keysOf(value: unknown): string[] {
  if (isFields(value)) return Object.keys(value).filter((key) => !ERROR_KEYS.includes(key));
  if (!Array.isArray(value)) return [];
  const names = value.map((item) => partOf(item, 'name')).filter((name) => typeof name === 'string');
  const areKeys = new Set(names.filter((name) => /\D/.test(name))).size === value.length;
  return areKeys ? names : value.map((_, at) => String(at + 1));
}

function kindOf(
  path: readonly string[],
  sides: readonly (Answered | undefined)[],
): Pick<ComparedRow, 'kind'> {
  const kind = sides.map((side) => kindAt(side?.declared, path)).find(Boolean);
  return kind ? { kind } : {};
}

function leaf(
  path: readonly string[],
  values: readonly Cell[],
  sides: readonly (Answered | undefined)[],
): ComparedRow {
  const declared = values.some((value) => typeof value === 'number') ? kindOf(path, sides) : {};
  // Trials in which a rare thing never happened show no error of their own, yet agree with a small chance.
  const error = (answer: CommonAnswer, own: number, other: number): number =>
    Math.max(
      errorOf(answer, path, declared.kind, own),
      own === 0 || own === 1 ? shareError(answer, other) : 0,
    );
  const given = sides.flatMap((side, at) => (side ? [[side.answer, values[at]] as const] : []));
  const differs = given.some(([one, a], at) =>
    given.slice(at + 1).some(([other, b]) => {
      if (typeof a !== 'number' || typeof b !== 'number') return a !== b;
      const noise = ERRORS_APART * Math.hypot(error(one, a, b), error(other, b, a));
      return Math.abs(a - b) > noise + FLOAT_NOISE * Math.max(1, Math.abs(a));
    }),
  );
  return { path, values, differs, ...declared };
}

/** A short list of words goes in one cell, as does a list of records that lies inside another. */
function opens(value: unknown, isInList: boolean): boolean {
  if (!Array.isArray(value)) return isFields(value);
  if (isLongList(value)) return true;
  return !isInList && value.length > 0 && value.every((item) => isFields(item) || typeof item === 'number');
}

/** A series by its last figure, and a distribution by its range and mean. */
function spanOf(outcomes: unknown): Cell {
  const short = (figure: number): number => Number(figure.toPrecision(4));
  if (isLongList(outcomes)) return `${outcomes.length} entries`;
  if (Array.isArray(outcomes)) return `ends at ${short(outcomes.at(-1))}`;
  if (!isTally(outcomes) || keysOf(outcomes).length === 0) return null;
  const odds = new Distribution(
    Object.entries(outcomes).map(([outcome, chance]) => [Number(outcome), chance]),
  );
  const range = odds.min() === odds.max() ? `${odds.min()}` : `${odds.min()} to ${odds.max()}`;
  const isWhole = Math.abs(odds.expected(() => 1) - 1) < 1e-9;
  return isWhole && odds.min() !== odds.max() ? `${range}, mean ${short(odds.mean())}` : range;
}

/** Every figure of some answers, side by side. A side that gave no answer is undefined, and is not compared. */
export function answerRows(sides: readonly (Answered | undefined)[]): ComparedRow[] {
  const asked = sides.flatMap((side, at) => (side ? [at] : []));
  const rowsAt = (path: readonly string[], values: readonly unknown[], isInList: boolean): ComparedRow[] => {
    const areUnlike = values.some(isLongList) && !values.filter(isGiven).every(isLongList);
    if (areUnlike || !values.some((value) => opens(value, isInList)))
      return [leaf(path, values.map(cellOf), sides)];
    const keys = [...new Set(values.flatMap(keysOf))];
    const areNumbered = keys.every((key) => /^-?\d+$/.test(key));
    if (areNumbered) keys.sort((a, b) => Number(a) - Number(b));
    const areTallies = path.length > 0 && values.filter(isGiven).every(isTally);
    const repeatsPath = (key: string): boolean =>
      key === 'name' && asked.every((at) => partOf(values[at], key) === path.at(-1));
    const rows = keys
      .filter((key) => !repeatsPath(key))
      .flatMap((key) =>
        rowsAt(
          [...path, key],
          values.map((value) => partOf(value, key) ?? (areTallies && isGiven(value) ? 0 : undefined)),
          isInList || values.some(Array.isArray),
        ),
      );
    if (!areNumbered || keys.length <= MOST_OUTCOMES_SHOWN || !values.filter(isGiven).every(isSeries))
      return rows;
    const ends = values.map((value) => (Array.isArray(value) && !isLongList(value) ? value.at(-1) : null));
    const series = ends.some(isGiven) && { ...kindOf(path, sides), ends };
    const summary = { path, values: values.map(spanOf), differs: rows.some((row) => row.differs), ...series };
    return [summary, ...rows.map((row): ComparedRow => ({ ...row, detail: true }))];
  };
  return rowsAt(
    [],
    sides.map((side) => side?.figures),
    false,
  );
}

import { type Fields, isFields } from '../../base/fields.ts';
import { Distribution } from '../../chance/index.ts';
import { type Cell, cellOf, isTally, partOf } from '../nested/figures.ts';
import type { Apart } from './noise.ts';

/** One figure, as each side has it. */
export interface ComparedRow {
  /** Where it is in the answer, or the table, record and field. A list goes by its items' names, or counts from 1. */
  readonly path: readonly string[];
  /** One for each side; null where a side has no such figure. */
  readonly values: readonly Cell[];
  readonly differs: boolean;
  /** One outcome of a long distribution or series, for which the row with the shorter path stands. */
  readonly detail?: true;
}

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
  if (isFields(value)) return Object.keys(value).filter((key) => key !== 'standardError');
  if (!Array.isArray(value)) return [];
  const names = value.map((item) => partOf(item, 'name')).filter((name) => typeof name === 'string');
  const areKeys = new Set(names.filter((name) => /\D/.test(name))).size === value.length;
  return areKeys ? names : value.map((_, at) => String(at + 1));
}

function leaf(
  path: readonly string[],
  values: readonly Cell[],
  asked: readonly number[],
  apart: Apart,
): ComparedRow {
  const differs = asked.some((one, at) =>
    asked.slice(at + 1).some((other) => {
      const [a, b] = [values[one], values[other]];
      return typeof a === 'number' && typeof b === 'number' ? apart(path, [one, other], a, b) : a !== b;
    }),
  );
  return { path, values, differs };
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
export function answerRows(answers: readonly (Fields | undefined)[], apart: Apart): ComparedRow[] {
  const asked = answers.flatMap((answer, at) => (answer ? [at] : []));
  const rowsAt = (path: readonly string[], values: readonly unknown[], isInList: boolean): ComparedRow[] => {
    const areUnlike = values.some(isLongList) && !values.filter(isGiven).every(isLongList);
    if (areUnlike || !values.some((value) => opens(value, isInList)))
      return [leaf(path, values.map(cellOf), asked, apart)];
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
    const summary = { path, values: values.map(spanOf), differs: rows.some((row) => row.differs) };
    return [summary, ...rows.map((row): ComparedRow => ({ ...row, detail: true }))];
  };
  return rowsAt([], answers, false);
}

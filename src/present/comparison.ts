import { type CommonAnswer, RULESETS } from '../index.ts';
import type { ComparedSide, CompareFigures } from '../questions/compare/compare.ts';
import type { ComparedRow } from '../questions/compare/rows.ts';
import type { Cell } from '../questions/nested/figures.ts';
import type { Table } from '../questions/table/shape.ts';
import { happeningsOf, leftOutInWords } from './fight.ts';
import { capitalized, counted, rounded, sampledPercent } from './figures.ts';
import { cellText } from './table-layout.ts';

const DIFFERS = '*';

/** "meanDamage" as "mean damage", and "failPercent" as "fail %". A name such as "McCoy" is left alone. */
export function inWords(label: string): string {
  return label
    .replace(/\b[a-z]+(?:[A-Z][a-z]+)+\b/g, (key) =>
      key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`),
    )
    .replace(/\bfail percent\b/g, 'fail %');
}

/** The parts of an answer whose keys are the engine's names for what can befall the hero. */
const HARMS = ['afflictions', 'lastingHarm'];

export function rowLabel({ path }: ComparedRow): string {
  const harmInWords = (name: string): string => happeningsOf({ afflictions: { [name]: 1 } })[0]?.[0] ?? name;
  return path
    .map((step, at) => inWords(HARMS.includes(path[at - 1] ?? '') ? harmInWords(step) : step))
    .join(' / ');
}

const MOST_DIGITS = 12;

/** Whether the sides that have a figure all print it alike. */
function lookAlike(values: readonly Cell[]): boolean {
  return values.every((value) => value !== null) && new Set(values.map(cellText)).size === 1;
}

/** A row as a player reads it: chances in percent, and with as many digits as show a difference that it has. */
export function readableRow(row: ComparedRow, sides: CompareFigures['sides']): ComparedRow {
  const usual = inPercent(row, sides);
  const answered = (values: readonly Cell[]): Cell[] => values.filter((_, at) => !sides[at]?.error);
  if (!row.differs || !lookAlike(answered(usual.values))) return usual;
  const [scale, unit] = row.kind === 'chance' ? [100, '%'] : [1, ''];
  for (let places = 1; places <= MOST_DIGITS; places++) {
    const values = row.values.map((value) =>
      typeof value === 'number' ? rounded(value * scale, places) + unit : value,
    );
    if (!lookAlike(answered(values))) return { ...row, values };
  }
  // A row that stands for a series or a distribution.
  const values = usual.values.map((value, at) =>
    at === 0 || value === null ? value : `${cellText(value)}, but not alike in detail`,
  );
  return { ...row, values };
}

function inPercent(row: ComparedRow, sides: CompareFigures['sides']): ComparedRow {
  if (row.kind !== 'chance') return row;
  const values = row.values.map((value, at) => {
    const answer: (CommonAnswer & { trials?: number }) | undefined = sides[at]?.answer;
    const trials = answer?.method === 'sampled' ? answer.trials : undefined;
    const end = row.ends?.[at];
    if (typeof end === 'number') return `ends at ${sampledPercent(end, trials)}`;
    return typeof value === 'number' ? sampledPercent(value, trials) : value;
  });
  return { ...row, values };
}

/** A comparison as a table, with a last column that marks the differences. */
export function comparisonTable({ sides, rows }: CompareFigures, withDetail: boolean = false): Table {
  const shown = rows.filter((row) => withDetail || !row.detail);
  const isQuestion = sides.some((side) => side.answer);
  return {
    title: '',
    columns: [
      isQuestion ? 'figure' : 'entry',
      ...sides.map(({ label }) => label),
      ...(isQuestion ? ['differs'] : []),
    ],
    rows: shown.map((row) => [
      rowLabel(row),
      ...row.values,
      ...(isQuestion ? [row.differs ? DIFFERS : null] : []),
    ]),
  };
}

/** "2 of 3 figures differ.", and why a pack may have made no difference. */
export function comparisonSummary(comparison: CompareFigures): string {
  const overrides = comparison.sides
    .filter(({ overridden }) => overridden)
    .map(({ label }) => `The race file replaces every monster, so what ${label} does to them plays no part.`);
  return [differencesInWords(comparison), ...overrides].join(' ');
}

function differencesInWords({ sides, rows, method }: CompareFigures): string {
  const shown = rows.filter((row) => !row.detail);
  const differing = shown.filter((row) => row.differs).length;
  const answered = sides.filter((side) => side.answer).length;
  if (answered === 0)
    return differing === 0 ? 'The tables are the same.' : `${counted(differing, 'difference')}.`;
  if (answered === 1) return 'Only one side answers.';
  if (differing === 0)
    return method === 'sampled' ? 'These trials show no difference.' : 'The answers are the same.';
  return `${differing} of ${counted(shown.length, 'figure')} ${differing === 1 ? 'differs' : 'differ'}.`;
}

export const sideTitle = ({ label }: ComparedSide): string =>
  RULESETS.find(({ id }) => id === label)?.title ?? label;

/** How far apart the sides' chances are; 0 for any other figure, or one that a side lacks. */
export function gapOf({ kind, values, differs }: ComparedRow): number {
  const chances = values.filter((value) => typeof value === 'number');
  const counts = differs && kind === 'chance' && chances.length === values.length;
  return counts ? Math.max(...chances) - Math.min(...chances) : 0;
}

/** "Death: 31% in NetHack 3.6; 45% in NetHack 5.0.", of the figure with this key, or else the chance that differs most. */
export function chiefDifference({ sides, rows }: CompareFigures, key?: string): string | undefined {
  const named = rows.find(({ path }) => path.length === 1 && path[0] === key);
  const row = named ?? rows.filter((one) => gapOf(one) > 0).toSorted((a, b) => gapOf(b) - gapOf(a))[0];
  if (!row) return undefined;
  const { values } = readableRow(row, sides);
  const figures = sides.flatMap((side, at) =>
    side.answer ? `${cellText(values[at] ?? null)} in ${sideTitle(side)}` : [],
  );
  const label = named ? capitalized(rowLabel(row)) : `The widest gap is in ${rowLabel(row)}`;
  const deadlyLeftOut = [...new Set(sides.flatMap(({ answer }) => answer?.deadlyLeftOut ?? []))];
  return `${label}: ${figures.join('; ')}${leftOutInWords({ deadlyLeftOut })}.`;
}

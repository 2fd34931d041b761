import type { CommonAnswer } from '../index.ts';
import type { CompareFigures } from '../questions/compare/compare.ts';
import type { ComparedRow } from '../questions/compare/rows.ts';
import type { Table } from '../questions/table/shape.ts';
import { counted, sampledPercent } from './figures.ts';

const DIFFERS = '*';

/** "meanDamage" as "mean damage", and "failPercent" as "fail %". A name such as "McCoy" is left alone. */
export function inWords(label: string): string {
  return label
    .replace(/\b[a-z]+(?:[A-Z][a-z]+)+\b/g, (key) =>
      key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`),
    )
    .replace(/\bfail percent\b/g, 'fail %');
}

export const rowLabel = ({ path }: ComparedRow): string => path.map(inWords).join(' / ');

/** A row of a question's answer, with its chances as a player reads them. */
export function inPercent(row: ComparedRow, sides: CompareFigures['sides']): ComparedRow {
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

/** "2 of 3 figures differ." */
export function comparisonSummary({ sides, rows, method }: CompareFigures): string {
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

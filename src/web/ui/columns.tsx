import { percent, rounded } from '../../present/figures.ts';
import { Meter, type Tone } from './marks.tsx';
import type { Column } from './table.tsx';

// The kinds of column that most tables are made of.

export function nameColumn<Row>(title: string, text: (row: Row) => string): Column<Row> {
  return { title, text, sortBy: (row) => text(row).toLowerCase() };
}

export function numberColumn<Row>(
  title: string,
  value: (row: Row) => number | undefined,
  word: (value: number) => string = rounded,
): Column<Row> {
  const text = (row: Row): string => {
    const number = value(row);
    return number === undefined ? '' : word(number);
  };
  return { title, text, sortBy: (row) => value(row) ?? Number.NEGATIVE_INFINITY, figure: true };
}

/** A chance with its bar. */
export function chanceColumn<Row>(
  title: string,
  chance: (row: Row) => number,
  toneOf?: (chance: number) => Tone,
): Column<Row> {
  return {
    ...numberColumn(title, chance, percent),
    cell: (row) => <Meter share={chance(row)} text={percent(chance(row))} tone={toneOf?.(chance(row))} />,
  };
}

export function optional<Row>(column: Column<Row>): Column<Row> {
  return { ...column, optional: true };
}

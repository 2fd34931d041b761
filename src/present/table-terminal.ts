import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { plain } from '../base/text.ts';
import type { Cell } from '../questions/nested/figures.ts';
import type { Heading, Table } from '../questions/table/shape.ts';
import { areNumbers, cellText, type Format, type Row } from './table-layout.ts';

const GAP = '  ';
const NARROWEST_WRAP = 12;
/** Enough rows to judge which column is best wrapped. */
const ROWS_WEIGHED = 200;
/** A row's name on two lines passes for two rows, so it is wrapped last. */
const NAMES_WEIGHT = 10;

const widthOf = (texts: readonly string[]): number =>
  texts.reduce((widest, text) => Math.max(widest, stringWidth(text)), 0);
const spanOf = (widths: readonly number[]): number =>
  widths.reduce((sum, width) => sum + width + GAP.length, -GAP.length);

/** Each column's texts, from its heading down. */
function textsOf({ columns }: Heading, rows: readonly Row[]): string[][] {
  return columns.map((title, at) => [cellText(title), ...rows.map((cells) => cellText(cells[at] ?? null))]);
}

/** Narrows columns of words until the table fits, if it can, wherever that adds the fewest lines. */
function fitted(columns: readonly string[][], isFixed: readonly boolean[], room: number): number[] {
  const natural = columns.map(widthOf);
  if (spanOf(natural) <= room) return natural;
  const least = natural.map((width, at) => {
    if (isFixed[at]) return width;
    const longestWord = widthOf((columns[at] as string[]).flatMap((text) => text.split(' ')));
    return Math.min(width, Math.max(NARROWEST_WRAP, longestWord));
  });
  if (spanOf(least) > room) return natural;

  const widths = natural.map((width) => Math.min(width, room));
  const cost = (width: number, at: number): number => {
    if (width <= (least[at] as number)) return Infinity;
    const wrapped = (columns[at] as string[]).slice(0, ROWS_WEIGHED).filter((text) => text.length >= width);
    return (
      ((at === 0 ? NAMES_WEIGHT : 1) * wrapped.reduce((sum, { length }) => sum + length, 0)) / width ** 2
    );
  };
  while (spanOf(widths) > room) {
    const costs = widths.map(cost);
    (widths[costs.indexOf(Math.min(...costs))] as number)--;
  }
  return widths;
}

export const terminal: Format = (heading, sample, room) => {
  const toRight = areNumbers(heading, sample);
  const texts = textsOf(heading, sample);
  const natural = texts.map(widthOf);
  const widths = fitted(texts, toRight, room);
  const linesOf = (cell: Cell, at: number): string[] =>
    widths[at] === natural[at]
      ? [cellText(cell)]
      : wrapAnsi(cellText(cell), widths[at] as number).split('\n');
  const padded = (text: string, at: number): string => {
    const gap = ' '.repeat(Math.max(0, (widths[at] ?? 0) - stringWidth(text)));
    return toRight[at] ? gap + text : text + gap;
  };
  const row = (cells: Row): string => {
    const parts = cells.map(linesOf);
    const height = parts.reduce((tallest, { length }) => Math.max(tallest, length), 1);
    const line = (down: number): string => parts.map((lines, at) => padded(lines[down] ?? '', at)).join(GAP);
    return Array.from({ length: height }, (_, down) => `${line(down).trimEnd()}\n`).join('');
  };
  const title = heading.title ? `${wrapAnsi(plain(heading.title), room)}\n\n` : '';
  return {
    head: title + row(heading.columns) + row(widths.map((width) => '─'.repeat(width))),
    row,
    foot: '',
  };
};

/** A table that is too wide to fit, as several to go one under another. Each begins with the rows' names. */
export function panelsOf(table: Table, room: number): Table[] {
  const widths = fitted(textsOf(table, table.rows), areNumbers(table, table.rows), room);
  const groups: number[][] = [];
  for (let at = 1; at < widths.length; at++) {
    const last = groups.at(-1);
    if (last && spanOf([...last, at].map((column) => widths[column] as number)) <= room) last.push(at);
    else groups.push([0, at]);
  }
  if (groups.length <= 1) return [table];
  return groups.map((group, at) => ({
    title: at === 0 ? table.title : '',
    columns: group.map((column) => table.columns[column] as string),
    rows: table.rows.map((cells) => group.map((column) => cells[column] ?? null)),
  }));
}

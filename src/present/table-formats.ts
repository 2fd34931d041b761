import { csvFormatRow } from 'd3-dsv';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { plain } from '../core/text.ts';
import type { Cell } from '../questions/figures.ts';
import type { Heading, Table } from '../questions/table/shape.ts';

export const TABLE_FORMATS = ['terminal', 'csv', 'markdown', 'mediawiki'] as const;
export type TableFormat = (typeof TABLE_FORMATS)[number];

type Row = readonly Cell[];

/** Four digits that matter, or as many more as keep a figure from passing for a whole number. */
function numberText(value: number): string {
  const cleaned = Number(value.toPrecision(12));
  if (Number.isInteger(cleaned)) return String(cleaned);
  let digits = 4;
  while (Number.isInteger(Number(cleaned.toPrecision(digits))) && Math.abs(cleaned) < 1) digits++;
  return String(Math.abs(cleaned) >= 1000 ? Number(cleaned.toFixed(1)) : Number(cleaned.toPrecision(digits)));
}

/** A cell as a person reads it, with no control code in it. */
export function cellText(cell: Cell): string {
  if (typeof cell === 'number') return numberText(cell);
  if (typeof cell === 'boolean') return cell ? 'yes' : 'no';
  return plain(cell ?? '');
}

const isNumeral = (text: string): boolean => /^-?\d+(\.\d+)?$/.test(text);

/** A spreadsheet runs what begins like a formula, and some begin a new cell at a semicolon. */
function csvText(cell: Cell): string {
  if (typeof cell === 'number') return String(Number(cell.toPrecision(12)));
  const text = cellText(cell);
  return isNumeral(text) ? text : text.replace(/(^|;)(?=[\s"]{0,200}[=+\-@＝＋－＠])/g, "$1'");
}

/** Takes the meaning out of emphasis, links, code, HTML, entities, formulas and bare addresses. */
function markdownText(cell: Cell): string {
  return cellText(cell).replace(/[\\`*_[\]<>|~&$@#{}]|:(?=\S)|(?<=www)\./gi, '\\$&');
}

/** Likewise for links, templates, tags, quotes, signatures, magic words and the links that ISBN makes. */
function wikiText(cell: Cell): string {
  const markup = /[[\]{}|<>&'~=!_:]|\b(?:I(?=SBN)|R(?=FC)|P(?=MID))/g;
  return cellText(cell).replace(markup, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** How a format writes each part of a table. Every part ends its lines. */
export interface Layout {
  readonly head: string;
  row(cells: Row): string;
  readonly foot: string;
}

/** `sample` is the first rows, from which a format takes its widths and alignment. */
type Format = (heading: Heading, sample: readonly Row[], room: number) => Layout;

function areNumbers({ columns }: Heading, sample: readonly Row[]): boolean[] {
  return columns.map((_, at) => sample.every((cells) => typeof (cells[at] ?? 0) === 'number'));
}

const GAP = '  ';
const NARROWEST_WRAP = 14;

/** Narrows the widest columns of words until the table fits, if it can. */
function fitted(natural: readonly number[], isFixed: readonly boolean[], room: number): number[] {
  const within = (most: number): number[] =>
    natural.map((width, at) => (isFixed[at] ? width : Math.min(width, most)));
  for (let most = room; most >= NARROWEST_WRAP; most--) {
    const widths = within(most);
    if (widths.reduce((sum, width) => sum + width + GAP.length, -GAP.length) <= room) return widths;
  }
  return [...natural];
}

const terminal: Format = (heading, sample, room) => {
  const toRight = areNumbers(heading, sample);
  const all = [heading.columns, ...sample];
  const natural = toRight.map((_, at) =>
    all.reduce((widest, cells) => Math.max(widest, stringWidth(cellText(cells[at] ?? null))), 0),
  );
  const widths = fitted(natural, toRight, room);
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
  const title = heading.title ? `${plain(heading.title)}\n\n` : '';
  return {
    head: title + row(heading.columns) + row(widths.map((width) => '─'.repeat(width))),
    row,
    foot: '',
  };
};

const csv: Format = ({ columns }) => {
  const row = (cells: Row): string => `${csvFormatRow(cells.map(csvText))}\n`;
  return { head: row(columns), row, foot: '' };
};

const markdown: Format = (heading, sample) => {
  const line = (texts: readonly string[]): string => `| ${texts.join(' | ')} |\n`;
  const row = (cells: Row): string => line(cells.map(markdownText));
  const rule = line(areNumbers(heading, sample).map((isNumber) => (isNumber ? '---:' : '---')));
  return { head: row(heading.columns) + rule, row, foot: '' };
};

const mediawiki: Format = ({ title, columns }) => {
  const caption = title ? `|+ ${wikiText(title)}\n` : '';
  return {
    head: `{| class="wikitable sortable"\n${caption}! ${columns.map(wikiText).join(' !! ')}\n`,
    row: (cells) => `|-\n| ${cells.map(wikiText).join(' || ')}\n`,
    foot: '|}\n',
  };
};

const FORMATS: Readonly<Record<TableFormat, Format>> = { terminal, csv, markdown, mediawiki };

/** The layout for a table that begins with these rows. Later rows may be written as they come. `room` is a terminal's width. */
export function layoutOf(
  format: TableFormat,
  heading: Heading,
  firstRows: readonly Row[],
  room = 80,
): Layout {
  return FORMATS[format](heading, firstRows, room);
}

/** A whole table as text. Whatever its cells hold stays text in every format. */
export function formatTable(table: Table, format: TableFormat): string {
  const { head, row, foot } = layoutOf(format, table, table.rows);
  return head + table.rows.map(row).join('') + foot;
}

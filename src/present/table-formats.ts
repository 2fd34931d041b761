import { csvFormatRow } from 'd3-dsv';
import { plain } from '../base/text.ts';
import type { Cell } from '../questions/nested/figures.ts';
import type { Table } from '../questions/table/shape.ts';
import {
  areNumbers,
  type Captioned,
  cellText,
  type Format,
  inFull,
  type Layout,
  pastedText,
  type Row,
} from './table-layout.ts';
import { terminal } from './table-terminal.ts';
import { mediawiki } from './table-wiki.ts';

export { cellText };

export const TABLE_FORMATS = ['terminal', 'csv', 'markdown', 'mediawiki'] as const;
export type TableFormat = (typeof TABLE_FORMATS)[number];

const isNumeral = (text: string): boolean => /^[+-]?(0|[1-9]\d*)(\.\d+)?%?$/.test(text);

/** A name that a spreadsheet would take for a value, and write its own way: 007, 1/2, 12:30, $5, 1e5 or TRUE. */
const isLikeValue = (text: string): boolean =>
  /^(?:true|false|[\d.]{1,20}e[+-]?\d+)$/i.test(text) || (/^[\d$(),./:-]+$/.test(text) && /\d/.test(text));

/** A spreadsheet runs what begins like a formula, and some begin a new cell at a semicolon. */
function csvText(cell: Cell): string {
  if (typeof cell === 'number') return String(Number(cell.toPrecision(12)));
  const text = cellText(cell);
  if (isNumeral(text)) return text;
  return isLikeValue(text) ? `'${text}` : text.replace(/(^|;)(?=[\s"]{0,200}[=+\-@＝＋－＠])/g, "$1'");
}

/** Takes the meaning out of emphasis, links, code, HTML, entities, formulas and bare addresses. */
function markdownText(cell: Cell): string {
  return cellText(cell).replace(/[\\`*_[\]<>|~&$@#{}]|:(?=\S)|(?<=www)\./gi, '\\$&');
}

const csv: Format = ({ columns }) => {
  const row = (cells: Row): string => `${csvFormatRow(cells.map(csvText))}\n`;
  return { head: row(columns), row, foot: '' };
};

/** A code span, fenced by more backticks than any run within. */
function markdownCode(text: string): string {
  const fence = '`'.repeat(1 + Math.max(0, ...(text.match(/`+/g) ?? []).map(({ length }) => length)));
  const gap = fence.length > 1 ? ' ' : '';
  return fence + gap + plain(text) + gap + fence;
}

const markdown: Format = (heading, sample) => {
  const { about = [], remarks, command } = heading;
  const { title, columns } = inFull(heading);
  const line = (texts: readonly string[]): string => `| ${texts.join(' | ')} |\n`;
  const rule = line(areNumbers(heading, sample).map((isNumber) => (isNumber ? '---:' : '---')));
  const made = command ? [`Made by ${markdownCode(command)}`] : [];
  const caption = remarks ? [...[title, ...remarks].filter(Boolean).map(markdownText), ...made] : [];
  return {
    head: [...caption, line(columns.map(markdownText)) + rule].join('\n\n'),
    row: (cells) => line(cells.map((cell, at) => markdownText(pastedText(cell, about[at])))),
    foot: '',
  };
};

const FORMATS: Readonly<Record<TableFormat, Format>> = { terminal, csv, markdown, mediawiki };

/** The layout for a table that begins with these rows. Later rows may be written as they come. `room` is a terminal's width. */
export function layoutOf(
  format: TableFormat,
  heading: Captioned,
  firstRows: readonly Row[],
  room = 80,
): Layout {
  return FORMATS[format](heading, firstRows, room);
}

/** A whole table as text. Whatever its cells hold stays text in every format. */
export function formatTable(table: Table & Captioned, format: TableFormat, room?: number): string {
  const { head, row, foot } = layoutOf(format, table, table.rows, room);
  return head + table.rows.map(row).join('') + foot;
}

/** A table with its caption: above it, or in CSV beneath, since the first row there must name the columns. */
export function formatCaptioned(
  table: Table,
  format: Exclude<TableFormat, 'terminal'>,
  caption: readonly string[],
): string {
  const [title = '', ...remarks] = caption;
  const text = formatTable({ ...table, title, remarks }, format);
  if (format !== 'csv') return text;
  return `${text}\n${caption.map((line) => `${csvFormatRow([csvText(line)])}\n`).join('')}`;
}

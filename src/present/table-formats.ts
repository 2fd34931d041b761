import { csvFormatRow } from 'd3-dsv';
import type { Cell } from '../questions/nested/figures.ts';
import type { Heading, Table } from '../questions/table/shape.ts';
import { areNumbers, cellText, type Format, type Layout, type Row } from './table-layout.ts';
import { terminal } from './table-terminal.ts';

export { cellText };

export const TABLE_FORMATS = ['terminal', 'csv', 'markdown', 'mediawiki'] as const;
export type TableFormat = (typeof TABLE_FORMATS)[number];

const isNumeral = (text: string): boolean => /^[+-]?\d+(\.\d+)?%?$/.test(text);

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
export function formatTable(table: Table, format: TableFormat, room?: number): string {
  const { head, row, foot } = layoutOf(format, table, table.rows, room);
  return head + table.rows.map(row).join('') + foot;
}

/** A table with its caption: above it, or in CSV beneath, since the first row there must name the columns. */
export function formatCaptioned(
  table: Table,
  format: Exclude<TableFormat, 'terminal'>,
  caption: readonly string[],
): string {
  const text = formatTable({ ...table, title: caption.join(' ') }, format);
  if (format === 'markdown') return [...caption.map(markdownText), text].join('\n\n');
  if (format === 'csv')
    return `${text}\n${caption.map((line) => `${csvFormatRow([csvText(line)])}\n`).join('')}`;
  return text;
}

import type { Command } from 'commander';
import { find } from '../../base/names.ts';
import type { Cell, Heading, TableSink } from '../../present/answers.ts';
import { inWords } from '../../present/comparison.ts';
import { capitalized } from '../../present/figures.ts';
import { formatTable, layoutOf, TABLE_FORMATS, type TableFormat } from '../../present/table-formats.ts';
import { type Captioned, type Layout, readableCell } from '../../present/table-layout.ts';
import { panelsOf } from '../../present/table-terminal.ts';
import { WIDTH } from './layout.ts';
import { print } from './output.ts';
import { writeOut } from './stdout.ts';

const FORMATS = TABLE_FORMATS.map((name) => ({
  name,
  aliases: { terminal: ['text'], csv: [], markdown: ['md'], mediawiki: ['wiki'] }[name],
}));

export function addFormatFlag(command: Command): void {
  command.option('--format <name>', 'csv, markdown or mediawiki (default: terminal)');
}

export function formatFrom({ format = 'terminal' }: { readonly format?: string }): TableFormat {
  return find(FORMATS, format, { kind: 'format', path: '--format' }).name;
}

export const hasCaption = (format: TableFormat): boolean => format === 'markdown' || format === 'mediawiki';

const shellWord = (word: string): string =>
  /^[\w%+,./:=@-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

/** This run's command, with each flag in `settled` that it left to a default or to the environment. */
export function commandLine(settled: Readonly<Record<string, string | undefined>> = {}): string {
  const words = process.argv.slice(2);
  const added = Object.entries(settled).flatMap(([flag, value]) =>
    value === undefined || words.some((word) => word.split('=')[0] === flag) ? [] : [flag, value],
  );
  return ['spellwright', ...words, ...added].map(shellWord).join(' ');
}

/** Words that go with a table. Beside a format that is meant for pasting, they go to standard error. */
export function printBeside(format: TableFormat, lines: readonly string[]): void {
  if (lines.length === 0) return;
  if (format === 'terminal') print(lines);
  else process.stderr.write(`${lines.join('\n')}\n`);
}

/** Rows are held this long: a quick table is laid out whole, and a slow one is seen to move. */
const HOLD_MS = 500;
/** Columns bound for a file wait longer, so that a busy machine does not change their widths. */
const HOLD_FOR_FILE_MS = 5_000;
const MOST_HELD_CELLS = 100_000;
/** Keeps room for the figures of rows that are not yet known. */
const WIDE_FIGURE = '0.00012%';

/** Writes a table to standard output as its rows come. */
export class TableWriter implements TableSink {
  private readonly format: TableFormat;
  private readonly hasNamesAcross: boolean;
  private head: Captioned = { title: '', columns: [] };
  private rowNames: readonly Cell[] = [];
  private held: (readonly Cell[])[] = [];
  private heldSince = Date.now();
  private layout: Layout | undefined;

  /** `hasNamesAcross`: the columns are headed by names, which stay as written, and not by keys of an answer. */
  constructor(format: TableFormat, hasNamesAcross: boolean) {
    this.hasNamesAcross = hasNamesAcross;
    this.format = format;
  }

  heading({ title, columns, about }: Heading, rowNames: readonly Cell[] = []): void {
    this.head = {
      title: capitalized(inWords(title)),
      columns: columns.map((name, at) => (at > 0 && this.hasNamesAcross ? name : inWords(name))),
      about,
    };
    this.rowNames = rowNames;
  }

  row(figures: readonly Cell[], sampled: Parameters<TableSink['row']>[1] = []): void {
    // A spreadsheet needs the numbers as they are.
    const cells =
      this.format === 'csv'
        ? figures
        : figures.map((cell, at) => readableCell(cell, this.head.about?.[at], sampled[at]));
    const count = this.held.push(cells) * cells.length;
    // A caption comes first, and tells of every cell.
    if (hasCaption(this.format)) return;
    if (count < MOST_HELD_CELLS && Date.now() - this.heldSince < this.holdMs()) return;
    const widest = cells.map((cell, at) => (at > 0 && typeof figures[at] === 'number' ? WIDE_FIGURE : cell));
    this.flush(this.layout ? [] : [widest, ...this.rowNames.map((name) => [name])], false);
  }

  get title(): string {
    return this.head.title;
  }

  end(caption?: Pick<Captioned, 'remarks' | 'command'>): void {
    this.head = { ...this.head, ...caption };
    const { format, head, held } = this;
    if (this.layout || format !== 'terminal' || !process.stdout.isTTY) this.flush([], true);
    else {
      const panels = panelsOf({ ...head, rows: held }, room());
      write(panels.map((panel) => formatTable(panel, format, room())).join('\n'));
    }
  }

  private holdMs(): number {
    // With no names of rows to come, the table is already whole.
    if (this.rowNames.length === 0) return Infinity;
    return !this.layout && this.format === 'terminal' && !process.stdout.isTTY ? HOLD_FOR_FILE_MS : HOLD_MS;
  }

  private flush(toCome: readonly (readonly Cell[])[], isLast: boolean): void {
    const isFirst = !this.layout;
    this.layout ??= layoutOf(this.format, this.head, [...this.held, ...toCome], room());
    const { head, row, foot } = this.layout;
    write((isFirst ? head : '') + this.held.map(row).join('') + (isLast ? foot : ''));
    this.held = [];
    this.heldSince = Date.now();
  }
}

const room = (): number => process.stdout.columns || WIDTH;

function write(text: string): void {
  // The line of progress may be on the same screen.
  if (process.stdout.isTTY && process.stderr.isTTY) process.stderr.write('\r\u001b[K');
  writeOut(text);
}

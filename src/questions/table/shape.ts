import { checkLimit, LIMITS } from '../../base/limits.ts';
import type { Cell } from '../nested/figures.ts';

/** What a column holds, beyond what its heading says. */
export interface ColumnFacts {
  /** A `chance` is from 0 to 1, and a `percent` from 0 to 100. */
  readonly kind?: 'chance' | 'percent';
  /** What its numbers count, such as `hit points`. */
  readonly unit?: string;
  /** For a heading that is a bare value: what it is a value of, such as `hero level`. */
  readonly of?: string;
  /** The wiki's page for its heading. */
  readonly page?: string;
  /** The wiki's page for each name in its cells. */
  readonly pages?: Readonly<Record<string, string>>;
}

export interface Heading {
  readonly title: string;
  /** The first column names each row. */
  readonly columns: readonly string[];
  /** Column by column. */
  readonly about?: readonly ColumnFacts[];
}

export interface Table extends Heading {
  readonly rows: readonly (readonly Cell[])[];
}

/** How a cell's figure was sampled. */
export interface Sampled {
  readonly trials: number;
  /** Its standard error. A figure of a map has none. */
  readonly error?: number;
}

/** Takes a table as it is made: the heading once, then each row. A sweep waits for whatever it returns. */
export interface TableSink {
  /** `rowNames` are those that rows still being worked out may have. */
  heading(heading: Heading, rowNames?: readonly Cell[]): void | Promise<void>;
  /** `sampled` goes cell by cell, with gaps for those that are exact. */
  row(cells: readonly Cell[], sampled?: readonly (Sampled | undefined)[]): void | Promise<void>;
}

/** What a table says of its figures, if any was sampled. */
export interface Sampling {
  readonly method?: 'exact' | 'sampled';
  /** Those of the first sampled cell. */
  readonly trials?: number;
  readonly seed?: number;
  /** For each figure shown, the largest among its cells. */
  readonly standardErrors?: Readonly<Record<string, number>>;
}

/** About what fits in the memory of one number. */
const CHARACTERS_IN_A_CELL = 10;

/** Counts the cells that are kept in memory, a long text as several, and refuses too many. */
export class Held {
  private cells = 0;

  add<C extends readonly Cell[]>(cells: C): C {
    for (const cell of cells) {
      this.cells += typeof cell === 'string' ? Math.ceil(cell.length / CHARACTERS_IN_A_CELL) : 1;
    }
    checkLimit(this.cells, LIMITS.sweepCells, 'cells, with a long text counted as several', 'show');
    return cells;
  }
}

export async function pour({ rows, ...heading }: Table, sink: TableSink): Promise<void> {
  await sink.heading(heading);
  for (const row of rows) await sink.row(row);
}

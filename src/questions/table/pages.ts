import type { Named } from '../../base/names.ts';
import type { Ruleset } from '../../base/ruleset.ts';
import { type Cell, partOf } from '../nested/figures.ts';
import type { ColumnFacts } from './shape.ts';

// Which page of a wiki each name in a table leads to.

/** The tables of a ruleset in which an item may be found. */
export const ITEMS = ['armor', 'artifacts', 'items'];

/** A hero's spell is told of on its book's page: the pages "light" and "sleep" are about other things. */
const pageOf = (record: Named): string =>
  'readTurns' in record ? `spellbook of ${record.name}` : record.name;

/** The pages of some records, by name in lower case. */
export class Pages {
  private readonly byName: ReadonlyMap<string, string>;

  constructor(records: readonly Named[]) {
    this.byName = new Map(records.map((record) => [record.name.toLowerCase(), pageOf(record)]));
  }

  static inTables(ruleset: Ruleset, tables: readonly string[]): Pages {
    return new Pages(tables.flatMap((name) => (partOf(ruleset.tables, name) as Named[] | undefined) ?? []));
  }

  ofHeading(heading: string): ColumnFacts {
    const page = this.byName.get(heading.toLowerCase());
    return page === undefined ? {} : { page };
  }

  /** For cells that are each one name. */
  ofCells(cells: readonly Cell[]): ColumnFacts {
    const pages = cells.flatMap((cell) => {
      const page = typeof cell === 'string' && this.byName.get(cell.toLowerCase());
      return page ? [[cell, page] as const] : [];
    });
    return pages.length === 0 ? {} : { pages: Object.fromEntries(pages) };
  }

  /** For cells that may list several. */
  withinCells(cells: readonly Cell[]): ColumnFacts {
    const text = cells.join('\n');
    return this.ofCells([...this.byName.keys()].filter((name) => text.includes(name)));
  }
}

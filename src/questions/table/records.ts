import { isFields } from '../../base/fields.ts';
import { find, type Named } from '../../base/names.ts';
import { Refusal } from '../../base/refusal.ts';
import { namedTables, type Ruleset } from '../../base/ruleset.ts';
import { listed } from '../../base/text.ts';
import { type Cell, cellOf, partOf } from '../nested/figures.ts';
import type { Axis } from './axis.ts';
import { Pages } from './pages.ts';
import type { Table } from './shape.ts';

// A ruleset's own records as a table: a row for each, and a column for each field.

type Path = readonly string[];

/** A field with more parts than this, such as a map of spells, stays in one cell. */
const MOST_PARTS = 12;

const keysOf = (values: readonly unknown[]): string[] => [
  ...new Set(values.flatMap((value) => (isFields(value) ? Object.keys(value) : []))),
];

const valueAt = (record: Named, path: Path): unknown => path.reduce<unknown>(partOf, record);

/** The columns of a field: its own, or one for each of its parts. */
function partsOf(records: readonly Named[], path: Path): Path[] {
  const values = records.map((record) => valueAt(record, path) ?? {});
  const keys = values.every(isFields) ? keysOf(values) : [];
  if (keys.length === 0 || keys.length > MOST_PARTS) return [path];
  return keys.flatMap((key) => partsOf(records, [...path, key]));
}

/** `label` heads the names. Without `show`, every field is shown. */
export function tableOfRecords(
  title: string,
  label: string,
  records: readonly Named[],
  show?: readonly Path[],
): Table {
  const fields = show ?? keysOf(records).flatMap((key) => (key === 'name' ? [] : [[key]]));
  const paths = fields.flatMap((path) => partsOf(records, path));
  const heading = (path: Path): string =>
    path.slice(fields.length === 1 && path.length > 1 ? 1 : 0).join(' ');
  const row = (record: Named): Cell[] => [record.name, ...paths.map((path) => cellOf(valueAt(record, path)))];
  return {
    title,
    columns: [label, ...paths.map(heading)],
    about: [new Pages(records).ofCells(records.map(({ name }) => name)), ...paths.map(() => ({}))],
    rows: records.map(row),
  };
}

/** The fields in `show` of the records that an axis names. */
export function sweepRecords(
  ruleset: Ruleset,
  { table = '', label, values }: Axis,
  show: readonly string[] = [],
): Table {
  const all = namedTables(ruleset).get(table);
  if (!all) throw new Refusal('unsupported', `${ruleset.id} has no table of ${table}`, 'rows');
  const records = values.map((value) =>
    find(all, String(value), { kind: label, path: 'rows', rules: ruleset.id }),
  );
  const pathOf = (text: string): Path => {
    const path: string[] = [];
    for (const step of text.split('.'))
      path.push(
        find(keysOf(all.map((record) => valueAt(record, path))), step, { kind: 'field', path: 'show' }),
      );
    return path;
  };
  if (show.length === 0) return tableOfRecords(table, label, records);
  const paths = show.map(pathOf);
  return tableOfRecords(`${listed(paths.map((path) => path.join(' ')))} by ${label}`, label, records, paths);
}

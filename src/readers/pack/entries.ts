import * as v from 'valibot';
import { isFields } from '../../base/fields.ts';
import { lookUp, type Named } from '../../base/names.ts';
import { entriesOf, Given } from '../../base/pack/groups.ts';
import { itemsOf } from '../../base/pack/lists.ts';
import type { Place, Row, Scope } from '../../base/pack/place.ts';
import type { RecordTable } from '../../base/pack/table.ts';
import { text, truth } from '../../base/pack/values.ts';
import { spellingOf } from '../../base/spelling.ts';
import { quote } from '../../base/text.ts';

/** One record as a pack writes it, and which of the table's it means. */
export interface Entry {
  readonly given: Given;
  readonly name: string;
  /** The value of the table's `twinKey`, if that is given. */
  readonly twin: unknown;
  /** Every record that has the name. */
  readonly namesakes: readonly Row[];
  /** The records that it changes; none if it is new. */
  readonly targets: readonly Row[];
  readonly removes: boolean;
}

function commonEntries({ removable }: RecordTable): v.ObjectEntries {
  const removal: v.ObjectEntries = removable ? { remove: v.optional(truth.schema) } : {};
  return { name: text.schema, extends: v.optional(text.schema), ...removal };
}

export function recordSchema(table: RecordTable): v.GenericSchema {
  return v.strictObject({ ...commonEntries(table), ...entriesOf(table.fields) });
}

function entryOf(given: Given, table: RecordTable, rows: readonly Row[], scope: Scope): Entry | undefined {
  if (given.lacking(['name']).length > 0) return given.place.fault('missing', 'needs a name');
  const typed = given.read('name', text, scope);
  if (typed === undefined) return undefined;
  const known = lookUp(rows, typed);
  // A copy may be called by what would otherwise be a plural or another name of an old record.
  const isKnown = known && (!given.has('extends') || spellingOf(known.name) === spellingOf(typed));
  const name = isKnown ? known.name : given.read('name', table.name ?? text, scope);
  if (name === undefined) return undefined;

  const namesakes = rows.filter((row) => row.name === name);
  const { twinKey = '', fields } = table;
  const twinShape = fields[twinKey];
  const twin = twinShape && given.read(twinKey, twinShape, scope);
  const targets = namesakes.filter((row) => twin === undefined || row[twinKey] === twin);
  return { given, name, twin, namesakes, targets, removes: given.read('remove', truth, scope) === true };
}

/** The entries that a pack lists for a table, less those whose names are at fault. */
export function entriesIn(
  value: unknown,
  place: Place,
  table: RecordTable,
  rows: readonly Row[],
  scope: Scope,
): Entry[] {
  if (isFields(value)) place.fault('bad-value', "must be a list: begin each record with '- name:'");
  if (value === null || isFields(value)) return [];
  const keys = Object.keys({ ...commonEntries(table), ...table.fields });
  const entries: Entry[] = [];
  const earlier = new Map<string, Entry[]>();
  for (const [item, at] of itemsOf(value, place)) {
    const given = Given.of(item, keys, at);
    const entry = given && entryOf(given, table, rows, scope);
    if (!entry) continue;
    const alike = earlier.get(spellingOf(entry.name)) ?? [];
    if (alike.some(({ twin }) => twin === undefined || entry.twin === undefined || twin === entry.twin)) {
      given.placeOf('name').fault('bad-value', `repeats ${quote(entry.name)}; put its changes together`);
      continue;
    }
    earlier.set(spellingOf(entry.name), [...alike, entry]);
    entries.push(entry);
  }
  return entries;
}

/** The names that a table has after its entries are applied. */
export function namesAfter(rows: readonly Row[], entries: readonly Entry[]): Named[] {
  const removed = new Set(entries.flatMap(({ removes, targets }) => (removes ? targets : [])));
  const added = entries.filter(({ removes, targets }) => !removes && targets.length === 0);
  return [...rows.filter((row) => !removed.has(row)), ...added.map(({ name }) => ({ name }))];
}

import type { Fields } from '../../base/fields.ts';
import type { Named } from '../../base/names.ts';
import { Given } from '../../base/pack/groups.ts';
import { Place, type Row, type Scope } from '../../base/pack/place.ts';
import type { GameTables } from '../../base/pack/table.ts';
import type { Ruleset } from '../../base/ruleset.ts';
import { quote } from '../../base/text.ts';
import { type Entry, entriesIn, namesAfter } from './entries.ts';
import { HEAD_KEYS } from './head.ts';
import { withInherited } from './inherited.ts';
import { changedRecords } from './records.ts';

/** What a pack does to one record, or to a table that has no named records. */
export interface Change {
  readonly table: string;
  readonly name?: string;
  readonly change: 'new' | 'changed' | 'removed';
}

const rowsOf = ({ tables }: Ruleset, table: string): readonly Row[] =>
  ((tables as Fields)[table] ?? []) as readonly Row[];

/** The tables of `base` as a pack changes them. They are of no use if any fault is reported. */
export function applyPack(
  pack: unknown,
  place: Place,
  base: Ruleset,
  builtIn: Ruleset,
  { records, plain = {}, lacks = {}, follow }: GameTables,
): { readonly tables: object; readonly changes: readonly Change[] } {
  const given = Given.of(
    pack,
    [...HEAD_KEYS, ...Object.keys({ ...records, ...plain, ...lacks })],
    place,
  ) as Given;
  for (const [name, advice] of Object.entries(lacks))
    if (given.has(name)) given.placeOf(name).fault('unsupported', `is not a table of ${base.id}: ${advice}`);
  const names = new Map<string, readonly Named[]>();
  const scope: Scope = {
    rules: base.id,
    builtIn: (table) => rowsOf(builtIn, table),
    names: (table) => names.get(table) ?? rowsOf(base, table),
  };

  // Names come first, so that a record may speak of one that stands later in the pack.
  const entries = new Map<string, readonly Entry[]>();
  for (const [name, table] of Object.entries(records).filter(([key]) => given.has(key))) {
    const rows = rowsOf(base, name);
    if (scope.builtIn(name).length === 0)
      given.placeOf(name).fault('unsupported', `is not a table of ${base.id}`);
    else entries.set(name, entriesIn(given.value(name), given.placeOf(name), table, rows, scope));
    names.set(name, namesAfter(rows, entries.get(name) ?? []));
  }

  const tables: Record<string, unknown> = given.over(base.tables as Fields, plain, scope);
  for (const [name, table] of Object.entries(records).filter(([key]) => entries.has(key))) {
    const here = given.placeOf(name);
    const made = here.ifSound(() =>
      changedRecords(name, table, rowsOf(base, name), entries.get(name) ?? [], scope),
    );
    if (made) tables[name] = table.settle?.(made as never, here, scope) ?? made;
  }
  for (const [name, { namedFor = '', twinKey }] of Object.entries(records)) {
    const [owners, rows] = [entries.get(namedFor), tables[name] as readonly Row[] | undefined];
    if (owners && rows) tables[name] = withInherited(rows, owners, scope.names(namedFor), twinKey);
  }
  checkRemovals(entries, records, { ...base, tables }, scope);
  const changes = [...entries].flatMap(([table, list]) => list.map((entry) => changeOf(table, entry)));
  for (const table of Object.keys(plain)) if (given.has(table)) changes.push({ table, change: 'changed' });
  return { tables: { ...tables, ...follow?.(tables as never) }, changes };
}

function changeOf(table: string, { name, removes, targets }: Entry): Change {
  return { table, name, change: removes ? 'removed' : targets.length > 0 ? 'changed' : 'new' };
}

/** Reads every record again, to find those that still speak of one that is removed. */
function checkRemovals(
  entries: ReadonlyMap<string, readonly Entry[]>,
  records: GameTables['records'],
  ruleset: Ruleset,
  scope: Scope,
): void {
  const removals = [...entries.values()]
    .flat()
    .filter(({ removes, targets }) => removes && targets.length > 0);
  if (removals.length === 0) return;
  for (const [name, { kind, fields }] of Object.entries(records)) {
    for (const row of rowsOf(ruleset, name)) {
      for (const [key, shape] of Object.entries(fields)) {
        const written = JSON.stringify(row[key]) ?? '';
        const removal = removals.find((one) => written.includes(JSON.stringify(one.name)));
        if (!removal || removal.given.place.hasGivenUp) continue;
        const trial = new Place();
        shape.read(row[key], trial, scope);
        if (!trial.faults.some(({ code }) => code === 'unknown-name')) continue;
        const user = `the ${kind} ${quote(row.name)} has it in ${key}, so change that too`;
        removal.given.place.refuse({
          code: 'impossible',
          message: `${quote(removal.name)} is still in use: ${user}`,
        });
      }
    }
  }
}

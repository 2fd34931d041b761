import { LIMITS } from '../../base/limits.ts';
import { lookUp, unknownName } from '../../base/names.ts';
import { missingFrom, type Shapes } from '../../base/pack/groups.ts';
import type { Row, Scope } from '../../base/pack/place.ts';
import type { Draft, RecordTable } from '../../base/pack/table.ts';
import { optional, type Shape, text } from '../../base/pack/values.ts';
import { nearMisses } from '../../base/spelling.ts';
import { listed, quote } from '../../base/text.ts';
import { afterClaims } from './claims.ts';
import type { Entry } from './entries.ts';

/** These identify a record, so a copy does not take them. */
const OWN_NAMES = ['aliases', 'maleName', 'femaleName', 'appearances', 'shuffled'];

/** A table's fields as one ruleset has them. */
function fieldsIn({ fields }: RecordTable, builtIn: readonly Row[]): Shapes {
  const settled = (key: string, shape: Shape): Shape => {
    if (shape.presence !== 'versioned') return shape;
    if (builtIn.every((row) => key in row)) return { ...shape, presence: undefined };
    if (builtIn.some((row) => key in row)) return optional(shape);
    const read: Shape['read'] = (_, place, { rules }) =>
      place.fault('unsupported', `does nothing in ${rules}; take it out`);
    return optional({ ...shape, read });
  };
  return Object.fromEntries(Object.entries(fields).map(([key, shape]) => [key, settled(key, shape)]));
}

/** Makes the records that a pack's entries describe, each after the one that it extends. */
class Maker {
  private readonly table: RecordTable;
  private readonly rows: readonly Row[];
  private readonly entries: readonly Entry[];
  private readonly scope: Scope;
  private readonly fields: Shapes;
  private readonly made = new Map<Entry, readonly Row[]>();
  /** The entries that are waiting for the one that they extend. */
  private readonly waiting: Entry[] = [];

  constructor(
    name: string,
    table: RecordTable,
    rows: readonly Row[],
    entries: readonly Entry[],
    scope: Scope,
  ) {
    [this.table, this.rows, this.entries, this.scope] = [table, rows, entries, scope];
    this.fields = fieldsIn(table, scope.builtIn(name));
  }

  /** One record for each that the entry changes, or one that is new. None after a fault that leaves no record. */
  recordsOf(entry: Entry): readonly Row[] {
    if (!this.made.has(entry)) {
      this.waiting.push(entry);
      this.made.set(entry, this.make(entry));
      this.waiting.pop();
    }
    return this.made.get(entry) as readonly Row[];
  }

  private make(entry: Entry): Row[] {
    const { given, name, namesakes, targets, removes } = entry;
    if (targets.length === 0 && (removes || this.table.closed)) this.noSuch(name, entry, 'name');
    if (removes || (targets.length === 0 && this.table.closed)) return [];
    const parent = given.has('extends') ? this.parentOf(entry) : undefined;
    if (given.has('extends') && !parent) return [];
    const records: Row[] = [];
    for (const old of targets.length > 0 ? targets : [namesakes[0]]) {
      const before = given.place.faults.length;
      records.push(this.recordOf(entry, parent ? this.copyOf(parent, old) : old));
      // A namesake would only have the same faults.
      if (given.place.faults.length > before) break;
    }
    return records;
  }

  private parentOf(entry: Entry): Row | undefined {
    const place = entry.given.placeOf('extends');
    const typed = entry.given.read('extends', text, this.scope);
    if (typed === undefined) return undefined;
    const [old, fresh] = [lookUp(this.rows, typed), lookUp(this.entries, typed)];
    const isOld = old && !(fresh?.targets.length === 0 && fresh.name.toLowerCase() === typed.toLowerCase());
    const source = isOld
      ? this.entries.find(({ targets, removes }) => !removes && targets.includes(old))
      : fresh;
    if (!source) return old ?? this.noSuch(typed, entry, 'extends');
    if (source === entry && old) return old;
    if (this.waiting.includes(source)) {
      const names = [...this.waiting.slice(this.waiting.indexOf(source)), source].map(({ name }) =>
        quote(name),
      );
      return place.fault('impossible', `goes round in a circle: ${names.join(' extends ')}`);
    }
    if (this.waiting.length < LIMITS.nesting) return this.recordsOf(source)[0];
    return place.fault(
      'over-limit',
      `is past the limit of ${LIMITS.nesting} records, each extending the next`,
    );
  }

  private noSuch(name: string, { given }: Entry, key: string): undefined {
    if (given.place.hasGivenUp) return undefined;
    const names = [...this.rows, ...(key === 'extends' ? this.entries : [])].map((one) => one.name);
    const search = { kind: this.table.kind, path: '', rules: this.scope.rules };
    return given.placeOf(key).refuse(unknownName(name, names, search));
  }

  private copyOf(parent: Row, old: Row | undefined): Draft {
    const copy = { ...(this.table.copy?.(parent) ?? parent) };
    for (const key of [...OWN_NAMES, ...(old && this.table.twinKey ? [this.table.twinKey] : [])]) {
      if (old && key in old) copy[key] = old[key];
      else delete copy[key];
    }
    return copy;
  }

  private recordOf(entry: Entry, old: Draft | undefined): Row {
    const { given, name } = entry;
    const before = given.place.faults.length;
    const record: Draft = Object.assign({ name }, given.over(old, this.fields, this.scope), { name });
    this.table.derive?.(record, given, this.scope);
    const waived = this.table.waives?.(record, this.scope, given) ?? [];
    const missing = missingFrom(record, this.fields, given).filter((key) => !waived.includes(key));
    if (missing.length > 0 && !given.place.hasGivenUp) this.incomplete(entry, missing, old === undefined);
    if (given.place.faults.length === before && !given.place.hasGivenUp)
      this.table.check?.(record as never, given, this.scope);
    return record as Row;
  }

  /** A new record that lacks fields is often a change whose name is misspelt. */
  private incomplete({ given, name }: Entry, missing: readonly string[], isNew: boolean): undefined {
    if (!isNew) return given.place.fault('missing', `needs ${listed(missing)}`);
    const near = nearMisses(
      name,
      this.rows.map((row) => row.name),
    );
    const hint = near.length > 0 ? `; or did you mean to change ${listed(near.map(quote), 'or')}?` : '';
    const needs = `needs ${listed(missing)}, or else 'extends' and one to copy`;
    return given.place.refuse({
      code: 'missing',
      message: `the new ${this.table.kind} ${quote(name)} ${needs}${hint}`,
    });
  }
}

/** A table with a pack's entries applied. Old records keep their order, and new ones follow. */
export function changedRecords(
  name: string,
  table: RecordTable,
  rows: readonly Row[],
  entries: readonly Entry[],
  scope: Scope,
): Row[] {
  const maker = new Maker(name, table, rows, entries, scope);
  const replaced = new Map<Row, Row | undefined>();
  const added: Row[] = [];
  const claimants = new Map<Row, Entry>();
  for (const entry of entries) {
    const records = maker.recordsOf(entry);
    for (const [at, target] of entry.targets.entries()) replaced.set(target, records[at]);
    if (entry.targets.length === 0) added.push(...records);
    if (entry.given.has(table.claims ?? '')) for (const record of records) claimants.set(record, entry);
  }
  const kept = rows.flatMap((row) => (replaced.has(row) ? (replaced.get(row) ?? []) : row));
  return afterClaims([...kept, ...added], claimants, table);
}

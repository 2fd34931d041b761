import { isFields } from '../../base/fields.ts';
import { lookUp, type Named } from '../../base/names.ts';
import type { Notes } from '../../base/notes.ts';
import { namedTables, type Ruleset } from '../../base/ruleset.ts';
import { listed } from '../../base/text.ts';
import type { RecordViews } from '../../games/manifest.ts';
import { manifestOf } from '../catalog.ts';
import { type Cell, cellOf, partOf } from '../nested/figures.ts';
import type { ComparedRow } from './rows.ts';

/** These serve only to recognise a name, and change no rule. */
const NAMING_FIELDS = ['aliases', 'appearances', 'shuffled', 'maleName', 'femaleName'];

const areAlike = (values: readonly unknown[]): boolean =>
  new Set(values.map((value) => JSON.stringify(value ?? null))).size === 1;
const isWords = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((item) => typeof item === 'string');
const isSet = (value: unknown): value is string[] => isWords(value) && new Set(value).size === value.length;
const row = (path: readonly string[], values: readonly Cell[]): ComparedRow => ({
  path,
  values,
  differs: true,
});

/** The number of the first entry of the list at a path. */
type Numbering = (path: readonly string[]) => number;

/** The fields at which values differ. Of lists of words, only the words that are not in all are shown. */
function differences(
  path: readonly string[],
  values: readonly unknown[],
  has: readonly boolean[],
  firstOf: Numbering,
): ComparedRow[] {
  const given = values.filter((_, at) => has[at]);
  if (areAlike(given)) return [];
  const under = (keys: Iterable<string>, first?: number): ComparedRow[] =>
    [...keys].flatMap((key, at) =>
      differences(
        [...path, first === undefined ? key : String(first + at)],
        values.map((value) => partOf(value, key)),
        has,
        firstOf,
      ),
    );
  if (given.every(isFields)) {
    return under(new Set(given.flatMap(Object.keys).filter((key) => !NAMING_FIELDS.includes(key))));
  }
  if (given.every(isSet) && (path.at(-1) === 'flags' || path.at(-1) === 'properties')) {
    const isShared = (word: string): boolean => given.every((words) => words.includes(word));
    const own = values.map((words) => (isWords(words) ? words.filter((word) => !isShared(word)) : undefined));
    return own.some((words) => words?.length) ? [row(path, own.map(cellOf))] : [];
  }
  const lengths = given.map((value) => (Array.isArray(value) ? value.length : 0));
  const [length = 0] = lengths;
  if (length > 4 && areAlike(lengths))
    return under(
      Array.from({ length }, (_, at) => String(at + 1)),
      firstOf(path),
    );
  return [row(path, values.map(cellOf))];
}

/** Records side by side. One that a version has renamed is matched by its other names. */
function matched(tables: readonly (readonly Named[] | undefined)[]): Map<string, (Named | undefined)[]> {
  const lines = new Map<string, (Named | undefined)[]>();
  for (const [side, table = []] of tables.entries()) {
    const names = new Set(table.map(({ name }) => name));
    const renamed = new Map<Named | undefined, string>();
    for (const name of lines.keys()) if (!names.has(name)) renamed.set(lookUp(table, name), name);
    for (const record of table) {
      const first = lines.has(record.name) ? record.name : (renamed.get(record) ?? record.name);
      let key = first;
      // A were-creature has two records of one name.
      for (let twin = 2; lines.get(key)?.[side]; twin++) key = `${first} (${twin})`;
      lines.set(key, (lines.get(key) ?? tables.map(() => undefined)).with(side, record));
    }
  }
  return lines;
}

function recordRows(
  name: string,
  tables: readonly (readonly Named[] | undefined)[],
  firstOf: Numbering,
): ComparedRow[] {
  return [...matched(tables)].flatMap(([key, records]) => {
    const has = records.map((record) => record !== undefined);
    const presence = tables.map((table, at): Cell => (table ? (has[at] ? 'present' : 'absent') : null));
    return [
      ...(presence.includes('absent') ? [row([name, key], presence)] : []),
      ...differences([name, key], records, has, firstOf),
    ];
  });
}

export const tableNames = (rulesets: readonly Ruleset[]): string[] => [
  ...new Set(rulesets.flatMap(({ tables }) => Object.keys(tables))),
];

/** What differs between the rulesets in the tables named. */
export function tableRows(
  rulesets: readonly Ruleset[],
  names: readonly string[],
  firstOf: Numbering,
  views: RecordViews = {},
): ComparedRow[] {
  const named = rulesets.map(namedTables);
  return names.flatMap((name) => {
    const tables = rulesets.map((ruleset) => partOf(ruleset.tables, name));
    const has = tables.map((table) => table !== undefined);
    const lists = named.map((byName) =>
      byName.get(name)?.map((record) => views[name]?.(record as never) ?? record),
    );
    const presence = has.map((isThere) => (isThere ? 'present' : 'absent'));
    return [
      ...(has.includes(false) ? [row([name], presence)] : []),
      ...(lists.some(Boolean) ? recordRows(name, lists, firstOf) : differences([name], tables, has, firstOf)),
    ];
  });
}

/** Beside a pack, entries have the numbers that its author writes. Otherwise they count from 1. */
export async function numberingFor(rulesets: readonly Ruleset[]): Promise<Numbering> {
  const packed = rulesets.find(({ pack }) => pack !== undefined);
  if (!packed) return () => 1;
  const { plain = {} } = await manifestOf(packed).packTables();
  return ([table = '', ...inner]) => (inner.length === 0 ? plain[table]?.first : undefined) ?? 0;
}

/** Between versions of one game. A pack is set against its base in the fields that it is written in. */
export async function viewsFor([first, ...others]: readonly Ruleset[]): Promise<RecordViews | undefined> {
  if (!first || others.some(({ game }) => game !== first.game)) return undefined;
  return others.some(({ id }) => id !== first.id) ? manifestOf(first).comparedAs?.() : undefined;
}

export function noteRules(rulesets: readonly Ruleset[], notes: Notes): void {
  const ids = [...new Set(rulesets.map(({ id }) => id))];
  if (ids.length === 1) return;
  notes.leaveOut(`formulas that differ between ${listed(ids)}: compare a question to see those`);
}

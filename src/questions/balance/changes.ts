import { namedTables, type Ruleset } from '../../base/ruleset.ts';
import type { Change } from '../../readers/pack/apply.ts';
import { tableNames, tableRows } from '../compare/tables.ts';

/** What differs in the end, so a value that a pack restates is no change, and a spell that loses its slot is one. */
export function changesBetween(base: Ruleset, packed: Ruleset): Change[] {
  const both = [base, packed];
  const named = both.map(namedTables);
  const changes = new Map<string, Change>();
  for (const { path, values } of tableRows(both, tableNames(both), () => 0)) {
    const [table = '', key] = path;
    const records = named.flatMap((tables) => tables.get(table) ?? []);
    const isNamesake = key !== undefined && !records.some(({ name }) => name === key);
    const name = records.length === 0 ? undefined : isNamesake ? key.replace(/ \(\d+\)$/, '') : key;
    const lacking = name !== undefined && path.length === 2 ? values.indexOf('absent') : -1;
    const change = (['new', 'removed'] as const)[lacking] ?? 'changed';
    changes.set(JSON.stringify([table, name, change]), {
      table,
      ...(name !== undefined && { name }),
      change,
    });
  }
  return [...changes.values()];
}

/** The names of the records of these tables that are new, changed or gone. */
export function namesIn(changes: readonly Change[], tables: readonly string[]): Set<string> {
  return new Set(changes.flatMap(({ table, name }) => (tables.includes(table) ? (name ?? []) : [])));
}

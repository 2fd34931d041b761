import { listed } from '../base/text.ts';
import type { Change } from '../index.ts';

const VERBS = { new: 'adds', changed: 'changes', removed: 'removes' } as const;

/** Each table that a pack touches, under the key that its author wrote, with "adds frost dart; changes sleep". */
export function changesInWords(changes: readonly Change[]): [table: string, words: string][] {
  return [...new Set(changes.map(({ table }) => table))].map((table) => {
    const own = changes.filter((one) => one.table === table);
    const clauses = Object.entries(VERBS).flatMap(([kind, verb]) => {
      const names = own.flatMap(({ change, name = 'entries' }) => (change === kind ? name : []));
      return names.length === 0 ? [] : `${verb} ${listed(names)}`;
    });
    return [table, clauses.join('; ')];
  });
}

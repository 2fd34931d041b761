import * as v from 'valibot';
import { find } from '../../base/names.ts';
import { namedTables, type Ruleset } from '../../base/ruleset.ts';
import { name } from '../../base/schema.ts';
import { type Question, queryOf } from '../question.ts';

const schema = queryOf({ table: v.optional(name) });

export interface ListFigures {
  /** The tables that this ruleset has. */
  readonly tables: readonly string[];
  /** The records of the table asked for; none if none was. */
  readonly records: readonly { readonly name: string; readonly [field: string]: unknown }[];
}

/** A ruleset's tables. */
export const question: Question<typeof schema, Ruleset, ListFigures> = {
  schema,
  figures: { count: 'records' },
  answer({ table }, ruleset) {
    const byName = namedTables(ruleset);
    const tables = [...byName.keys()];
    if (table === undefined) return { tables, records: [] };
    const records = byName.get(find(tables, table, { kind: 'table', path: 'table', rules: ruleset.id }));
    // A copy, so that no caller can change the rules for the next.
    return { tables, records: JSON.parse(JSON.stringify(records)) };
  },
};

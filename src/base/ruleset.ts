import type { Fields } from './fields.ts';
import type { Named } from './names.ts';
import { extended } from './shapes.ts';

export type Game = 'nethack' | 'fiqhack' | 'dnethack' | 'tome';

/** A version of a game: its tables, and the few rules that it changes. Each game adds its own fields. */
export interface Ruleset {
  /** The built-in ruleset that this is, or that a pack made it from. */
  readonly id: string;
  readonly game: Game;
  /** For a variant: the game whose embedded functions take it too. */
  readonly variantOf?: Game;
  /** The name of the pack that changed it, if one did. */
  readonly pack?: string;
  /** Plain data. Each list of named records in here can be listed, compared and changed by a pack. */
  readonly tables: object;
}

/** The lists of named records among a ruleset's tables. */
export function namedTables(ruleset: Ruleset): Map<string, readonly Named[]> {
  const isNamed = (table: unknown): boolean => Array.isArray(table) && typeof table[0]?.name === 'string';
  return new Map(Object.entries(ruleset.tables).filter(([, table]) => isNamed(table)));
}

/** A table that is made only when first read: most questions need no monsters. */
export function once<T>(make: () => readonly T[]): () => readonly T[] {
  let table: readonly T[] | undefined;
  return () => (table ??= make());
}

/**
 * One line of a `.changes.json`. It removes a record; or changes some of its fields and drops others; or is a new
 * record, which stands after another (null: first). The second record of one name is called `name#2`.
 */
type Change = {
  remove?: string;
  change?: string;
  drop?: readonly string[];
  after?: string | null;
  name?: string;
};

/** A version's table, from that of the version that it extends. They share no record, so a cache by record is safe. */
export function changed<T extends Named>(table: readonly T[], changes: unknown): T[] {
  const records = new Map<string, Fields>();
  const keyFor = (name: unknown): string => (records.has(`${name}`) ? `${name}#2` : `${name}`);
  for (const record of table) records.set(keyFor(record.name), extended({}, record) as Fields);
  const order = [...records.keys()];
  for (const { remove, change, drop, after, ...fields } of changes as readonly Change[]) {
    const key = remove ?? change ?? after;
    if (key && !records.has(key)) throw new Error(`no record ${key} to change`);
    if (remove) {
      records.delete(remove);
      order.splice(order.indexOf(remove), 1);
    } else if (change) {
      const record: Record<string, unknown> = Object.assign(records.get(change) as Fields, fields);
      // Deleting a key would make the record slow to read, and so would keeping what `fromEntries` gives.
      const kept = drop && Object.entries(record).filter(([one]) => !drop.includes(one));
      if (kept) records.set(change, extended({}, Object.fromEntries(kept)));
    } else {
      const own = keyFor(fields.name);
      order.splice(after ? order.indexOf(after) + 1 : 0, 0, own);
      records.set(own, fields);
    }
  }
  return order.map((key) => records.get(key) as unknown as T);
}

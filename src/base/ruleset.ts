import type { Named } from './names.ts';

export type Game = 'nethack' | 'fiqhack' | 'dnethack' | 'tome';

/** A version of a game: its tables, and the few rules that it changes. Each game adds its own fields. */
export interface Ruleset {
  /** The built-in ruleset that this is, or that a pack made it from. */
  readonly id: string;
  readonly game: Game;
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

/** Tables with one more, which is parsed from its JSON only when first read: most questions need no monsters. */
export function withLazyTable<Tables extends object, Name extends keyof Tables>(
  tables: Record<Exclude<keyof Tables, Name>, unknown>,
  name: Name,
  json: string,
): Tables {
  const settle = (): unknown => {
    const value: unknown = JSON.parse(json);
    Object.defineProperty(tables, name, { value });
    return value;
  };
  return Object.defineProperty(tables, name, { get: settle, enumerable: true, configurable: true }) as Tables;
}

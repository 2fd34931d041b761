import { Refusal, refusalBecause } from './refusal.ts';
import { begunWith, initialOf, nearMisses, spellingOf, stemOf } from './spelling.ts';
import { POINTERS, SYNONYMS } from './synonyms.ts';
import { listed, quote } from './text.ts';

/** A record of a table, which users ask for by name. */
export interface Named {
  readonly name: string;
  readonly maleName?: string;
  readonly femaleName?: string;
  /** Other names: a list, or a map to them from who uses each. */
  readonly aliases?: readonly string[] | Readonly<Record<string, string>>;
}

/** How to word a refusal: "no <kind> 'x' in <rules>". */
export interface Search {
  readonly kind: string;
  readonly path: string;
  readonly rules?: string;
}

type Entry = Named | string;
type Index<T> = Map<string, T[]>;

/** One way to match. The first that finds anything decides, so an exact name wins. */
interface Tier {
  readonly namesOf: (entry: Entry) => readonly string[];
  readonly keyOf: (name: string) => string;
}

const nameOf = (entry: Entry): string => (typeof entry === 'string' ? entry : entry.name);

function allNamesOf(entry: Entry): string[] {
  if (typeof entry === 'string') return [entry];
  const names = [entry.name, entry.maleName, entry.femaleName, ...Object.values(entry.aliases ?? [])];
  return names.filter((name) => name !== undefined);
}

const ownName = (entry: Entry): string[] => [nameOf(entry)];

const TIERS: readonly Tier[] = [
  { namesOf: ownName, keyOf: (name) => name },
  { namesOf: ownName, keyOf: (name) => name.toLowerCase() },
  { namesOf: ownName, keyOf: spellingOf },
  { namesOf: allNamesOf, keyOf: spellingOf },
  { namesOf: allNamesOf, keyOf: stemOf },
];

/** The entries whose names have one initial, and their indexes: one a tier, built when first needed. */
interface Shelf<T> {
  readonly entries: T[];
  readonly indexes: Index<T>[];
}

/** A table by initials, so that a short run spells out few of its names; and the names lately looked up. */
interface Finder<T> {
  shelves?: Map<string, Shelf<T>>;
  readonly found: Map<string, readonly T[]>;
}

const finders = new WeakMap<readonly Entry[], Finder<Entry>>();
const MOST_REMEMBERED = 2_000;
/** The most names that a refusal offers. */
const MOST_LISTED = 15;
const MOST_SCANNED = 64;

function finderOf<T extends Entry>(table: readonly T[]): Finder<T> {
  if (!finders.has(table)) finders.set(table, { found: new Map() });
  return finders.get(table) as Finder<T>;
}

function shelvesOf<T extends Entry>(table: readonly T[]): Map<string, Shelf<T>> {
  const shelves = new Map<string, Shelf<T>>();
  for (const entry of table) {
    for (const initial of allNamesOf(entry).map(initialOf)) {
      if (!shelves.has(initial)) shelves.set(initial, { entries: [], indexes: [] });
      shelves.get(initial)?.entries.push(entry);
    }
  }
  return shelves;
}

function indexOf<T extends Entry>(entries: readonly T[], tier: Tier): Index<T> {
  const index: Index<T> = new Map();
  for (const entry of entries) {
    for (const key of tier.namesOf(entry).map(tier.keyOf)) {
      const others = index.get(key) ?? [];
      // Of two records with one name, such as a were-creature's, the first stands for both.
      const isNew = others.length < MOST_LISTED && !others.some((other) => nameOf(other) === nameOf(entry));
      if (isNew) index.set(key, [...others, entry]);
    }
  }
  return index;
}

function spelt<T extends Entry>(table: readonly T[], name: string): readonly T[] {
  const finder = finderOf(table);
  // The first few names are nearly always exact, and a scan for those costs less than shelving the table.
  if (finder.found.size < MOST_SCANNED) {
    const exact = table.find((entry) => nameOf(entry) === name);
    if (exact !== undefined) return [exact];
  }
  const shelf = (finder.shelves ??= shelvesOf(table)).get(initialOf(name));
  if (!shelf) return [];
  for (const [at, tier] of TIERS.entries()) {
    shelf.indexes[at] ??= indexOf(shelf.entries, tier);
    const entries = shelf.indexes[at].get(tier.keyOf(name));
    if (entries) return entries;
  }
  return [];
}

const SYNONYM_GROUPS = SYNONYMS.map((names) => ({ name: names[0] as string, aliases: names }));

function bySynonym<T extends Entry>(table: readonly T[], name: string): T[] {
  const names = spelt(SYNONYM_GROUPS, name).flatMap(({ aliases }) => aliases);
  return [...new Set(names.flatMap((other) => spelt(table, other)))];
}

function matches<T extends Entry>(table: readonly T[], name: string): readonly T[] {
  const { found } = finderOf(table);
  let entries = found.get(name);
  if (entries) return entries;
  entries = spelt(table, name);
  if (entries.length === 0) entries = bySynonym(table, name);
  if (found.size >= MOST_REMEMBERED) found.clear();
  found.set(name, entries);
  return entries;
}

/** The one entry that a name means, however it is spelt, or undefined. */
export function lookUp<T extends Entry>(table: readonly T[], name: string): T | undefined {
  const entries = matches(table, name);
  return entries.length === 1 ? entries[0] : undefined;
}

/** As `lookUp`, but refuses a name that means none, or several. The table must never change. */
export function find<T extends Entry>(table: readonly T[], name: string, search: Search): T {
  const entries = matches(table, name);
  if (entries.length === 1) return entries[0] as T;
  if (entries.length === 0) throw unknownName(name, table.map(nameOf), search);
  const choices = listed(entries.map(nameOf).map(quote), 'or');
  throw new Refusal('ambiguous-name', `the ${search.kind} ${quote(name)} could be ${choices}`, search.path);
}

export function unknownName(name: string, names: readonly string[], { kind, path, rules }: Search): Refusal {
  const pointer = kind === 'role' ? POINTERS.get(stemOf(name)) : undefined;
  const advice = pointer ? `; ${pointer}` : suggestion(name, names);
  return refusalBecause('unknown-name', { kind: 'unknown name', noun: kind, name, rules, advice }, path);
}

/** The end of a message about a wrong name: "; did you mean ...?", or the choices if they are few. */
export function suggestion(name: string, names: readonly string[]): string {
  const near = nearMisses(name, names);
  const more = near.length > 1 ? begunWith(name, names).length - near.length : 0;
  const others = more > 0 ? [`${more} more that begin so`] : [];
  if (near.length > 0) return `; did you mean ${listed([...near.map(quote), ...others], 'or')}?`;
  return names.length > 0 && names.length <= MOST_LISTED ? `; choose from ${listed(names)}` : '';
}

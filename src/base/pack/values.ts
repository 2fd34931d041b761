import * as v from 'valibot';
import { find, type Named } from '../names.ts';
import { Refusal } from '../refusal.ts';
import { mustBe, name, refusalOf, whole, yesOrNo } from '../schema.ts';
import { plain } from '../text.ts';
import type { Place, Row, Scope } from './place.ts';

/** What a field of a pack may hold. */
export interface Shape<T = unknown> {
  /** Its tidy form, for the published schema. `read` also takes quoted numbers and other spellings. */
  readonly schema: v.GenericSchema;
  /** The value that `given` makes of `old`, with each fault reported. */
  read(given: unknown, place: Place, scope: Scope, old?: unknown): T | undefined;
  /** A `versioned` field is needed where the ruleset's own records all have it, and refused where none does. */
  readonly presence?: 'optional' | 'versioned';
  /** What an optional field holds when it is left out. */
  readonly fallback?: unknown;
  /** For a list whose entries are changed by number: that of the first. */
  readonly first?: number;
}

export const optional = <T>(shape: Shape<T>, fallback?: T | null): Shape<T> => ({
  ...shape,
  presence: 'optional',
  fallback,
});

export const versioned = <T>(shape: Shape<T>): Shape<T> => ({ ...shape, presence: 'versioned' });

export function parsed<T>(schema: v.GenericSchema<unknown, T>, given: unknown, place: Place): T | undefined {
  const { success, output, issues } = v.safeParse(schema, given, { abortEarly: true });
  return success ? output : place.fault(refusalOf(issues[0], '').code, issues[0].message);
}

/** `tidy` turns what people also write into what the schema takes. */
function scalar<T>(schema: v.GenericSchema<unknown, T>, tidy: (given: unknown) => unknown): Shape<T> {
  return { schema, read: (given, place) => parsed(schema, tidy(given), place) };
}

export function number(least: number, most: number): Shape<number> {
  const isQuoted = (given: unknown): boolean => typeof given === 'string' && /^[+-]?\d+$/.test(given.trim());
  // Adding 0 turns -0 into 0.
  return scalar(whole(least, most), (given) =>
    isQuoted(given) || typeof given === 'number' ? Number(given) + 0 : given,
  );
}

const TRUTHS = new Map([
  ['true', true],
  ['yes', true],
  ['false', false],
  ['no', false],
]);

export const truth: Shape<boolean> = scalar(yesOrNo, (given) =>
  typeof given === 'string' ? (TRUTHS.get(given.trim().toLowerCase()) ?? given) : given,
);

const asText = (given: unknown): unknown => (typeof given === 'number' ? String(given) : given);

/** A name of the pack's own choosing. */
export const text: Shape<string> = {
  schema: name,
  read(given, place) {
    const words = parsed(name, asText(given), place)?.replace(/\s+/g, ' ').trim();
    if (words === '') return place.fault('missing', 'is empty');
    if (words === undefined || plain(words) === words) return words;
    return place.fault('bad-value', 'has a control character in it');
  },
};

const notOne = mustBe('one letter or sign');
export const symbol: Shape<string> = scalar(v.pipe(v.string(notOne), v.regex(/^[ -~]$/, notOne)), asText);

/** One of some names, in any spelling. `kind` is what they are the names of. */
export function nameAmong(kind: string, among: (scope: Scope) => readonly (Named | string)[]): Shape<string> {
  return {
    schema: name,
    read(given, place, scope) {
      const typed = text.read(given, place, scope);
      if (typed === undefined || place.hasGivenUp) return undefined;
      try {
        const found = find(among(scope), typed, { kind, path: place.path });
        return typeof found === 'string' ? found : found.name;
      } catch (error) {
        if (error instanceof Refusal) return place.refuse(error);
        throw error;
      }
    },
  };
}

export function word(kind: string, words: readonly string[]): Shape<string> {
  return { ...nameAmong(kind, () => words), schema: v.picklist(words) };
}

/** The name of a record of a table, which may be one that the pack adds. */
export function reference(kind: string, table: string): Shape<string> {
  return nameAmong(kind, (scope) => scope.names(table));
}

/** The name of a record that the game itself has. */
export function builtInName(kind: string, table: string): Shape<string> {
  return nameAmong(kind, (scope) => scope.builtIn(table));
}

/** A word that the game's own records use, and so that its rules know. */
export function wordInUse<R>(kind: string, table: string, wordsOf: (record: R) => unknown): Shape<string> {
  const known = new WeakMap<readonly Row[], string[]>();
  return nameAmong(kind, (scope) => {
    const rows = scope.builtIn(table);
    if (!known.has(rows)) {
      const words = new Set((rows as readonly R[]).flatMap(wordsOf));
      known.set(rows, [...words].filter((one) => typeof one === 'string').sort());
    }
    return known.get(rows) as string[];
  });
}

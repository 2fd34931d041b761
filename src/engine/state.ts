import * as v from 'valibot';
import { LIMITS } from '../base/limits.ts';
import { listOf, longText, mustBe, oneOf, whole, yesOrNo } from '../base/schema.ts';
import type { Actor, Timer } from './actor.ts';

// A game declares its state a field at a time. One with a default (`flag`, `count`, `maybe`, `orElse`) can be added
// without a migration: a save that lacks it opens with the default.

/** A schema that reads one field of a save. A plain schema serves for a value that is never changed in place. */
export interface Field<T> extends v.GenericSchema<unknown, T> {
  /** For a value that rules change in place, so that a fork needs its own. */
  copy?(value: T): T;
  /** What a save holds in its place. */
  store?(value: T): unknown;
}

/** Every field of `T`, so that the compiler refuses a declaration that lacks one. */
export type Declared<T> = { readonly [K in keyof T]-?: Field<T[K]> };

export type Part<T> = Field<T> & Required<Pick<Field<T>, 'copy' | 'store'>>;

export interface GameState<H = Actor, M = Actor> {
  readonly hero: Part<H>;
  readonly monster: Part<M>;
  /** What belongs to the fight and to no creature. Each fight starts with its defaults. */
  readonly level: Part<object>;
}

/** An object that rules may change in place. */
export function part<T extends object>(
  declared: Declared<T>,
  clone = (value: T): T => ({ ...value }),
): Part<T> {
  const fields = Object.entries<Field<unknown>>(declared) as [keyof T, Field<T[keyof T]>][];
  const through = (step: 'copy' | 'store'): ((value: T) => T) => {
    const nested = fields.filter(([, field]) => field[step]);
    return (value) => {
      const result = clone(value);
      for (const [key, field] of nested) {
        // To add a field that was absent would give the copy another shape, and make every later copy slow.
        if (value[key] !== undefined) result[key] = field[step]?.(value[key]) as T[keyof T];
      }
      return result;
    };
  };
  const schema = v.object(declared as v.ObjectEntries, (issue) =>
    issue.expected === 'Object' ? mustBe('an object')(issue) : 'is missing',
  );
  return { ...(schema as v.GenericSchema as Field<T>), copy: through('copy'), store: through('store') };
}

// V8 copies an object quickly only at a spread that has met few shapes, so the two large ones have a spread each.
export const heroPart = <T extends Actor>(declared: Declared<T>): Part<T> =>
  part(declared, (hero) => ({ ...hero }));
export const monsterPart = <T extends Actor>(declared: Declared<T>): Part<T> =>
  part(declared, (one) => ({ ...one }));

/** A list that rules may change in place. */
export function list<T>(item: Field<T>): Part<T[]> {
  return {
    ...listOf(item, LARGEST),
    copy: (items) => items.map((one) => (item.copy ? item.copy(one) : one)),
    store: (items) => items.map((one) => (item.store ? item.store(one) : one)),
  };
}

/** A part or list that rules only ever replace, so that forks can share it. */
export function shared<T>({ copy: _, ...field }: Field<T>): Field<T> {
  return field;
}

/** `stored` is the default as a save would hold it. */
export function orElse<T>(field: Field<T>, stored: unknown): Field<T> {
  return { ...field, ...(v.optional(field, stored) as Field<T>) };
}

export function maybe<T>(field: Field<T>): Field<T | undefined> {
  const { copy, store } = field;
  return {
    ...v.optional(field),
    ...(copy && { copy: (value: T | undefined) => value && copy(value) }),
    ...(store && { store: (value: T | undefined) => value && store(value) }),
  };
}

/** A record of one of the game's `tables`, which a save holds by name. */
export function recordOf<T>(table: readonly T[]): Field<T> {
  return v.custom<T>((record) => table.includes(record as T), mustBe("one of the ruleset's records"));
}

/** Far past what play brings, yet quick to roll as a number of dice. */
const LARGEST = 1_000_000;

export const figure: Field<number> = whole(-LARGEST, LARGEST);
export const count: Field<number> = orElse(whole(0, LARGEST), 0);
export const flag: Field<boolean> = orElse(yesOrNo, false);

/** One of the game's own words, such as a property. A pack may add more, so any text passes. */
export function word<W extends string>(): Field<W> {
  return longText as Field<string> as Field<W>;
}

export const POINT = { x: figure, y: figure };

export const ACTOR: Declared<Actor> = {
  ...POINT,
  id: whole(0, Number.MAX_SAFE_INTEGER),
  name: word(),
  glyph: word(),
  color: word(),
  side: oneOf(['hero', 'hostile', 'peaceful']),
  hp: whole(0, LARGEST),
  maxHp: whole(1, LARGEST),
  level: maybe(whole(0, LIMITS.monsterLevel)),
  movement: whole(-10_000, 10_000),
  timers: list(part<Timer>({ name: word(), turns: figure })),
  gone: flag,
};

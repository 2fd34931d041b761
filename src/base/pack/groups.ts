import * as v from 'valibot';
import { type Fields, isFields } from '../fields.ts';
import { lookUp, suggestion } from '../names.ts';
import { mustBe } from '../schema.ts';
import { nearMisses } from '../spelling.ts';
import { listed, quote } from '../text.ts';
import type { Place, Scope } from './place.ts';
import { parsed, type Shape } from './values.ts';

export type Shapes = Readonly<Record<string, Shape>>;

/** Several fields of one shape. */
export const each = (keys: readonly string[], shape: Shape): Shapes =>
  Object.fromEntries(keys.map((key) => [key, shape]));

const anyFields = v.custom<Fields>(isFields, mustBe('keys with their values'));

/** An object's values by their proper keys, each with its place as the pack spells it. */
export class Given {
  /** The keys that are not known. */
  readonly strays: string[] = [];
  private readonly entries = new Map<string, { readonly value: unknown; readonly place: Place }>();
  readonly place: Place;

  private constructor(place: Place) {
    this.place = place;
  }

  /** Reports each key that is not among `keys`, unless `others` may be there. */
  static of(value: unknown, keys: readonly string[], place: Place, others = false): Given | undefined {
    const fields = parsed(anyFields, value, place);
    if (!fields) return undefined;
    const given = new Given(place);
    for (const [typed, part] of Object.entries(fields)) {
      if (place.hasGivenUp) break;
      const key = lookUp(keys, typed.slice(0, 60));
      if (key !== undefined && !given.has(key))
        given.entries.set(key, { value: part, place: place.at(typed) });
      else if (others) continue;
      else if (key !== undefined) place.at(typed).fault('bad-value', `repeats ${quote(key)}`);
      else {
        given.strays.push(typed);
        const advice = suggestion(typed, keys) || `; choose from ${listed(keys)}`;
        place.at(typed).fault('unknown-key', `is not a known key${advice}`);
      }
    }
    return given;
  }

  has(key: string): boolean {
    return this.entries.has(key);
  }

  value(key: string): unknown {
    return this.entries.get(key)?.value;
  }

  placeOf(key: string): Place {
    return this.entries.get(key)?.place ?? this.place.at(key);
  }

  /** Undefined if the key is not there. */
  read<T>(key: string, shape: Shape<T>, scope: Scope, old?: unknown): T | undefined {
    return this.has(key) ? shape.read(this.value(key), this.placeOf(key), scope, old) : undefined;
  }

  /** Those of `keys` that are not given, even under a misspelling. */
  lacking(keys: readonly string[]): string[] {
    const meant = this.strays.flatMap((stray) => nearMisses(stray, keys));
    return keys.filter((key) => !this.has(key) && !meant.includes(key));
  }

  /** `old` with the given fields changed. A null takes an optional field out. */
  over(old: Fields | undefined, shapes: Shapes, scope: Scope): Record<string, unknown> {
    const result = { ...old };
    for (const [key, shape] of Object.entries(shapes)) {
      if (old && !this.has(key)) continue;
      const isLeftOut = !this.has(key) || (this.value(key) === null && shape.presence === 'optional');
      const value = isLeftOut ? shape.fallback : this.read(key, shape, scope, old?.[key]);
      if (value !== undefined) result[key] = value;
      else if (isLeftOut) delete result[key];
    }
    return result;
  }
}

/** The needed fields that neither the pack nor the record before it gives. */
export function missingFrom(result: Fields, shapes: Shapes, given: Given): string[] {
  const needed = Object.keys(shapes).filter((key) => !shapes[key]?.presence);
  return given.lacking(needed.filter((key) => result[key] === undefined));
}

export function entriesOf(shapes: Shapes): v.ObjectEntries {
  const entryOf = ({ schema, presence }: Shape): v.GenericSchema =>
    presence === 'optional' ? v.nullish(schema) : v.optional(schema);
  return Object.fromEntries(Object.entries(shapes).map(([key, shape]) => [key, entryOf(shape)]));
}

/** Fixed keys. A change gives only those that change. */
export function group(shapes: Shapes): Shape<Fields> {
  const keys = Object.keys(shapes);
  return {
    schema: v.strictObject(entriesOf(shapes)),
    read(value, place, scope, old) {
      const given = Given.of(value, keys, place);
      if (!given) return undefined;
      const result = given.over(isFields(old) ? old : undefined, shapes, scope);
      const missing = missingFrom(result, shapes, given);
      return missing.length === 0 ? result : place.fault('missing', `needs ${listed(missing)}`);
    },
  };
}

/** From names to values. A change gives the names that change, with a null to take one out; a list replaces all. */
export function mapping(key: Shape<string>, shape: Shape): Shape<Fields> {
  const schema = v.record(v.string(), v.nullable(shape.schema));
  const pairsIn = (value: unknown, place: Place): [string, unknown, Place][] =>
    Object.entries(parsed(anyFields, value, place) ?? {}).map(([typed, part]) => [
      typed,
      part,
      place.at(typed),
    ]);
  return {
    schema: v.union([schema, v.array(schema)]),
    read(value, place, scope, old) {
      const isWhole = Array.isArray(value);
      const result = new Map(Object.entries(isWhole ? {} : (old ?? {})));
      const seen = new Set<string>();
      const pairs = isWhole ? value.flatMap((one, at) => pairsIn(one, place.at(at))) : pairsIn(value, place);
      for (const [typed, part, here] of pairs) {
        const name = key.read(typed, here, scope);
        const made = part === null ? null : shape.read(part, here, scope);
        if (name === undefined) continue;
        if (seen.has(name)) here.fault('bad-value', `repeats ${quote(name)}`);
        seen.add(name);
        if (made === null) result.delete(name);
        else result.set(name, made);
      }
      return Object.fromEntries(result);
    },
  };
}

/** A plain value, or else a group. */
export function either(plain: Shape, fields: Shape): Shape {
  return {
    schema: v.union([plain.schema, fields.schema]),
    read: (value, place, scope, old) => (isFields(value) ? fields : plain).read(value, place, scope, old),
  };
}

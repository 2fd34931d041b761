import * as v from 'valibot';
import { isFields } from '../fields.ts';
import { LIMITS } from '../limits.ts';
import { listOf } from '../schema.ts';
import { quote } from '../text.ts';
import { Given } from './groups.ts';
import type { Place, Scope } from './place.ts';
import { number, optional, parsed, reference, type Shape, text } from './values.ts';

const EDITS = ['set', 'remove', 'add'];
const anyList = listOf(v.unknown());
const same = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** One value stands for a list of one. */
export function itemsOf(value: unknown, place: Place): [item: unknown, place: Place][] {
  if (typeof value === 'string' || typeof value === 'number') return [[value, place]];
  return (parsed(anyList, value, place) ?? []).map((item, at) => [item, place.at(at)]);
}

/** Changes to a list's entries by their numbers, which count from `first`. */
export function numbered(item: Shape, first = 0): Shape<unknown[]> {
  return {
    first,
    schema: v.record(v.string(), item.schema),
    read(value, place, scope, old) {
      const result = [...(old as readonly unknown[])];
      if (!isFields(value))
        return place.fault('bad-value', `must go from numbers to entries, as in {${first}: ...}`);
      if (result.length === 0) return place.fault('impossible', "has no entries to change; use 'add'");
      const position = number(first, first + result.length - 1);
      for (const [key, part] of Object.entries(value)) {
        const at = position.read(key, place.at(key), scope);
        if (at !== undefined) result[at - first] = item.read(part, place.at(key), scope, result[at - first]);
      }
      return result;
    },
  };
}

function edited(edits: Given, item: Shape, scope: Scope, old: readonly unknown[]): unknown[] {
  const itemsIn = (key: string): ReturnType<typeof itemsOf> =>
    edits.has(key) ? itemsOf(edits.value(key), edits.placeOf(key)) : [];
  let result = edits.read('set', numbered(item), scope, old) ?? [...old];
  for (const [value, place] of itemsIn('remove')) {
    const gone = place.ifSound(() => item.read(value, place, scope));
    if (gone === undefined) continue;
    if (!result.some((one) => same(one, gone)))
      place.fault('impossible', `is not in the list${typeof gone === 'string' ? `: ${quote(gone)}` : ''}`);
    result = result.filter((one) => !same(one, gone));
  }
  return [...result, ...itemsIn('add').map(([value, place]) => item.read(value, place, scope))];
}

/** A whole list, or else changes to the old one. */
export function list(item: Shape, least = 0, most: number = LIMITS.listLength): Shape<unknown[]> {
  const some = v.optional(v.array(item.schema));
  return {
    schema: v.union([
      v.pipe(v.array(item.schema), v.minLength(least), v.maxLength(most)),
      v.strictObject({ set: v.optional(numbered(item).schema), remove: some, add: some }),
    ]),
    read(value, place, scope, old) {
      const items = place.ifSound(() =>
        isFields(value)
          ? edited(Given.of(value, EDITS, place) as Given, item, scope, Object.values(old ?? []))
          : itemsOf(value, place).map(([one, at]) => item.read(one, at, scope)),
      );
      if (!items || (items.length >= least && items.length <= most)) return items;
      return place.fault('out-of-range', `must have from ${least} to ${most} entries, not ${items.length}`);
    },
  };
}

/** A list in which a repeat means nothing. */
export function set(item: Shape, least = 0): Shape<unknown[]> {
  const { schema, read } = list(item, least);
  return {
    schema,
    read(...inputs) {
      const items = read(...inputs);
      return items && [...new Set(items)];
    },
  };
}

// Fields that every game has.
export const aliases = optional(set(text));
export const monster = reference('monster', 'monsters');
export const weight = number(1, 1_000);

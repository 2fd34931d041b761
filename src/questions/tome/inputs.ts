import * as v from 'valibot';
import { heroSchema } from '../../base/hero-schema.ts';
import type { Notes } from '../../base/notes.ts';
import { fields, longText, whole } from '../../base/schema.ts';
import type { Blow, Race } from '../../games/tome/internal.ts';

/** The keys of every question about races. `races` is the text of an `r_info.txt`. */
export const RACE_FIELDS = {
  /** The text of an `r_info.txt`, which replaces all monsters. */
  races: v.optional(longText),
  hero: v.optional(heroSchema),
};

export const targetSchema = v.optional(fields({ ac: v.optional(whole(-1_000, 1_000)) }));

/** Questions share their keys, so one that a question does not read must not pass as if it had counted. */
export function noteUnused<T extends object>(
  notes: Notes,
  owner: string,
  given: T | undefined,
  keys: readonly (keyof T & string)[],
  where: string,
): void {
  for (const key of keys)
    if (given?.[key] !== undefined) notes.assume(`${owner}${key} plays no part ${where}`);
}

/** Enough of a race to name and draw it. */
export type RaceLabel = Pick<Race, 'index' | 'name' | 'symbol' | 'color' | 'level'>;

export function labelOf({ index, name, symbol, color, level }: Race): RaceLabel {
  return { index, name: name.trim(), symbol, color, level };
}

/** A blow as answers give it, and queries take it. */
export interface BlowLabel {
  readonly method: string;
  readonly effect: string;
  readonly dice: string;
}

export function blowLabel({ method, effect, dice }: Blow): BlowLabel {
  return { method, effect, dice: `${dice.count}d${dice.sides}` };
}

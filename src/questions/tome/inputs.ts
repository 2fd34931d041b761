import * as v from 'valibot';
import { heroSchema } from '../../base/hero-schema.ts';
import type { Notes } from '../../base/notes.ts';
import { fields, longText, whole } from '../../base/schema.ts';
import type { TomeRuleset } from '../../games/tome/ruleset.ts';
import type { Blow, Race } from '../../games/tome/tables.ts';

/** The keys of every question about races. `races` is the text of an `r_info.txt`. */
export const RACE_FIELDS = {
  /** The text of an `r_info.txt`, which replaces all monsters. */
  races: v.optional(longText),
  hero: v.optional(heroSchema),
};

export const targetSchema = v.optional(fields({ ac: v.optional(whole(-1_000, 1_000)) }));

interface WithRaces {
  readonly base: TomeRuleset;
  readonly text: string;
  readonly rules: TomeRuleset;
  readonly warnings: readonly string[];
}

/** A sweep or a page asks again and again with one file. */
let lastRead: WithRaces | undefined;

/** The ruleset with a race file's monsters in place of its own, if there is one. */
export async function withRaces(
  base: TomeRuleset,
  text: string | undefined,
  notes: Notes,
): Promise<TomeRuleset> {
  if (text === undefined) return base;
  const { readRaceFile } = await import('../../readers/races/file.ts');
  if (lastRead?.text !== text || lastRead.base !== base) {
    const { races, unread, warnings } = readRaceFile(text);
    const rules = { ...base, tables: { ...base.tables, monsters: races }, unreadRaces: unread };
    lastRead = { base, text, warnings, rules };
  }
  notes.assume(`the races are the file's, under the rules of ${base.id}`);
  for (const warning of lastRead.warnings) notes.leaveOut(warning);
  return lastRead.rules;
}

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

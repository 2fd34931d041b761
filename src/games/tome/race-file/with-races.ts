import type { Notes } from '../../../base/notes.ts';
import type { TomeRuleset } from '../ruleset.ts';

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
  const { readRaceFile } = await import('./file.ts');
  if (lastRead?.text !== text || lastRead.base !== base) {
    const { races, unread, warnings } = readRaceFile(text);
    const rules = { ...base, tables: { ...base.tables, monsters: races }, unreadRaces: unread };
    lastRead = { base, text, warnings, rules };
  }
  notes.assume(`the races are the file's, under the rules of ${base.id}`);
  for (const warning of lastRead.warnings) notes.leaveOut(warning);
  return lastRead.rules;
}

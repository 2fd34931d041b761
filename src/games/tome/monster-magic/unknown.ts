import type { Notes } from '../../../base/notes.ts';
import { listed, quote } from '../../../base/text.ts';
import type { TomeRuleset } from '../ruleset.ts';
import type { Race } from '../tables.ts';
import { spellsOf } from './choice.ts';

export const UNKNOWN = 'unknown spells and flags';
const MOST_NAMED = 8;

/** The words of a race file that we do not know, and any power of a pack's that no monster spell describes. */
export function unknownOf(rules: TomeRuleset, race: Race): readonly string[] {
  const { spells, unknown = [] } = race;
  const known = spellsOf(rules, race);
  if (known.length === spells.length) return unknown;
  return [...unknown, ...spells.filter((name) => !known.some((spell) => spell.name === name))];
}

/** Any of them may kill, so a headline then says "at least". */
export function noteUnknown(notes: Pick<Notes, 'leaveOut'>, rules: TomeRuleset, race: Race): void {
  const unknown = unknownOf(rules, race);
  if (unknown.length === 0) return;
  const more = unknown.length - MOST_NAMED;
  const words = [
    ...unknown.slice(0, MOST_NAMED).map((word) => quote(word)),
    ...(more > 0 ? [`${more} more`] : []),
  ];
  notes.leaveOut(`what ${race.name.trim()} does with ${listed(words)}, which we do not know`, {
    deadly: UNKNOWN,
  });
}

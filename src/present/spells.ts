import type { SpellRowFigures } from '../questions/reports/spells.ts';
import type { SheetSpell, SheetSpells } from '../questions/sheet/spell-list.ts';

/** A spell that a dump shows and the ruleset lacks has only what the dump says. */
export type SpellRow = Pick<SpellRowFigures, 'name' | 'known'> & Partial<SpellRowFigures> & SheetSpell;

export const NEVER_FAILS = 'Here a cast never fails: the figure only raises its cost.';

/** The spell table with what a dump itself showed. Spells that only the dump has follow the others known. */
export function besideShown(rows: readonly SpellRowFigures[], shown: SheetSpells = {}): SpellRow[] {
  const inDump = new Map(Object.entries(shown));
  const ours = rows.map(({ name, level, school, known, ...figures }) => ({
    name,
    level,
    school,
    known,
    ...inDump.get(name),
    ...figures,
  }));
  const theirs = [...inDump]
    .filter(([name]) => !rows.some((row) => row.name === name))
    .map(([name, figures]) => ({ name, known: true, ...figures }));
  return [...ours.filter(({ known }) => known), ...theirs, ...ours.filter(({ known }) => !known)];
}

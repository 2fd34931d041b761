import type { SpellRowFigures } from '../questions/reports/spells.ts';
import type { SheetSpell, SheetSpells } from '../questions/sheet/spell-list.ts';
import type { SchoolSpellRow } from '../questions/tome/schools/spells.ts';
import { rounded } from './figures.ts';

/** A spell that a dump shows and the ruleset lacks has only what the dump says. */
export type SpellRow = Pick<SpellRowFigures, 'name' | 'known'> & Partial<SchoolSpellRow> & SheetSpell;

export const NEVER_FAILS = 'Here a cast never fails: the figure only raises its cost.';

/** "154", or "62/turn" for a spell that lasts. */
export function damageInWords({ damage }: SpellRow): string | undefined {
  return damage && `${rounded(damage.mean)}${damage.turns ? '/turn' : ''}`;
}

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

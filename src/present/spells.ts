import type { Hero } from '../base/hero.ts';
import { listed } from '../base/text.ts';
import type { SpellRowFigures } from '../questions/reports/spells.ts';
import type { SheetSpell, SheetSpells } from '../questions/sheet/spell-list.ts';
import type { SchoolSpellRow } from '../questions/tome/schools/spells.ts';
import { capitalized, counted, rounded } from './figures.ts';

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

/** As many names as are quick to read. */
const MOST_NAMED = 3;

interface Book {
  readonly spells: readonly SpellRow[];
  readonly rollsFailure: boolean;
  readonly maxMana?: number;
}

/** What a hero can cast of the spells known. One that fails no more than `enough` percent is reliable. */
export function castingSentence({ spells, rollsFailure, maxMana }: Book, hero: Hero, enough: number): string {
  const known = spells.filter((row) => row.known);
  if (known.length === 0) return maxMana === undefined ? 'You know no spells.' : 'You have no spellbook.';
  const failure = ({ failPercent = 100 }: SpellRow): number => (rollsFailure ? failPercent : 0);
  const isTooDear = ({ energyCost = 0, paidIn }: SpellRow): boolean =>
    energyCost > (paidIn === 'piety' ? (hero.piety ?? 0) : (maxMana ?? hero.maxEnergy ?? Infinity));
  const beyond = known.filter((row) => row.castable === false || (row.failPercent ?? 100) >= 100);
  const dear = known.filter((row) => !beyond.includes(row) && isTooDear(row));
  const usable = known.filter((row) => !beyond.includes(row) && !dear.includes(row));
  const risky = usable.filter((row) => failure(row) > enough);
  const reliable = usable.filter((row) => !risky.includes(row));
  const named = (rows: readonly SpellRow[]): string =>
    rows.length > MOST_NAMED ? counted(rows.length, 'spell') : listed(rows.map(({ name }) => name));
  const are = (rows: readonly SpellRow[], what: string): string | false =>
    rows.length > 0 && `${named(rows)} ${rows.length === 1 ? 'is' : 'are'} ${what}`;
  const clauses = [
    reliable.length > 0 && `you can rely on ${named(reliable)}`,
    are(risky, 'risky'),
    are(dear, 'too costly'),
    are(beyond, 'beyond you'),
  ];
  const hindrances = hero.conditions?.filter((name) => /^(?:confused|stunned)$/i.test(name)) ?? [];
  const when = hindrances.length > 0 ? `once you are no longer ${listed(hindrances, 'or')}, ` : '';
  return `${capitalized(when + clauses.filter(Boolean).join('; '))}.`;
}

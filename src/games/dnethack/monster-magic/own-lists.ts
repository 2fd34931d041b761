import type { Dice } from '../../../chance/index.ts';
import type { ListKind, Species } from '../../hack/index.ts';

/** Weighted entries: a spell, or a draw from the general list of a kind. */
export interface OwnTable {
  readonly spells: Readonly<Record<string, number>>;
  readonly general: Readonly<Partial<Record<ListKind, number>>>;
}

/** A species' own list for one kind of attack. With a `roll`, that picks the table; otherwise there is one. */
export type OwnList = { readonly name: string; readonly kind: ListKind } & (OwnTable | Ladder);

interface Ladder {
  readonly roll: { readonly subtract: number; readonly divide: number; readonly wrap?: number };
  readonly rungs: readonly (OwnTable & { readonly from: number })[];
}

export type OwnEntry = { readonly weight: number } & (
  | { readonly spell: string }
  | { readonly general: ListKind }
);

const entriesByTable = new WeakMap<OwnTable, OwnEntry[]>();

/** mcastu.c, choose_magic_special. */
export function drawOwn(dice: Dice, list: OwnList, level: number): OwnEntry {
  const table = 'rungs' in list ? dice.outcome((each) => climb(each, list, level)) : list;
  return dice.weighted(entriesOf(table), (entry) => entry.weight);
}

function climb(dice: Dice, { roll, rungs }: Ladder, level: number): OwnTable {
  const rolled = dice.below(Math.max(1, Math.trunc((level - roll.subtract) / roll.divide)));
  const height = roll.wrap ? rolled % roll.wrap : rolled;
  return rungs.findLast((rung) => rung.from <= height) as OwnTable;
}

export const tablesOf = (list: OwnList): readonly OwnTable[] => ('rungs' in list ? list.rungs : [list]);

/** The general lists that it can fall back on. */
export function generalKinds(list: OwnList): ListKind[] {
  return [...new Set(tablesOf(list).flatMap((table) => Object.keys(table.general) as ListKind[]))];
}

function entriesOf(table: OwnTable): OwnEntry[] {
  let entries = entriesByTable.get(table);
  if (!entries) {
    entries = [
      ...Object.entries(table.general).map(([kind, weight]) => ({ general: kind as ListKind, weight })),
      ...Object.entries(table.spells).map(([spell, weight]) => ({ spell, weight })),
    ];
    entriesByTable.set(table, entries);
  }
  return entries;
}

/** What it casts depends on more of the game than its level and id, unless a pack has given it `spells`. */
export const hasStatefulList = ({ flags, spells }: Species): boolean =>
  !spells && flags.includes('statefulList');

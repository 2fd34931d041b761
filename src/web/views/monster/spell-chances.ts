import { percent } from '../../../present/figures.ts';
import { state } from '../../state/store.ts';
import { nameColumn, numberColumn } from '../../ui/columns.tsx';
import type { Column } from '../../ui/table.tsx';

/** A spell that a monster may have, with its chance given the spells seen, and before any was. */
export interface SpellChance {
  readonly name: string;
  readonly chance: number;
  readonly before: number;
}

type Chances = Readonly<Record<string, number>>;

/** The likeliest first. */
export function spellChances(before: Chances, now: Chances): SpellChance[] {
  return Object.keys({ ...before, ...now })
    .map((name) => ({ name, chance: now[name] ?? 0, before: before[name] ?? 0 }))
    .sort((a, b) => Math.round(1e9 * (b.chance - a.chance)));
}

export const spellColumn = <Row extends SpellChance>(): Column<Row> =>
  nameColumn('Spell', ({ name }) => name);

export function beforeColumn<Row extends SpellChance>(): Column<Row> | false {
  return state.value.monster.seen.length > 0 && numberColumn('Before', ({ before }) => before, percent);
}

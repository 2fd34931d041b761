import type { ComponentChildren, JSX } from 'preact';
import type { Species } from '../../../present/answers.ts';
import { percent } from '../../../present/figures.ts';
import { changeInputs, state } from '../../state/store.ts';
import { toggled } from '../../ui/choices.tsx';
import { nameColumn, numberColumn } from '../../ui/columns.tsx';
import { AnswerPanel } from '../../ui/panel.tsx';
import type { Column } from '../../ui/table.tsx';
import type { Work } from '../../work/use-work.ts';
import { MonsterTitle } from './title.tsx';

/** A spell that a monster may have, with its chance given the spells seen, and before any was. */
export interface SpellChance {
  readonly name: string;
  readonly chance: number;
  readonly before: number;
}

type Chances = Readonly<Record<string, number>>;

/** In the order of the chances before, so that no row moves from under the pointer when it is ticked. */
export function spellChances(before: Chances, now: Chances): SpellChance[] {
  return Object.keys({ ...before, ...now })
    .map((name) => ({ name, chance: now[name] ?? 0, before: before[name] ?? 0 }))
    .sort((a, b) => Math.round(1e9 * (b.before - a.before)));
}

export function seenColumn<Row extends SpellChance>(): Column<Row> {
  const { seen } = state.value.monster;
  return {
    ...nameColumn<Row>('Spell', ({ name }) => name),
    cell: ({ name, chance }) => (
      <label class="chip bare">
        <input
          type="checkbox"
          checked={seen.includes(name)}
          disabled={chance === 0 && !seen.includes(name)}
          onChange={() => changeInputs('monster', { seen: toggled(seen, name) })}
        />
        {name}
      </label>
    ),
  };
}

export function beforeColumn<Row extends SpellChance>(): Column<Row> | false {
  return state.value.monster.seen.length > 0 && numberColumn('Before', ({ before }) => before, percent);
}

/** Stays in sight when what was seen is refused, as it is once the level is too low for it. */
function SeenControls(): JSX.Element {
  const isEmpty = state.value.monster.seen.length === 0;
  return (
    <div class="row apart">
      <p class="hint">Tick the spells seen so far.</p>
      <button
        type="button"
        class="small"
        disabled={isEmpty}
        onClick={() => changeInputs('monster', { seen: [] })}
      >
        Untick all
      </button>
    </div>
  );
}

interface SeenPanelProps<T> {
  readonly species: Species | undefined;
  readonly work: Work<T>;
  readonly children: (value: T) => ComponentChildren;
}

/** The panel of what a monster may cast. */
export function SeenPanel<T>({ species, ...rest }: SeenPanelProps<T>): JSX.Element {
  return (
    <AnswerPanel
      title={<MonsterTitle species={species} />}
      controls={species && <SeenControls />}
      {...rest}
    />
  );
}

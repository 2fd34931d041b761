import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { percent } from '../../../present/figures.ts';
import { damageInWords, type SpellRow } from '../../../present/spells.ts';
import { character, hero, rules } from '../../state/store.ts';
import { nameColumn, numberColumn, optional } from '../../ui/columns.tsx';
import { Meter, riskTone } from '../../ui/marks.tsx';
import { type Column, Table } from '../../ui/table.tsx';
import { showSpell } from './parts.tsx';

/** The rows as they were before the last change, unless that brought another hero or other rules. */
function useEarlier(rows: readonly SpellRow[]): readonly SpellRow[] {
  const { role, race } = hero.value;
  const who = character.value.dump?.edited === false ? undefined : JSON.stringify([rules.value, role, race]);
  const seen = useRef({ who: '', key: '', rows, earlier: [] as readonly SpellRow[] });
  const key = JSON.stringify(rows);
  if (key !== seen.current.key) {
    const earlier = who === seen.current.who ? seen.current.rows : [];
    seen.current = { who: JSON.stringify([rules.value, role, race]), key, rows, earlier };
  }
  return who === seen.current.who ? seen.current.earlier : [];
}

interface SpellListProps {
  readonly title: string;
  readonly rows: readonly SpellRow[];
  readonly picked: string | undefined;
}

export function SpellList({ title, rows, picked }: SpellListProps): JSX.Element {
  const earlier = useEarlier(rows);
  return (
    <Table
      title={title}
      rows={rows}
      columns={columnsFor(rows, earlier)}
      isCurrent={({ name }) => name === picked}
      isFaint={({ castable }) => castable === false}
      onPick={({ name, failPercent }) => failPercent !== undefined && showSpell(name)}
    />
  );
}

const asPercent = (value: number): string => `${value}%`;
const failureOf = ({ castable, failPercent }: SpellRow): string =>
  castable === false ? 'cannot' : failPercent === undefined ? '' : asPercent(failPercent);

function columnsFor(rows: readonly SpellRow[], earlier: readonly SpellRow[]): (Column<SpellRow> | false)[] {
  const has = (key: keyof SpellRow): boolean => rows.some((row) => row[key] !== undefined);
  const named = (row: SpellRow): JSX.Element => {
    const was = earlier.find(({ name }) => name === row.name);
    return (
      <span>
        {row.name}
        {was && failureOf(was) !== failureOf(row) && (
          <span class="was" data-passing>
            {' '}
            was {was.castable === false ? 'out of reach' : failureOf(was)}
          </span>
        )}
      </span>
    );
  };
  const metered = (row: SpellRow): JSX.Element | string => {
    const { failPercent, castable } = row;
    if (failPercent === undefined || castable === false) return failureOf(row);
    return <Meter share={failPercent / 100} text={failureOf(row)} tone={riskTone(failPercent / 100)} />;
  };
  const cost = ({ energyCost, paidIn }: SpellRow): string =>
    `${energyCost ?? ''}${paidIn === 'piety' ? ' piety' : ''}`;
  return [
    { ...nameColumn<SpellRow>('Spell', ({ name }) => name), cell: named },
    has('paidIn') && optional(nameColumn('School', ({ school = '' }) => school)),
    numberColumn('Lvl', ({ level, spellLevel = level }) => spellLevel ?? undefined),
    {
      ...numberColumn<SpellRow>('Failure', ({ failPercent }) => failPercent),
      text: failureOf,
      cell: metered,
    },
    has('shownFailPercent') && numberColumn('In game', ({ shownFailPercent }) => shownFailPercent, asPercent),
    { ...numberColumn<SpellRow>(has('paidIn') ? 'Mana' : 'Pw', ({ energyCost }) => energyCost), text: cost },
    has('damage') &&
      optional({
        ...numberColumn<SpellRow>('Damage', ({ damage }) => damage?.mean),
        text: (row) => damageInWords(row) ?? '',
      }),
    has('chanceToLearn') &&
      rows.some(({ known }) => !known) &&
      numberColumn('Learn', ({ chanceToLearn }) => chanceToLearn, percent),
  ];
}

import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Answer, Hero } from '../../../index.ts';
import { percent } from '../../../present/figures.ts';
import { NEVER_FAILS } from '../../../present/spells.ts';
import { changeInputs, character, chosen } from '../../state/store.ts';
import { nameColumn, numberColumn, optional } from '../../ui/columns.tsx';
import { Meter, riskTone } from '../../ui/marks.tsx';
import { AnswerPanel } from '../../ui/panel.tsx';
import { Sentences, sentence } from '../../ui/prose.tsx';
import { isWide, reveal } from '../../ui/screen.ts';
import { type Column, Table } from '../../ui/table.tsx';
import { useAnswer } from '../../work/use-work.ts';

type Row = Answer<'spells'>['spells'][number];

/** The hero before the last change, unless that brought another hero. */
function useEarlier(hero: Hero, isNewHero: boolean): Hero | undefined {
  const seen = useRef<(Hero | undefined)[]>([]);
  if (JSON.stringify(seen.current[0]) !== JSON.stringify(hero))
    seen.current = [hero, isNewHero ? undefined : seen.current[0]];
  return seen.current[1];
}

export function SpellList({ picked }: { picked: string | undefined }): JSX.Element {
  const { dump } = character.value;
  const before = useEarlier(chosen.value.hero, dump?.edited === false);
  const work = useAnswer({ ask: 'spells', ...chosen.value, before });
  const pick = ({ name }: Row): void => {
    changeInputs('spells', { spell: name });
    reveal('reasons');
  };
  return (
    <AnswerPanel
      title="Every spell"
      work={work}
      controls={<p class="hint">Those that you know are in bold. Pick one to see why it fails.</p>}
    >
      {({ spells: rows, rollsFailure }) => (
        <>
          {dump && !dump.edited && dump.disagreements.length > 0 && (
            <Sentences of={dump.disagreements.map(sentence)} />
          )}
          {!rollsFailure && <p>{NEVER_FAILS}</p>}
          <Table
            title="Spells"
            rows={rows}
            columns={columnsFor(rows)}
            first={isWide() ? undefined : Math.max(8, rows.filter(({ known }) => known).length)}
            isCurrent={({ name }) => name === picked}
            onPick={pick}
          />
        </>
      )}
    </AnswerPanel>
  );
}

function columnsFor(rows: readonly Row[]): (Column<Row> | false)[] {
  const { dump } = character.value;
  const shown = new Map(dump && !dump.edited ? Object.entries(dump.shownFailPercent) : []);
  const asPercent = (value: number): string => `${value}%`;
  const was = ({ before, failPercent }: Row): JSX.Element | false =>
    before !== undefined &&
    before.failPercent !== failPercent && <span class="was">was {before.failPercent}%</span>;
  return [
    {
      ...nameColumn<Row>('Spell', ({ name }) => name),
      cell: (row) => (
        <span>
          {row.known ? (
            <b>
              {row.name}
              <span class="unseen"> (known)</span>
            </b>
          ) : (
            row.name
          )}{' '}
          {was(row)}
        </span>
      ),
    },
    numberColumn('Lvl', ({ level }) => level),
    {
      ...numberColumn<Row>('Failure', ({ failPercent }) => failPercent, asPercent),
      cell: ({ failPercent }) => (
        <Meter share={failPercent / 100} text={asPercent(failPercent)} tone={riskTone(failPercent / 100)} />
      ),
    },
    shown.size > 0 && numberColumn('In game', ({ name }) => shown.get(name), asPercent),
    numberColumn('Pw', ({ energyCost }) => energyCost),
    rows.some(({ chanceToLearn }) => chanceToLearn !== undefined) &&
      optional(numberColumn('Learn', ({ chanceToLearn }) => chanceToLearn, percent)),
  ];
}

import type { JSX } from 'preact';
import type { RankedRace } from '../../../present/answers.ts';
import { percent, rounded, signed } from '../../../present/figures.ts';
import { changeInputs, chosen, state } from '../../state/store.ts';
import { nameColumn, numberColumn, optional } from '../../ui/columns.tsx';
import { Named } from '../../ui/marks.tsx';
import { AnswerPanel } from '../../ui/panel.tsx';
import { reveal } from '../../ui/screen.ts';
import { type Column, Table } from '../../ui/table.tsx';
import { useAnswer } from '../../work/use-work.ts';
import { type Mode, Powers } from './powers.tsx';

function columnsFor(mode: Mode): (Column<RankedRace> | false)[] {
  const whole = (value: number): string => rounded(value, 0);
  return [
    { ...nameColumn<RankedRace>('Race', ({ name }) => name), cell: (race) => <Named {...race} /> },
    optional(numberColumn('Lvl', ({ level }) => level)),
    numberColumn('Blows', ({ damage }) => damage, whole),
    numberColumn('Power', ({ power }) => power, whole),
    numberColumn('HP', ({ hp }) => hp, whole),
    mode === 'symbiote' && numberColumn('Rebels', ({ rebelChance }) => rebelChance ?? undefined, percent),
    mode === 'possessor' && numberColumn('AC', ({ ac }) => ac ?? undefined),
    mode === 'possessor' && numberColumn('Speed', ({ speed }) => speed ?? undefined, signed),
  ];
}

export function Ranking({ mode }: { mode: Mode }): JSX.Element {
  const { maxLevel, picked } = state.value.tome;
  const work = useAnswer(
    { ask: 'rank', ...chosen.value, mode, maxLevel, by: 'power', top: 100_000 },
    'solving',
  );
  const ranked = work.value?.ranked ?? [];
  const current = ranked.find(({ index }) => index === picked) ?? ranked[0];
  const title = mode === 'symbiote' ? 'Symbiotes' : 'Bodies';
  const pick = ({ index }: RankedRace): void => {
    changeInputs('tome', { picked: index });
    reveal('powers');
  };
  return (
    <div class="columns uneven">
      <AnswerPanel title={title} work={work}>
        {({ eligible }) => (
          <>
            <p class="hint">
              {eligible} to choose from. Blows and Power are the mean damage of a round, and of the best
              power.
              {mode === 'symbiote' && ' Rebels is the chance in each ten game turns.'} Press a heading to
              sort.
            </p>
            <Table
              title={title}
              columns={columnsFor(mode)}
              rows={ranked}
              first={15}
              order={{ title: 'Power', descending: true }}
              isCurrent={(race) => race === current}
              onPick={pick}
            />
          </>
        )}
      </AnswerPanel>
      {current && <Powers race={current} mode={mode} />}
    </div>
  );
}

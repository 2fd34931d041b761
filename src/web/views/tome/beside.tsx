import type { JSX } from 'preact';
import type { RankedRace } from '../../../present/answers.ts';
import { attacksInWords } from '../../../present/tome.ts';
import { changeInputs, chosen, state } from '../../state/store.ts';
import { Tick } from '../../ui/choices.tsx';
import { passFocusOn } from '../../ui/focus.ts';
import { AnswerPanel } from '../../ui/panel.tsx';
import { reveal } from '../../ui/screen.ts';
import { type Column, Table } from '../../ui/table.tsx';
import { useAnswer } from '../../work/use-work.ts';
import { figuresOf } from './measures.ts';
import type { Mode } from './powers.tsx';

function setBeside(index: number, isTicked: boolean): void {
  const others = (state.value.tome.beside ?? []).filter((one) => one !== index);
  const beside = isTicked ? [...others, index] : others;
  changeInputs('tome', { beside: beside.length > 0 ? beside : undefined });
}

/** The ticks that set races side by side. */
export function besideColumn(): Column<RankedRace> {
  const { beside = [] } = state.value.tome;
  return {
    title: 'Vs',
    only: 'page',
    text: () => '',
    cell: ({ index, name }) => (
      <Tick
        label={<span class="unseen">Set {name} side by side</span>}
        checked={beside.includes(index)}
        onChange={(isTicked) => setBeside(index, isTicked)}
      />
    ),
  };
}

/** Leads to the panel, which a long list leaves out of sight. */
export function SeeSideBySide(): JSX.Element | null {
  const { beside = [] } = state.value.tome;
  if (beside.length < 2) return null;
  return (
    <button type="button" class="primary to-beside" onClick={() => reveal('beside')}>
      See the {beside.length} side by side
    </button>
  );
}

type Line = Pick<Column<RankedRace>, 'title' | 'text'>;

const WORDS: readonly Line[] = [
  { title: 'Attacks', text: attacksInWords },
  { title: 'Best power', text: ({ bestPower }) => bestPower?.name ?? '' },
  { title: 'Powers', text: ({ powers }) => powers.join(', ') },
  { title: 'Gives', text: ({ properties }) => properties.join(', ') },
];

export function SideBySide({ mode }: { mode: Mode }): JSX.Element | null {
  const { beside = [] } = state.value.tome;
  return beside.length > 0 ? <Sides mode={mode} among={beside} /> : null;
}

function Sides({ mode, among }: { mode: Mode; among: number[] }): JSX.Element {
  const work = useAnswer({ ask: 'rank', ...chosen.value, mode, among }, 'solving');
  const clear = (): void => {
    passFocusOn();
    changeInputs('tome', { beside: undefined });
  };
  const clearing = (
    <div class="row">
      <button type="button" onClick={clear}>
        Clear the ticks
      </button>
      {among.length === 1 && <p class="hint">Tick another to set beside it.</p>}
    </div>
  );
  return (
    <AnswerPanel id="beside" title="Side by side" work={work} below={clearing}>
      {({ ranked }) => {
        const races = among.flatMap((index) => ranked.filter((race) => race.index === index));
        const sides = races.map((race): Column<Line> => {
          const hasNamesake = races.some((other) => other !== race && other.name === race.name);
          return {
            title: hasNamesake ? `${race.name} (${race.index})` : race.name,
            text: ({ text }) => text(race) || 'none',
          };
        });
        return (
          <div style={{ '--sides': races.length }}>
            <Table
              title="Side by side"
              rows={[...figuresOf(mode), ...WORDS] as Line[]}
              columns={[{ title: 'Figure', text: ({ title }) => title }, ...sides]}
            />
          </div>
        );
      }}
    </AnswerPanel>
  );
}

import type { JSX } from 'preact';
import { LIMITS } from '../../../base/limits.ts';
import type { Answer } from '../../../index.ts';
import type { RankedRace } from '../../../present/answers.ts';
import { attacksInWords, rankingInWords } from '../../../present/tome.ts';
import { change, changeInputs, chosen, state } from '../../state/store.ts';
import { Tick } from '../../ui/choices.tsx';
import { Field } from '../../ui/field.tsx';
import { Named } from '../../ui/marks.tsx';
import { NumberField } from '../../ui/numbers.tsx';
import { AnswerPanel } from '../../ui/panel.tsx';
import { reveal } from '../../ui/screen.ts';
import { type Column, Table } from '../../ui/table.tsx';
import { useAnswer } from '../../work/use-work.ts';
import { besideColumn, SeeSideBySide, SideBySide } from './beside.tsx';
import { figuresOf } from './measures.ts';
import { type Mode, Powers } from './powers.tsx';

const FIRST_ROWS = 12;
const TITLES = { symbiote: 'Symbiotes', possessor: 'Bodies' } as const;

const KEYS = {
  symbiote: 'Rebels: the chance, each turn at normal speed, that it attacks you.',
  possessor: "A body marked 'weapon' fights with yours. HP: your hit points in it.",
} as const;

const RACE: Column<RankedRace> = {
  title: 'Race',
  text: ({ name }) => name,
  cell: (race) => (
    <span>
      <Named {...race} />
      {race.attack === 'blows' && <span class="attacks">{attacksInWords(race)}</span>}
    </span>
  ),
};

const ATTACKS: Column<RankedRace> = { title: 'Attacks', text: attacksInWords, only: 'export' };

export function Ranking({ mode }: { mode: Mode }): JSX.Element {
  const { maxLevel, picked, by, all, search: typed = '' } = state.value.tome;
  const search = typed.trim() || undefined;
  const work = useAnswer(
    {
      ask: 'rank',
      ...chosen.value,
      mode,
      by,
      all,
      search,
      // A race that is asked for by name is never hidden by its level.
      maxLevel: search ? undefined : maxLevel,
      withinReach: mode === 'possessor' && !all,
    },
    'solving',
  );
  const ranked = work.value?.ranked ?? [];
  const current = ranked.find(({ index }) => index === picked) ?? ranked[0];
  return (
    <>
      <div class="columns uneven">
        <AnswerPanel
          id="ranking"
          title={TITLES[mode]}
          work={work}
          controls={
            <>
              <p class="lead" aria-live="polite">
                {work.value && rankingInWords(work.value, TITLES[mode].toLowerCase())}
              </p>
              <Filters reach={work.value?.reach} />
            </>
          }
        >
          {(answer) => <Ranked answer={answer} mode={mode} current={current} />}
        </AnswerPanel>
        {current && <Powers race={current} mode={mode} />}
      </div>
      <SideBySide mode={mode} />
    </>
  );
}

function Filters({ reach }: { reach: number | undefined }): JSX.Element {
  const { tome } = state.value;
  const seek = (search: string): void => change({ tome: { ...tome, search: search || undefined } }, 'search');
  return (
    <div class="fields strip">
      <Field label="Search" span="wide">
        {(wiring) => (
          <input
            {...wiring}
            type="search"
            autocomplete="off"
            autocapitalize="none"
            maxLength={LIMITS.nameLength}
            placeholder="a name, an attack or a power"
            value={tome.search ?? ''}
            onInput={(event) => seek(event.currentTarget.value)}
          />
        )}
      </Field>
      <NumberField
        label="Max level"
        path="maxLevel"
        least={0}
        most={LIMITS.monsterLevel}
        placeholder={String(reach ?? 'any')}
        value={tome.maxLevel}
        onChange={(maxLevel) => changeInputs('tome', { maxLevel })}
        onClear={() => changeInputs('tome', { maxLevel: undefined })}
      />
    </div>
  );
}

interface RankedProps {
  readonly answer: Answer<'rank'>;
  readonly mode: Mode;
  readonly current: RankedRace | undefined;
}

function Ranked({ answer: { by, ranked, reach }, mode, current }: RankedProps): JSX.Element {
  const { all = false, search, maxLevel } = state.value.tome;
  const figures = figuresOf(mode);
  const limit = search?.trim() ? undefined : (reach ?? maxLevel);
  const pick = ({ index }: RankedRace): void => {
    changeInputs('tome', { picked: index });
    reveal('powers');
  };
  return (
    <>
      {limit !== undefined && (
        <p class="hint">Races above level {limit} are left out, except from a search.</p>
      )}
      {ranked.length > 0 && (
        <>
          <Table
            title={TITLES[mode]}
            columns={[RACE, ...figures, ATTACKS, besideColumn()]}
            rows={ranked}
            first={FIRST_ROWS}
            order={{ title: figures.find(({ measure }) => measure === by)?.title ?? '', descending: true }}
            onSort={(title) =>
              changeInputs('tome', { by: figures.find((one) => one.title === title)?.measure })
            }
            isCurrent={(race) => race === current}
            onPick={pick}
          />
          <SeeSideBySide />
          <p class="hint">
            Blows: mean damage a round. Power: mean damage of the best that you can use. {KEYS[mode]} Press a
            heading to rank by it, and tick races to set them side by side.
          </p>
        </>
      )}
      <div>
        <Tick
          label="also races that ordinary play never gives"
          checked={all}
          onChange={(checked) => changeInputs('tome', { all: checked || undefined })}
        />
      </div>
    </>
  );
}

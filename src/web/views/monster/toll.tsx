import type { ComponentChildren, JSX } from 'preact';
import { LIMITS } from '../../../base/limits.ts';
import { listed } from '../../../base/text.ts';
import {
  type Danger,
  dangerInWords,
  dangerOf,
  deathsOf,
  dyingInWords,
  type Guard,
  isSolved,
  tellingProtections,
  trialsOf,
} from '../../../present/danger.ts';
import { commonest, happeningsOf } from '../../../present/fight.ts';
import { percent, rounded, sampledPercent } from '../../../present/figures.ts';
import { chanceAxis, distribution } from '../../charts/axes.ts';
import { Chart } from '../../charts/chart.tsx';
import { changeInputs, state } from '../../state/store.ts';
import { chanceColumn, nameColumn, numberColumn } from '../../ui/columns.tsx';
import { Figures } from '../../ui/figures.tsx';
import { deathTone, type Tone } from '../../ui/marks.tsx';
import { NumberField } from '../../ui/numbers.tsx';
import { Working } from '../../ui/panel.tsx';
import { range } from '../../ui/range.ts';
import { Table } from '../../ui/table.tsx';
import type { Work } from '../../work/use-work.ts';

const MOST_ROWS = 5;

export const ONLY_A_PART =
  'This leaves out its blows, its items and what it summons. The headline above counts them.';

/** Spells are only a part of the danger, so no figure here has the colour of safety. */
const partTone = (chance: number): Tone => (deathTone(chance) === 'good' ? 'plain' : deathTone(chance));

function Headline({ danger }: { danger: Danger }): JSX.Element {
  const { death, meanDamage, standardErrors: errors } = danger;
  const within = (error: number | undefined, word: (value: number) => string): string | undefined =>
    error ? `±${word(error)}` : undefined;
  const uncured = dangerOf(danger);
  return (
    <Figures
      of={[
        {
          label: uncured > death ? 'Death outright' : 'Death',
          text: sampledPercent(death, trialsOf(danger)),
          tone: uncured > death ? 'plain' : partTone(death),
          note: within(errors?.death, percent),
        },
        uncured > death && {
          label: 'Without a cure',
          text: sampledPercent(uncured, trialsOf(danger)),
          tone: partTone(uncured),
        },
        {
          label: 'Mean HP lost',
          text: rounded(meanDamage),
          note: within(errors?.meanDamage, (value) => rounded(value, 2)),
        },
      ]}
    />
  );
}

export function Rounds(): JSX.Element {
  return (
    <div class="fields narrow">
      <NumberField
        label="Rounds"
        path="rounds"
        least={1}
        most={LIMITS.turns}
        value={state.value.monster.rounds}
        onChange={(rounds) => changeInputs('monster', { rounds })}
      />
    </div>
  );
}

interface ChancesProps {
  readonly title: string;
  /** The heading of the chances. */
  readonly figure?: string;
  readonly rows: readonly [string, number][];
  readonly first?: number;
}

export function Chances({
  title,
  figure = 'Chance',
  rows,
  first = MOST_ROWS,
}: ChancesProps): JSX.Element | null {
  if (rows.length === 0) return null;
  return (
    <Table<[string, number]>
      title={title}
      rows={rows}
      first={first}
      columns={[nameColumn(title, ([name]) => name), chanceColumn(figure, ([, chance]) => chance)]}
    />
  );
}

interface TollProps {
  readonly danger: Danger;
  /** What protects most. */
  readonly children: ComponentChildren;
}

/** What standing up to a monster costs. */
export function Toll({ danger, children }: TollProps): JSX.Element {
  const deaths = deathsOf(danger);
  const canDie = danger.death > 0;
  // Deaths are the last entry of the damage. They have a chart of their own, and would dwarf the rest here.
  const survived = Object.entries(danger.damage).slice(0, canDie ? -1 : undefined);
  return (
    <>
      <p class="lead">
        {dangerInWords(danger)} {!isSolved(danger) && dyingInWords(danger)}
      </p>
      <Headline danger={danger} />
      <div class="columns">
        {canDie && (
          <Chart
            title="Death by round"
            kind="lines"
            x={{ label: 'Round' }}
            y={chanceAxis('Dead', 0.01)}
            xs={range(0, deaths.length)}
            series={[{ name: 'Dead', values: [0, ...deaths] }]}
          />
        )}
        {survived.length > 0 && (
          <Chart
            title={canDie ? 'Hit points lost, short of death' : 'Hit points lost'}
            {...distribution(Object.fromEntries(survived), { label: 'Damage' })}
          />
        )}
        {children}
        <div class="stack">
          <Chances title="Killed by" rows={commonest(danger.deathByCause)} />
          <Chances title="At least once" rows={happeningsOf(danger)} />
        </div>
      </div>
    </>
  );
}

export function Protections({ work }: { work: Work<Danger> }): JSX.Element {
  const { helpful: rows = [], harmful = [] } = work.value ? tellingProtections<Guard>(work.value) : {};
  return (
    <div class="part" aria-busy={work.busy}>
      <h3>What protects most</h3>
      <Working work={work} />
      {rows.length > 0 && (
        <Table<Guard>
          title="What protects most"
          rows={rows}
          first={MOST_ROWS}
          columns={[
            nameColumn('With', ({ name }) => name),
            numberColumn('HP lost', ({ meanDamage }) => meanDamage),
            chanceColumn('Death', dangerOf, partTone),
          ]}
        />
      )}
      {harmful.length > 0 && (
        <p>
          Death is likelier with{' '}
          {listed(
            harmful.map(({ name }) => name),
            'or',
          )}
          .
        </p>
      )}
      {rows.length === 0 && (
        <p class="hint">
          {work.fault?.message ??
            (work.value ? 'No one protection that you lack makes a clear difference.' : 'Working it out…')}
        </p>
      )}
    </div>
  );
}

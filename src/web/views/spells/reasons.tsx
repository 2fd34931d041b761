import type { JSX } from 'preact';
import { listed } from '../../../base/text.ts';
import type { Explanation, SchoolFailureFigures } from '../../../present/answers.ts';
import { capitalized, signed } from '../../../present/figures.ts';
import { FAILURE_AXIS } from '../../charts/axes.ts';
import { Chart } from '../../charts/chart.tsx';
import { chosen, hero } from '../../state/store.ts';
import { nameColumn, numberColumn } from '../../ui/columns.tsx';
import { Figures } from '../../ui/figures.tsx';
import { riskTone } from '../../ui/marks.tsx';
import { Caveats } from '../../ui/prose.tsx';
import { range } from '../../ui/range.ts';
import { Table } from '../../ui/table.tsx';
import { useAnswer } from '../../work/use-work.ts';
import { Part } from './parts.tsx';

/** With what only ToME's answer has. */
type Failure = Pick<SchoolFailureFigures, 'failPercent' | 'energyCost' | 'level' | 'explanation'> &
  Partial<SchoolFailureFigures>;

/** One spell's figures, how they change as the hero grows, and the terms that make them. */
export function Reasons({ spell }: { spell: string }): JSX.Element {
  const work = useAnswer({ ask: 'failure', ...chosen.value, spell, curves: true });
  return (
    <Part<Failure> work={work}>
      {(failure) => (
        <>
          <Leading {...failure} />
          {failure.needs && <p>It needs {listed(failure.needs)}.</p>}
          <ByLevel {...failure} />
          <BySkill {...failure} />
          <Why {...failure.explanation} />
          <Caveats of={work.answers} />
        </>
      )}
    </Part>
  );
}

function Leading({
  failPercent,
  energyCost,
  level,
  spellLevel,
  school,
  paidIn,
  castable,
}: Failure): JSX.Element {
  const odds =
    castable === false
      ? { text: 'cannot cast', tone: 'bad' }
      : { text: `${failPercent}%`, tone: riskTone(failPercent / 100) };
  return (
    <Figures
      of={[
        { label: 'Failure', ...odds },
        { label: 'Cost', text: String(energyCost), note: paidIn ?? 'Pw' },
        {
          label: 'Level',
          text: String(spellLevel === undefined ? level : (spellLevel ?? 'n/a')),
          note: school,
        },
      ]}
    />
  );
}

function ByLevel({ curves = [] }: Failure): JSX.Element | null {
  const you = hero.value.level;
  if (!curves[0]) return null;
  return (
    <Chart
      title="As you gain levels"
      kind="lines"
      x={{ label: 'Experience level' }}
      y={FAILURE_AXIS}
      xs={range(1, curves[0].failPercents.length)}
      series={curves.map(({ rank = 'Failure', failPercents }) => ({ name: rank, values: failPercents }))}
      marker={you === undefined ? undefined : { x: you, label: 'you' }}
    />
  );
}

function BySkill({ bySkill }: Failure): JSX.Element | null {
  const castable = bySkill?.failPercents.flatMap((percent, at) =>
    percent === null ? [] : { percent, skill: at + 1 },
  );
  if (!bySkill || !castable?.length) return null;
  return (
    <Chart
      title="As your skill grows"
      kind="lines"
      x={{ label: listed(bySkill.skills.map(capitalized)) }}
      y={FAILURE_AXIS}
      xs={castable.map(({ skill }) => skill)}
      series={[{ name: 'Failure', values: castable.map(({ percent }) => percent) }]}
    />
  );
}

type ItemCost = Explanation['itemCosts'][number];

function Why({ terms, totals, itemCosts }: Explanation): JSX.Element {
  const costly = itemCosts.filter(({ points }) => points !== 0);
  return (
    <>
      <h3>What your gear costs</h3>
      {costly.length === 0 ? (
        <p class="hint">No one piece changes this spell's failure.</p>
      ) : (
        <Table
          title="What gear costs"
          rows={costly}
          columns={[
            nameColumn<ItemCost>('Item', ({ item }) => item),
            numberColumn<ItemCost>('Points of failure', ({ points }) => points, signed),
          ]}
        />
      )}
      <h3>The game's formula</h3>
      <div class="sums">
        {Object.entries(totals).map(([part, total]) => (
          <dl key={part}>
            {terms
              .filter((term) => term.part === part)
              .map(({ term, value }) => (
                <div key={term}>
                  <dt>{term}</dt>
                  <dd>{signed(value)}</dd>
                </div>
              ))}
            <div>
              <dt>{capitalized(part)}</dt>
              <dd>{total}</dd>
            </div>
          </dl>
        ))}
      </div>
    </>
  );
}

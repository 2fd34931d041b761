import type { JSX } from 'preact';
import type { Explanation } from '../../../present/answers.ts';
import { capitalized, signed } from '../../../present/figures.ts';
import { FAILURE_AXIS } from '../../charts/axes.ts';
import { Chart } from '../../charts/chart.tsx';
import { chosen, hero } from '../../state/store.ts';
import { nameColumn, numberColumn } from '../../ui/columns.tsx';
import { Figures } from '../../ui/figures.tsx';
import { riskTone } from '../../ui/marks.tsx';
import { AnswerPanel } from '../../ui/panel.tsx';
import { range } from '../../ui/range.ts';
import { Table } from '../../ui/table.tsx';
import { useAnswer } from '../../work/use-work.ts';

export function Reasons({ spell }: { spell: string }): JSX.Element {
  const work = useAnswer({ ask: 'failure', ...chosen.value, spell, curves: true });
  const you = hero.value.level;
  return (
    <AnswerPanel id="reasons" title={capitalized(work.value?.spell ?? spell)} work={work}>
      {({ failPercent, energyCost, level, school, explanation, curves = [] }) => (
        <>
          <Figures
            of={[
              { label: 'Failure', text: `${failPercent}%`, tone: riskTone(failPercent / 100) },
              { label: 'Energy', text: String(energyCost), note: 'Pw' },
              { label: 'Level', text: String(level), note: school },
            ]}
          />
          <Chart
            title="As you gain levels"
            kind="lines"
            x={{ label: 'Experience level' }}
            y={FAILURE_AXIS}
            xs={range(1, curves[0]?.failPercents.length ?? 0)}
            series={curves.map(({ rank = 'Failure', failPercents }) => ({
              name: rank,
              values: failPercents,
            }))}
            marker={you === undefined ? undefined : { x: you, label: 'you' }}
          />
          <Why {...explanation} />
        </>
      )}
    </AnswerPanel>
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

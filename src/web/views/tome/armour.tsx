import type { JSX } from 'preact';
import { blowWords } from '../../../present/tome.ts';
import { amountAxis, chanceAxis } from '../../charts/axes.ts';
import { Chart } from '../../charts/chart.tsx';
import type { Series } from '../../charts/plot.tsx';
import { chosen, state } from '../../state/store.ts';
import { Named } from '../../ui/marks.tsx';
import { AnswerPanel } from '../../ui/panel.tsx';
import { range } from '../../ui/range.ts';
import { useAnswer } from '../../work/use-work.ts';

const ARMOUR_CLASSES = range(0, 200);

/** Blows that hit equally often would hide one another, so they share a line. */
function merged(hits: readonly Series[]): Series[] {
  const lines = new Map(hits.map(({ values }) => [values.join(), values]));
  return [...lines].map(([key, values]) => {
    const names = hits.filter((blow) => blow.values.join() === key).map(({ name }) => name);
    return { name: lines.size === 1 ? 'Each blow' : [...new Set(names)].join(', '), values };
  });
}

export function Armour(): JSX.Element {
  const monster = { name: state.value.tome.monster };
  const work = useAnswer({ ask: 'melee', ...chosen.value, monster, compareAc: ARMOUR_CLASSES }, 'solving');
  return (
    <AnswerPanel
      title={
        work.value?.monster ? (
          <>
            <Named {...work.value.monster} /> against armour
          </>
        ) : (
          'Against armour'
        )
      }
      work={work}
    >
      {({ ac, blows, byAc = [] }) => {
        const hits = merged(
          blows.map((blow, at) => ({ name: blowWords(blow), values: byAc.map(({ hit }) => hit[at] ?? 0) })),
        );
        const common = {
          kind: 'lines',
          x: { label: 'Armour class' },
          xs: byAc.map((row) => row.ac),
          marker: { x: ac, label: `you, ${ac}` },
        } as const;
        if (hits.length === 0) return <p class="lead">It has no blows.</p>;
        return (
          <div class="columns">
            <Chart title="Chance to hit" {...common} y={chanceAxis('Hit', 1)} series={hits} />
            <Chart
              title="Damage in a round"
              {...common}
              y={amountAxis('Mean damage')}
              series={[{ name: 'Mean damage', values: byAc.map(({ meanDamage }) => meanDamage) }]}
            />
          </div>
        );
      }}
    </AnswerPanel>
  );
}

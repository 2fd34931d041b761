import type { JSX } from 'preact';
import { blowWords } from '../../../present/tome.ts';
import { amountAxis, chanceAxis } from '../../charts/axes.ts';
import { Chart } from '../../charts/chart.tsx';
import type { Series } from '../../charts/plot.tsx';
import { state } from '../../state/store.ts';
import { Named } from '../../ui/marks.tsx';
import { AnswerPanel } from '../../ui/panel.tsx';
import { range } from '../../ui/range.ts';
import { useToMEWork } from './use-tome-work.ts';

const ARMOUR_CLASSES = range(0, 200, 5);

/** Blows that hit equally often would hide one another, so they share a line. */
function merged(hits: readonly Series[]): Series[] {
  const lines = new Map(hits.map(({ values }) => [values.join(), values]));
  return [...lines].map(([key, values]) => {
    const names = hits.filter((blow) => blow.values.join() === key).map(({ name }) => name);
    return { name: lines.size === 1 ? 'Each blow' : [...new Set(names)].join(', '), values };
  });
}

export function Armour(): JSX.Element {
  const work = useToMEWork(state.value.tome.monster, async (ask, setup, name) => {
    const rounds = await Promise.all(
      ARMOUR_CLASSES.map((ac) =>
        ask({ ask: 'melee', ...setup, hero: { ...setup.hero, ac }, monster: { name } }),
      ),
    );
    const hits = (rounds[0]?.blows ?? []).map(
      (blow, at): Series => ({
        name: blowWords(blow),
        values: rounds.map(({ blows }) => blows[at]?.hit ?? 0),
      }),
    );
    return {
      race: rounds[0]?.monster,
      ac: setup.hero.ac,
      hits: merged(hits),
      damage: rounds.map(({ meanDamage }) => meanDamage),
    };
  });
  return (
    <AnswerPanel
      title={
        work.value?.race ? (
          <>
            <Named {...work.value.race} /> against armour
          </>
        ) : (
          'Against armour'
        )
      }
      work={work}
    >
      {({ ac, hits, damage }) => {
        const common = {
          kind: 'lines',
          x: { label: 'Armour class' },
          xs: ARMOUR_CLASSES,
          marker: ac === undefined ? undefined : { x: ac, label: 'you' },
        } as const;
        if (hits.length === 0) return <p class="lead">It has no blows.</p>;
        return (
          <div class="columns">
            <Chart title="Chance to hit" {...common} y={chanceAxis('Hit', 1)} series={hits} />
            <Chart
              title="Damage in a round"
              {...common}
              y={amountAxis('Mean damage')}
              series={[{ name: 'Mean damage', values: damage }]}
            />
          </div>
        );
      }}
    </AnswerPanel>
  );
}

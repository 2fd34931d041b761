import type { JSX } from 'preact';
import type { Query } from '../../../index.ts';
import type { EnchantFigures } from '../../../present/answers.ts';
import { percent, rounded, signed } from '../../../present/figures.ts';
import { chanceAxis } from '../../charts/axes.ts';
import { Chart } from '../../charts/chart.tsx';
import { Figures } from '../../ui/figures.tsx';
import { AnswerPanel } from '../../ui/panel.tsx';
import { useWork } from '../../work/use-work.ts';

/** How the chance of the target grows with the number of scrolls. */
export function Needed({ query }: { query: Query<'enchant'> }): JSX.Element {
  const work = useWork(
    { ...query, scrolls: 0, piles: true },
    async (ask, asked) => (await ask(asked)) as Partial<EnchantFigures>,
    'solving',
  );
  const pile = query.scrolls ?? 0;
  return (
    <AnswerPanel title={`Scrolls to reach ${signed(query.target ?? 0)}`} work={work}>
      {({ scrollsNeeded = {}, reachChance = 0, meanScrolls, piles = [], destroyed }) => {
        if (reachChance === 0) return <p class="lead">No number of these scrolls gets it there.</p>;
        if (meanScrolls === 0) return <p class="lead">It is there already.</p>;
        const series = [
          { name: 'On target', values: piles.map(({ targetChance }) => targetChance) },
          { name: 'Destroyed', values: piles.map((one) => one.destroyed ?? 0) },
        ];
        return (
          <>
            <Figures
              of={[
                ...Object.entries(scrollsNeeded).map(
                  ([certainty, scrolls]) =>
                    scrolls !== null && {
                      label: `${certainty}% sure`,
                      text: String(scrolls),
                      note: scrolls === 1 ? 'scroll' : 'scrolls',
                    },
                ),
                typeof meanScrolls === 'number' && { label: 'Mean', text: rounded(meanScrolls) },
                percent(reachChance) !== '100%' && {
                  label: 'With no end of scrolls',
                  text: percent(reachChance),
                },
              ]}
            />
            <Chart
              title="As the pile grows"
              kind="lines"
              x={{ label: 'Scrolls' }}
              y={chanceAxis('Chance', 1)}
              xs={piles.map(({ scrolls }) => scrolls)}
              series={destroyed === undefined ? series.slice(0, 1) : series}
              marker={pile <= (piles.at(-1)?.scrolls ?? 0) ? { x: pile, label: 'yours' } : undefined}
            />
          </>
        );
      }}
    </AnswerPanel>
  );
}

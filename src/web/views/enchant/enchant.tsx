import type { JSX } from 'preact';
import type { Query } from '../../../index.ts';
import type { EnchantFigures } from '../../../present/answers.ts';
import { counted, percent, rounded, signed } from '../../../present/figures.ts';
import { kindOf } from '../../../present/games.ts';
import { chanceAxis, distribution } from '../../charts/axes.ts';
import { Chart } from '../../charts/chart.tsx';
import { hero, rules, state } from '../../state/store.ts';
import { Figures } from '../../ui/figures.tsx';
import { riskTone } from '../../ui/marks.tsx';
import { AnswerPanel } from '../../ui/panel.tsx';
import { useWork } from '../../work/use-work.ts';
import type { Asker } from '../../work/workers.ts';
import { NetHackItem, ToMEItem } from './item-forms.tsx';
import { nethackEnchanting, tomeEnchanting } from './queries.ts';

/** The two games' answers have the same words for the same things. ToME never loses an item. */
type Outcome = Partial<EnchantFigures>;

const outcomeOf = async (ask: Asker, query: Query<'enchant'>): Promise<Outcome> =>
  (await ask(query)) as Outcome;

export function View(): JSX.Element {
  const isToME = kindOf(rules.value, 'enchant') === 'attempts';
  const asked = isToME
    ? tomeEnchanting(state.value.tomeEnchant)
    : nethackEnchanting(state.value.enchant, hero.value);
  const query = { ...asked, rules: rules.value };
  const end = useWork(query, outcomeOf, 'solving');
  const journey = useWork({ ...query, scrolls: 0, piles: true }, outcomeOf, 'solving');
  return (
    <>
      <div class="panel">{isToME ? <ToMEItem /> : <NetHackItem />}</div>
      <div class="columns">
        <AnswerPanel title={`After ${counted(query.scrolls ?? 0, 'scroll')}`} work={end}>
          {(outcome) => <Fate outcome={outcome} />}
        </AnswerPanel>
        {!end.fault && (
          <AnswerPanel title={`Scrolls to reach ${signed(query.target ?? 0)}`} work={journey}>
            {(outcome) => <Needed outcome={outcome} pile={query.scrolls ?? 0} />}
          </AnswerPanel>
        )}
      </div>
    </>
  );
}

function Fate({ outcome }: { outcome: Outcome }): JSX.Element {
  const {
    bonus = {},
    meanBonus,
    targetChance = 0,
    destroyed,
    safeLimit,
    curseBroken = 0,
    becomes,
    transformed = 0,
  } = outcome;
  return (
    <>
      <Figures
        of={[
          { label: 'On target', text: percent(targetChance) },
          destroyed !== undefined && {
            label: 'Destroyed',
            text: percent(destroyed),
            tone: riskTone(destroyed),
          },
          typeof meanBonus === 'number' && {
            label: 'Mean',
            text: signed(Number(rounded(meanBonus))),
            note: destroyed ? 'if it lasts' : undefined,
          },
          curseBroken > 0 && { label: 'Uncursed', text: percent(curseBroken) },
        ]}
      />
      {safeLimit !== undefined && (
        <p>
          It is safe to read at up to {signed(safeLimit)}.
          {becomes && ` The chance that it becomes ${becomes} is ${percent(transformed)}.`}
        </p>
      )}
      {meanBonus !== null && (
        <Chart title="Where it ends up" {...distribution(bonus, { label: 'Enchantment', format: signed })} />
      )}
    </>
  );
}

function Needed({ outcome, pile }: { outcome: Outcome; pile: number }): JSX.Element {
  const { scrollsNeeded = {}, reachChance = 0, meanScrolls, piles = [] } = outcome;
  const series = [
    { name: 'On target', values: piles.map(({ targetChance }) => targetChance) },
    { name: 'Destroyed', values: piles.map(({ destroyed = 0 }) => destroyed) },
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
          percent(reachChance) !== '100%' && { label: 'With no end of scrolls', text: percent(reachChance) },
        ]}
      />
      <Chart
        title="As the pile grows"
        kind="lines"
        x={{ label: 'Scrolls' }}
        y={chanceAxis('Chance', 1)}
        xs={piles.map(({ scrolls }) => scrolls)}
        series={outcome.destroyed === undefined ? series.slice(0, 1) : series}
        marker={pile <= (piles.at(-1)?.scrolls ?? 0) ? { x: pile, label: 'yours' } : undefined}
      />
    </>
  );
}

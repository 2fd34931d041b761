import type { JSX } from 'preact';
import { RANKS, type Spell } from '../../../games/hack/index.ts';
import type { Hero } from '../../../index.ts';
import { capitalized, signed } from '../../../present/figures.ts';
import type { Explanation } from '../../../questions/nethack/explanation.ts';
import { FAILURE_AXIS } from '../../charts/axes.ts';
import { Chart } from '../../charts/chart.tsx';
import type { Series } from '../../charts/plot.tsx';
import { hero, rules } from '../../state/store.ts';
import { nameColumn, numberColumn } from '../../ui/columns.tsx';
import { Figures } from '../../ui/figures.tsx';
import { riskTone } from '../../ui/marks.tsx';
import { AnswerPanel } from '../../ui/panel.tsx';
import { range } from '../../ui/range.ts';
import { Table } from '../../ui/table.tsx';
import { useWork } from '../../work/use-work.ts';
import type { Asker } from '../../work/workers.ts';

const LEVELS = range(1, 30);

interface Inputs {
  readonly rules: string;
  readonly hero: Hero;
  readonly spell: Spell;
}

interface Reasoned extends Inputs {
  readonly cast: {
    readonly failPercent: number;
    readonly energyCost: number;
    readonly explanation?: Explanation;
  };
  readonly curves: readonly Series[];
}

/** A version without spell skills has one curve. */
function curvesOf(ask: Asker, { rules, hero, spell: { name, school } }: Inputs): Promise<Series[]> {
  const curve = async (title: string, who: Hero): Promise<Series> => {
    const casts = await Promise.all(
      LEVELS.map((level) => ask({ ask: 'cast', rules, hero: { ...who, level }, spell: name })),
    );
    return { name: title, values: casts.map(({ failPercent }) => failPercent) };
  };
  if (!school) return Promise.all([curve('Failure', hero)]);
  return Promise.all(
    RANKS.map((rank) => curve(rank, { ...hero, skills: { ...hero.skills, [school]: rank } })),
  );
}

async function reasoned(ask: Asker, inputs: Inputs): Promise<Reasoned> {
  const cast = await ask({ ask: 'cast', ...inputs, spell: inputs.spell.name, explain: true });
  return { ...inputs, cast, curves: await curvesOf(ask, inputs) };
}

export function Reasons({ spell }: { spell: Spell }): JSX.Element {
  const work = useWork({ rules: rules.value, hero: hero.value, spell }, reasoned);
  return (
    <AnswerPanel id="reasons" title={capitalized((work.value?.spell ?? spell).name)} work={work}>
      {({ cast, curves, spell: { level, school }, hero: who }) => (
        <>
          <Figures
            of={[
              { label: 'Failure', text: `${cast.failPercent}%`, tone: riskTone(cast.failPercent / 100) },
              { label: 'Energy', text: String(cast.energyCost), note: 'Pw' },
              { label: 'Level', text: String(level), note: school },
            ]}
          />
          <Chart
            title="As you gain levels"
            kind="lines"
            x={{ label: 'Experience level' }}
            y={FAILURE_AXIS}
            xs={LEVELS}
            series={curves}
            marker={who.level === undefined ? undefined : { x: who.level, label: 'you' }}
          />
          {cast.explanation && <Why {...cast.explanation} />}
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

import type { JSX } from 'preact';
import { percent, rounded } from '../../../present/figures.ts';
import { blowWords, defenceWords, sizeWords } from '../../../present/tome.ts';
import type { BlowFigures, EffectFigures } from '../../../questions/tome/round.ts';
import { amountAxis, chanceAxis, distribution } from '../../charts/axes.ts';
import { Chart } from '../../charts/chart.tsx';
import type { Series } from '../../charts/plot.tsx';
import { changeInputs, rules, state } from '../../state/store.ts';
import { Search } from '../../ui/choices.tsx';
import { numberColumn, optional } from '../../ui/columns.tsx';
import { Named } from '../../ui/marks.tsx';
import { AnswerPanel, Figures, Sentences, sentence } from '../../ui/panel.tsx';
import { range } from '../../ui/range.ts';
import { type Column, Table } from '../../ui/table.tsx';
import { namesOf } from '../../work/use-list.ts';
import { useWork } from '../../work/use-work.ts';
import { useToMEWork } from './use-tome-work.ts';

const ARMOUR_CLASSES = range(0, 200, 5);

export function RaceSearch(): JSX.Element {
  const names = useWork({ ask: 'races', rules: rules.value }, async (ask, query) =>
    namesOf((await ask(query)).races),
  );
  return (
    <Search
      label="Monster"
      path="monster.name"
      span="wide"
      options={names.value ?? []}
      value={state.value.tome.monster}
      onChange={(monster) => changeInputs('tome', { monster })}
    />
  );
}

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

const BLOW_COLUMNS: Column<BlowFigures>[] = [
  { title: 'Blow', text: blowWords },
  numberColumn('Hits', ({ hit }) => hit, percent),
  numberColumn('Damage', ({ meanDamage }) => meanDamage),
  optional(numberColumn('Cuts', ({ cut }) => cut, percent)),
  optional(numberColumn('Stuns', ({ stun }) => stun, percent)),
];

function effectSentence(effect: EffectFigures, chance: number): string {
  const what = [`${percent(chance)} a round`, sizeWords(effect)].filter(Boolean).join(', ');
  return sentence(`${effect.name}: ${what}; ${defenceWords(effect)}`);
}

export function Blows({ named }: { named?: boolean }): JSX.Element {
  const work = useToMEWork(state.value.tome.monster, (ask, setup, name) =>
    ask({ ask: 'melee', ...setup, monster: { name } }),
  );
  return (
    <AnswerPanel
      title={
        named && work.value?.monster ? (
          <>
            <Named {...work.value.monster} />, in one round
          </>
        ) : (
          'One round against you'
        )
      }
      work={work}
    >
      {({ blows, damage, meanDamage, maxDamage, meanSanityLoss, effects }) => (
        <div class="columns">
          <div class="stack">
            <Figures
              of={[
                { label: 'Mean damage', text: rounded(meanDamage) },
                { label: 'At worst', text: String(maxDamage) },
                meanSanityLoss > 0 && { label: 'Sanity lost', text: rounded(meanSanityLoss) },
              ]}
            />
            {blows.length > 0 && <Table title="Blows" columns={BLOW_COLUMNS} rows={blows} />}
            <Sentences
              of={[
                ...new Set(
                  blows
                    .flatMap((blow) => blow.effects)
                    .map((effect) => effectSentence(effect, effects[effect.name] ?? 0)),
                ),
              ]}
            />
          </div>
          <Chart title="Hit points lost" {...distribution(damage, { label: 'Damage' })} />
        </div>
      )}
    </AnswerPanel>
  );
}

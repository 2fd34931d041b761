import type { JSX } from 'preact';
import {
  advisedLoadout,
  loadoutSentence,
  nextRankSentences,
  prospectSentences,
  routeSentence,
  targetInWords,
} from '../../../present/advice.ts';
import type { AdviseFigures, Loadout } from '../../../present/answers.ts';
import { FAILURE_AXIS } from '../../charts/axes.ts';
import { Chart } from '../../charts/chart.tsx';
import { changeInputs, chosen, hero, rules, setHero, state } from '../../state/store.ts';
import { SomeOf } from '../../ui/choices.tsx';
import { Slider } from '../../ui/numbers.tsx';
import { AnswerPanel } from '../../ui/panel.tsx';
import { report, Sentences } from '../../ui/prose.tsx';
import { useAnswer } from '../../work/use-work.ts';
import { askOnce } from '../../work/workers.ts';

export function Advice({ spell }: { spell: string }): JSX.Element {
  const { maxFailPercent, keep } = state.value.spells;
  const work = useAnswer({ ask: 'advise', ...chosen.value, spell, maxFailPercent, keep });
  const atStake = work.value?.loadouts.flatMap(({ lost }) => lost) ?? [];
  const controls = (
    <div class="fields setup">
      <Slider
        label="Failure to accept"
        unit="%"
        least={0}
        most={100}
        path="maxFailPercent"
        value={maxFailPercent}
        onChange={(value) => changeInputs('spells', { maxFailPercent: value })}
      />
      {atStake.length + keep.length > 0 && (
        <SomeOf
          label="Must keep"
          path="keep"
          options={atStake}
          values={keep}
          onChange={(values) => changeInputs('spells', { keep: values })}
        />
      )}
    </div>
  );
  return (
    <AnswerPanel title={`Dressing for ${spell}`} work={work} controls={controls}>
      {(advice) => (
        <>
          <Recommendation advice={advice} />
          <Tradeoff advice={advice} />
          <Sentences
            of={[
              ...advice.routes.map((route) => routeSentence(route, advice)),
              ...nextRankSentences(advice),
              ...prospectSentences(advice),
            ]}
          />
        </>
      )}
    </AnswerPanel>
  );
}

function Recommendation({ advice }: { advice: AdviseFigures }): JSX.Element {
  const loadout = advisedLoadout(advice);
  return (
    <>
      <p class="lead">
        {advice.recommended === null && `Nothing that you have reaches ${targetInWords(advice)}. `}
        {loadout && loadoutSentence(loadout, advice)}
      </p>
      {loadout && loadout.steps.length > 0 && (
        <div>
          <button type="button" class="primary" onClick={() => dressAs(loadout)}>
            Dress this way
          </button>
        </div>
      )}
    </>
  );
}

function Tradeoff({ advice }: { advice: AdviseFigures }): JSX.Element {
  const { loadouts, protection } = advice;
  return (
    <Chart
      title="Protection against failure"
      kind="dots"
      x={{ label: 'Armour points' }}
      y={{ ...FAILURE_AXIS, reach: 20 }}
      xs={loadouts.map((loadout) => loadout.protection)}
      series={[{ name: 'Failure', values: loadouts.map(({ failPercent }) => failPercent) }]}
      marker={{ x: protection, y: advice.failPercent, label: 'now' }}
      detail={{ title: 'How', text: (index) => loadoutSentence(loadouts[index] as Loadout, advice) }}
    />
  );
}

async function dressAs({ wearing, wielding }: Loadout): Promise<void> {
  const before = hero.value;
  const remove = [...(before.wearing ?? []), ...(before.wielding === undefined ? [] : [before.wielding])];
  try {
    const query = {
      rules: rules.value,
      hero: before,
      remove,
      wear: [...wearing],
      wield: wielding ?? undefined,
    };
    setHero((await askOnce({ ask: 'dress', ...query })).hero);
  } catch (error) {
    report(error);
  }
}

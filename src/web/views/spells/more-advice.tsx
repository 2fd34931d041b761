import type { JSX } from 'preact';
import {
  bestChange,
  loadoutSentence,
  nextRankSentences,
  prospectSentences,
  routeSentence,
} from '../../../present/advice.ts';
import type { AdviseFigures, Loadout } from '../../../present/answers.ts';
import { FAILURE_AXIS } from '../../charts/axes.ts';
import { Chart } from '../../charts/chart.tsx';
import { changeInputs, state } from '../../state/store.ts';
import { Slider } from '../../ui/numbers.tsx';
import { Caveats, Sentences } from '../../ui/prose.tsx';
import { Advice, useAdvice } from './advice.tsx';
import { Part } from './parts.tsx';

export function SpellAdvice({ spell }: { spell: string }): JSX.Element {
  const work = useAdvice([spell]);
  return (
    <>
      <Advice id="spell-notes" work={work} />
      {work.value && <Prospects advice={work.value} />}
    </>
  );
}

function Prospects({ advice }: { advice: AdviseFigures }): JSX.Element | null {
  const { sentence } = bestChange(advice);
  const others = [
    ...advice.routes.map((route) => routeSentence(route, advice)),
    ...(advice.nextRanks.length > 0 ? nextRankSentences(advice) : []),
    ...prospectSentences(advice),
  ].filter((one) => !sentence.includes(one));
  return others.length > 0 ? <Sentences of={others} /> : null;
}

/** Every way to trade failure for armour, and what would help later. */
export function MoreAdvice({ spells }: { spells: readonly string[] }): JSX.Element {
  const work = useAdvice(spells);
  return (
    <>
      <div class="fields setup">
        <Slider
          label="Failure to accept"
          unit="%"
          least={0}
          most={100}
          path="maxFailPercent"
          value={state.value.spells.maxFailPercent}
          onChange={(value) => changeInputs('spells', { maxFailPercent: value })}
        />
      </div>
      <Part work={work}>
        {(advice) => (
          <>
            <Tradeoff advice={advice} />
            <Prospects advice={advice} />
            <Caveats of={work.answers} />
          </>
        )}
      </Part>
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

import type { JSX } from 'preact';
import {
  bestChange,
  hopelessSentence,
  loadoutSentence,
  nextRankSentences,
  prospectSentences,
  routeSentence,
} from '../../../present/advice.ts';
import type { AdviseFigures, Loadout } from '../../../present/answers.ts';
import { FAILURE_AXIS } from '../../charts/axes.ts';
import { Chart } from '../../charts/chart.tsx';
import { changeHero, changeInputs, chosen, hero, rules, setHero, state } from '../../state/store.ts';
import { SomeOf } from '../../ui/choices.tsx';
import { Slider } from '../../ui/numbers.tsx';
import { Caveats, Sentences } from '../../ui/prose.tsx';
import { useAnswer, type Work } from '../../work/use-work.ts';
import { askOnce } from '../../work/workers.ts';
import { AdviceNotes, Change, Part } from './parts.tsx';

// The advice of the NetHack family: how to dress, and what to train.

export function useAdvice(spells: readonly string[]): Work<AdviseFigures> {
  const { maxFailPercent, keep } = state.value.spells;
  return useAnswer({
    ask: 'advise',
    ...chosen.value,
    spells: [...spells],
    skipHopeless: true,
    maxFailPercent,
    keep,
  });
}

/** The one change that helps these spells most. */
export function Advice({ id, work }: { id: string; work: Work<AdviseFigures> }): JSX.Element {
  const { keep } = state.value.spells;
  const setAside = work.value && hopelessSentence(work.value, 'Pick');
  const atStake = (work.value && bestChange(work.value).loadout?.lost) ?? [];
  return (
    <>
      <Part work={work}>
        {(advice) => {
          const { sentence, about, loadout, skills } = bestChange(advice);
          const train = (): void => changeHero({ skills: { ...hero.value.skills, ...skills } });
          const action = loadout
            ? { label: 'Dress this way', run: () => dressAs(loadout) }
            : skills && { label: 'Train it', run: train };
          const title = about ? `What helps most: ${about}` : 'What helps most';
          return <Change title={title} words={sentence} action={action} busy={work.busy} />;
        }}
      </Part>
      {atStake.length + keep.length > 0 && (
        <SomeOf
          label="Must keep"
          path="keep"
          options={atStake}
          values={keep}
          onChange={(values) => changeInputs('spells', { keep: values })}
        />
      )}
      {setAside && <p class="hint">{setAside}</p>}
      <AdviceNotes id={id} work={work} />
    </>
  );
}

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

async function dressAs({ wearing, wielding }: Loadout): Promise<void> {
  const before = hero.value;
  const remove = [...(before.wearing ?? []), ...(before.wielding === undefined ? [] : [before.wielding])];
  const query = {
    rules: rules.value,
    hero: before,
    remove,
    wear: [...wearing],
    wield: wielding ?? undefined,
  };
  const answer = await askOnce({ ask: 'dress', ...query });
  if (hero.value === before) setHero(answer.hero);
}

import type { JSX } from 'preact';
import { bestChange, hopelessSentence } from '../../../present/advice.ts';
import type { AdviseFigures, Loadout } from '../../../present/answers.ts';
import { changeHero, changeInputs, chosen, hero, rules, setHero, state } from '../../state/store.ts';
import { SomeOf } from '../../ui/choices.tsx';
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

interface AdviceProps {
  /** Names its fold of notes in a link. */
  readonly id: string;
  readonly work: Work<AdviseFigures>;
  /** Where a cast never fails, no spell is hopeless. */
  readonly namesHopeless?: boolean;
}

/** The one change that helps these spells most. */
export function Advice({ id, work, namesHopeless }: AdviceProps): JSX.Element {
  const { keep } = state.value.spells;
  const setAside = namesHopeless && work.value && hopelessSentence(work.value, 'Pick');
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

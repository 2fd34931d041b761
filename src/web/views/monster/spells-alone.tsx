import type { JSX } from 'preact';
import type { Answer, Query } from '../../../index.ts';
import { atHighestInWords } from '../../../present/danger.ts';
import { dangerDifference } from '../../../present/profile.ts';
import { answers, rules, state } from '../../state/store.ts';
import { AnswerPanel } from '../../ui/panel.tsx';
import { Difference } from '../../ui/prose.tsx';
import { useEstimates } from '../../work/use-estimates.ts';
import type { Work } from '../../work/use-work.ts';
import type { Meeting } from './queries.ts';
import { ONLY_A_PART, Protections, Rounds, Toll } from './toll.tsx';

const NO_FIGHTS = 'Only its spells count here. Its blows, items and summons make the real danger greater.';

export function exposureQuery(meeting: Meeting): Query<'exposure'> {
  const { rounds, seen } = state.value.monster;
  return { ask: 'exposure', rules: rules.value, ...meeting, rounds, seen, spellsOnly: true };
}

/** What its spells do to a hero who stands still. Where there is a whole fight, only that says what helps. */
export function SpellsAlone({
  meeting,
  work,
}: {
  meeting: Meeting;
  work: Work<Answer<'exposure'>>;
}): JSX.Element {
  const wantsGuards = !answers('danger') && work.value !== undefined;
  const guarded = useEstimates(
    wantsGuards ? { ...exposureQuery(meeting), protections: true } : undefined,
    'solving',
  );
  return (
    <AnswerPanel title="Its spells alone" work={work} below={<Rounds />}>
      {(danger) => (
        <>
          {answers('danger') ? <p class="hint">{ONLY_A_PART}</p> : <p class="warn">{NO_FIGHTS}</p>}
          <Toll danger={danger}>{wantsGuards && <Protections work={guarded} />}</Toll>
          {danger.atHighestLevel && <p>{atHighestInWords(danger.atHighestLevel, danger.atHighestLevel)}</p>}
          <Difference sentence={dangerDifference(danger)} />
        </>
      )}
    </AnswerPanel>
  );
}

export function FoldedSpellsAlone({ meeting }: { meeting: Meeting }): JSX.Element {
  return <SpellsAlone meeting={meeting} work={useEstimates(exposureQuery(meeting), 'solving')} />;
}

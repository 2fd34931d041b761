import type { JSX } from 'preact';
import {
  causesInWords,
  caveatInWords,
  harmInWords,
  helpsInWords,
  meetingInWords,
  NOTHING_HELPS,
  type Verdict,
  verdictInWords,
} from '../../../present/verdict.ts';
import { rules } from '../../state/store.ts';
import { AnswerPanel, Working } from '../../ui/panel.tsx';
import { useAnswer, type Work } from '../../work/use-work.ts';
import type { Meeting } from './queries.ts';

/** The answer that `threat` leads with. The helps take several times as long, so the headline is asked for alone too. */
export function WillItKillMe({ meeting }: { meeting: Meeting }): JSX.Element {
  const query = { ask: 'danger', rules: rules.value, ...meeting } as const;
  const work = useAnswer({ ...query, helps: false }, 'sampling');
  const helped = useAnswer(query, 'sampling');
  return (
    <AnswerPanel title="Will it kill me?" work={work}>
      {(verdict) => (
        <>
          <p class="lead">{verdictInWords(verdict)}</p>
          <p>
            {meetingInWords(verdict, meeting.hero)} {causesInWords(verdict)} {harmInWords(verdict)}
          </p>
          {verdict.death > 0 && <Helps work={helped} />}
          <p class="hint">{caveatInWords(verdict)}</p>
        </>
      )}
    </AnswerPanel>
  );
}

function Helps({ work }: { work: Work<Verdict> }): JSX.Element {
  const helps = work.value && !work.busy ? helpsInWords(work.value) : [];
  return (
    <div class="part" aria-busy={work.busy}>
      <h3>What helps most</h3>
      <Working work={work} />
      {helps.map(({ name, death }) => (
        <p key={name}>
          <strong>{name}</strong>: you die {death}
        </p>
      ))}
      {helps.length === 0 && (
        <p class="hint">{work.busy ? 'Working it out…' : (work.fault?.message ?? NOTHING_HELPS)}</p>
      )}
    </div>
  );
}

import type { ComponentChildren, JSX } from 'preact';
import type { Answer } from '../../../index.ts';
import { behindHintInWords, hintInWords } from '../../../present/coach.ts';
import { sampledPercent } from '../../../present/figures.ts';
import { reviewedInWords, reviewInWords } from '../../../present/review.ts';
import type { Fight } from '../../state/schema.ts';
import { deathTone, Meter } from '../../ui/marks.tsx';
import { Working } from '../../ui/panel.tsx';
import { Caveats, Notice, Sentences, sentence } from '../../ui/prose.tsx';
import { useWork, type Work } from '../../work/use-work.ts';
import { actIn, rewind, snapshotOf } from './fight.ts';
import { useKeys } from './keys.ts';

/** A work's value is that of the position before until it is done, and advice for that one could kill. */
const fresh = <T,>({ busy, value }: Work<T>): T | undefined => (busy ? undefined : value);

function useHint(fight: Fight | undefined, quick?: true): Work<Answer<'hint'> | undefined> {
  return useWork(
    fight ?? null,
    async (ask) => fight && ask({ ask: 'hint', from: await snapshotOf(fight), quick }),
    'sampling',
  );
}

function Coach(props: { title: string; work: Work<unknown>; children: ComponentChildren }): JSX.Element {
  const { title, work, children } = props;
  const fault = !work.busy && work.fault;
  return (
    <section class="coach" aria-label={title} aria-busy={work.busy}>
      <Working work={work} />
      <h3 class="label">{title}</h3>
      {fault ? <Notice>{sentence(fault.message)}</Notice> : (children ?? <p class="hint">Thinking…</p>)}
    </section>
  );
}

/** A quick answer first, and then the full one. It follows the fight for as long as it is open. */
export function Hint({ fight }: { fight: Fight }): JSX.Element {
  const quick = useHint(fight, true);
  const full = useHint(fresh(quick) && fight);
  const hint = fresh(full) ?? fresh(quick);
  const follow = hint && ((): void => void actIn(fight, hint.command));
  useKeys((key) => (key === 'Enter' ? follow : undefined));
  return (
    <Coach title={hint && full.busy ? 'The coach, at first look' : 'The coach'} work={hint ? full : quick}>
      {hint && (
        <>
          <p aria-live="polite">
            <b>{hintInWords(hint)}</b>
          </p>
          <button type="button" class="primary" aria-keyshortcuts="Enter" onClick={follow}>
            Do it
          </button>
          <Sentences of={behindHintInWords(hint)} />
          <Assumptions of={hint} />
        </>
      )}
    </Coach>
  );
}

function Assumptions({ of }: { of: Answer<'hint' | 'review'> }): JSX.Element {
  return (
    <details class="hint">
      <summary>What the coach assumes</summary>
      <Caveats of={[of]} />
    </details>
  );
}

export function Review({ fight }: { fight: Fight }): JSX.Element {
  const work = useWork(
    fight,
    async (ask) => ask({ ask: 'review', from: await snapshotOf(fight) }),
    'sampling',
  );
  const review = fresh(work);
  return (
    <Coach title="Where it was lost" work={work}>
      {review && (
        <>
          <p aria-live="polite">
            <b>{reviewInWords(review)}</b>
          </p>
          <ol class="moves">
            {review.choices.map(({ index, turn, hp, death, trials, played }, at) => (
              <li key={index}>
                <button type="button" aria-current={at === review.turningPoint} onClick={() => rewind(index)}>
                  <span class="unseen">Go back to </span>
                  <code>
                    turn {turn}, HP {hp}
                  </code>
                  <span class="unseen">, where you die </span>
                  <Meter share={death} text={sampledPercent(death, trials)} tone={deathTone(death)} />
                  <span>{played}</span>
                </button>
              </li>
            ))}
          </ol>
          <p class="hint">
            The bars are your chance of dying. {reviewedInWords(review)} Choose one to play on from there.
          </p>
          <Assumptions of={review} />
        </>
      )}
    </Coach>
  );
}

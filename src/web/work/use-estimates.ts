import { useLayoutEffect, useState } from 'preact/hooks';
import type { Answer, Ask, CommonAnswer, Progress, Query } from '../../index.ts';
import { ownRulesKey } from '../state/own-rules.ts';
import { type Fault, faultOf } from './reply.ts';
import { useFault, type Work } from './use-work.ts';
import { type AskingOptions, askWorker } from './workers.ts';

interface Heard {
  readonly key: string;
  readonly isDone?: boolean;
  readonly value?: CommonAnswer;
  readonly progress?: Progress;
  readonly fault?: Fault;
}

/** A query always has the same answer, so the last few are kept for Back. */
const recent = new Map<string, CommonAnswer>();
const MOST_RECENT = 24;

function keep(key: string, answer: CommonAnswer): void {
  recent.set(key, answer);
  for (const old of [...recent.keys()].slice(0, -MOST_RECENT)) recent.delete(old);
}

/**
 * The answer to a long question. While `busy`, the value is the library's latest estimate for this very
 * question, and never a figure of the one before. With no query, nothing is asked.
 */
export function useEstimates<const A extends Ask>(
  query: ({ readonly ask: A } & Query<NoInfer<A>>) | undefined,
  lane?: AskingOptions['lane'],
): Work<Answer<A>> {
  const key = JSON.stringify(query ?? null) + ownRulesKey.value;
  const start = (): Heard => ({ key, isDone: !query || recent.has(key), value: recent.get(key) });
  const [heard, setHeard] = useState(start);

  useLayoutEffect(() => {
    const first = start();
    setHeard(first);
    if (!query || first.isDone) return;
    const controller = new AbortController();
    const { signal } = controller;
    const hear = (news: Partial<Heard>): void => {
      if (!signal.aborted) setHeard((before) => ({ ...before, ...news }));
    };
    const listeners = {
      onProgress: (progress: Progress) => hear({ progress }),
      onEstimate: (value: CommonAnswer) => hear({ value }),
    };
    askWorker(query, { lane, signal, ...listeners }).then(
      (value) => {
        keep(key, value);
        hear({ value, isDone: true });
      },
      (error: unknown) => hear({ value: undefined, fault: faultOf(error), isDone: true }),
    );
    return () => controller.abort();
  }, [key]);

  const { isDone, value, progress, fault } = heard.key === key ? heard : start();
  useFault(fault);
  return { busy: !isDone, progress, fault, value: value as Answer<A>, answers: value ? [value] : [] };
}

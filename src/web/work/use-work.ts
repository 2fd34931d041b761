import { signal } from '@preact/signals';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Answer, Ask, CommonAnswer, CommonQuery, Progress, Query } from '../../index.ts';
import { ownRulesKey } from '../state/own-rules.ts';
import { type Fault, faultOf } from './reply.ts';
import { type Asker, type AskingOptions, askWorker } from './workers.ts';

/** Some questions and their outcome. While `busy`, the rest is still that of the questions before. */
export interface Work<T> {
  readonly busy: boolean;
  readonly progress?: Progress;
  readonly fault?: Fault;
  readonly value?: T;
  /** Every answer that went into the value, for their method and their notes. */
  readonly answers: readonly CommonAnswer[];
}

/** The refusals now on the page, so that the field at fault can show its own. */
export const faults = signal<readonly Fault[]>([]);

/**
 * Runs `job` on `inputs`, and again whenever they or the user's own rules change, cancelling the run before.
 * `inputs` is plain data, and holds everything that the job reads.
 */
export function useWork<const Inputs, T>(
  inputs: Inputs,
  job: (ask: Asker, inputs: Inputs) => Promise<T>,
  lane?: AskingOptions['lane'],
): Work<T> {
  const key = JSON.stringify(inputs) + ownRulesKey.value;
  const [done, setDone] = useState<Omit<Work<T>, 'busy'> & { key?: string }>({ answers: [] });
  const [progress, onProgress] = useState<Progress>();

  useLayoutEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const answers: CommonAnswer[] = [];
    const ask = async (query: CommonQuery): Promise<CommonAnswer> => {
      const answer = await askWorker(query, { lane, signal, onProgress });
      answers.push(answer);
      return answer;
    };
    onProgress(undefined);
    job(ask as Asker, inputs).then(
      (value) => signal.aborted || setDone({ key, value, answers }),
      (error: unknown) => {
        if (!signal.aborted) setDone({ key, fault: faultOf(error), answers: [] });
        controller.abort();
      },
    );
    return () => controller.abort();
  }, [key]);

  useFault(done.fault);
  return { ...done, busy: done.key !== key, progress };
}

export function useFault(fault: Fault | undefined): void {
  useEffect(() => {
    if (!fault) return;
    faults.value = [...faults.peek(), fault];
    return () => {
      faults.value = faults.peek().filter((other) => other !== fault);
    };
  }, [fault]);
}

/** The answer to one question. */
export function useAnswer<const A extends Ask>(
  query: { readonly ask: A } & Query<NoInfer<A>>,
  lane?: AskingOptions['lane'],
): Work<Answer<A>> {
  return useWork(query, (ask) => ask<A>(query), lane);
}

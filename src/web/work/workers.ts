import workerUrl from 'virtual:worker-url';
import { wrap } from 'comlink';
import type { ask, CommonAnswer, CommonQuery, Progress } from '../../index.ts';
import { withOwnRules } from '../state/own-rules.ts';
import { type Hand, Lane } from './lane.ts';
import { type Reply, valueIn } from './reply.ts';
import type { WorkerApi } from './worker.ts';

interface Connection {
  readonly remote: WorkerApi;
  /** Who hears how the job in hand is going. */
  listener?: AskingOptions;
}

function hire(): Hand<Connection> {
  const worker = new Worker(workerUrl, { type: 'module' });
  const api: Connection = { remote: wrap(worker) as unknown as WorkerApi };
  worker.addEventListener(
    'message',
    ({ data }: MessageEvent<{ progress?: Progress; estimate?: CommonAnswer }>) => {
      if (data.progress) api.listener?.onProgress?.(data.progress);
      if (data.estimate) api.listener?.onEstimate?.(data.estimate);
    },
  );
  const failure = new Promise<never>((_, reject) => {
    worker.addEventListener('error', () =>
      reject(new Error('the rules could not be loaded; reload the page')),
    );
  });
  return { api, failure, end: () => worker.terminate() };
}

/** Long work has workers of its own, so that it never holds up a quick answer. */
const LANES = {
  quick: new Lane(hire),
  solving: new Lane(hire),
  sampling: new Lane(hire),
  coaching: new Lane(hire),
};

export interface AskingOptions {
  readonly lane?: keyof typeof LANES | undefined;
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
  readonly onEstimate?: (estimate: CommonAnswer) => void;
}

/** The library's `ask`, answered in a worker. */
export type Asker = typeof ask;

/** Calls a worker, and throws its refusal if it gives one. */
export async function inWorker<T>(
  call: (worker: WorkerApi) => Promise<Reply<T>>,
  options: AskingOptions = {},
): Promise<T> {
  const answer = await LANES[options.lane ?? 'quick'].run((connection) => {
    connection.listener = options;
    return call(connection.remote);
  }, options.signal);
  return valueIn(answer);
}

/** What each answer was asked, for the caption of an export. */
export const queryOf = new WeakMap<CommonAnswer, CommonQuery>();

export async function askWorker(query: CommonQuery, options: AskingOptions = {}): Promise<CommonAnswer> {
  const { signal, lane, onEstimate } = options;
  const whole = await withOwnRules(query);
  const wishes = { early: onEstimate !== undefined, threaded: lane === 'sampling' };
  const answer = await inWorker((worker) => {
    // Trials stop when told to, so the worker and its warm code are kept.
    const cancel = (): void => void worker.cancel();
    signal?.addEventListener('abort', cancel);
    return worker.ask(whole, wishes).finally(() => signal?.removeEventListener('abort', cancel));
  }, options);
  signal?.throwIfAborted();
  queryOf.set(answer as CommonAnswer, query);
  return answer as CommonAnswer;
}

/** For a question that follows from a click, and is never superseded. */
export const askOnce = ((query: CommonQuery) => askWorker(query)) as Asker;

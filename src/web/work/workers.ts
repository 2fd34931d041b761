import workerUrl from 'virtual:worker-url';
import { wrap } from 'comlink';
import type { ask, CommonAnswer, CommonQuery, Progress } from '../../index.ts';
import { withOwnRules } from '../state/own-rules.ts';
import { type Hand, Lane } from './lane.ts';
import { type Reply, valueIn } from './reply.ts';
import type { WorkerApi } from './worker.ts';

interface Connection {
  readonly remote: WorkerApi;
  /** Who hears the progress of the job in hand. */
  onProgress?: ((progress: Progress) => void) | undefined;
}

function hire(): Hand<Connection> {
  const worker = new Worker(workerUrl, { type: 'module' });
  const api: Connection = { remote: wrap(worker) as unknown as WorkerApi };
  worker.addEventListener('message', ({ data }: MessageEvent<{ progress?: Progress }>) => {
    if (data.progress) api.onProgress?.(data.progress);
  });
  const failure = new Promise<never>((_, reject) => {
    worker.addEventListener('error', () =>
      reject(new Error('the rules could not be loaded; reload the page')),
    );
  });
  return { api, failure, end: () => worker.terminate() };
}

/** Long work has workers of its own, so that it never holds up a quick answer. */
const LANES = { quick: new Lane(hire), solving: new Lane(hire), sampling: new Lane(hire) };

export interface AskingOptions {
  readonly lane?: keyof typeof LANES | undefined;
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

/** The library's `ask`, answered in a worker. */
export type Asker = typeof ask;

/** Calls a worker, and throws its refusal if it gives one. */
export async function inWorker<T>(
  call: (worker: WorkerApi) => Promise<Reply<T>>,
  options: AskingOptions = {},
): Promise<T> {
  const answer = await LANES[options.lane ?? 'quick'].run((connection) => {
    connection.onProgress = options.onProgress;
    return call(connection.remote);
  }, options.signal);
  return valueIn(answer);
}

export async function askWorker(query: CommonQuery, options?: AskingOptions): Promise<CommonAnswer> {
  const whole = await withOwnRules(query);
  return inWorker((worker) => worker.ask(whole), options);
}

/** For a question that follows from a click, and is never superseded. */
export const askOnce = ((query: CommonQuery) => askWorker(query)) as Asker;

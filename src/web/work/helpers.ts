import { wrap } from 'comlink';
import { type Runner, runJob } from '../../index.ts';
import { valueIn } from './reply.ts';
import type { WorkerApi } from './worker.ts';

// A worker shares its trials with workers of its own, which end when it does.

const HELPERS = Math.min(3, Math.floor(navigator.hardwareConcurrency / 2));
/** Enough to keep a helper busy while this thread plays, and hears nothing. */
const JOBS_EACH = 4;

interface Helper {
  readonly api: WorkerApi;
  /** How many more jobs it can be given: none, until it has loaded. */
  room: number;
}

function hire(): Helper {
  const api = wrap(new Worker(location.href, { type: 'module' })) as unknown as WorkerApi;
  const helper = { api, room: 0 };
  void Promise.resolve(api.cancel()).then(() => {
    helper.room = JOBS_EACH;
  });
  return helper;
}

let helpers: Helper[] | undefined;

export const runner: Runner = {
  threads: 1 + HELPERS * JOBS_EACH,
  async run(job) {
    helpers ??= Array.from({ length: HELPERS }, hire);
    const helper = helpers.find(({ room }) => room > 0);
    if (!helper) return runJob(job);
    helper.room--;
    try {
      return valueIn(await helper.api.runJob(job));
    } finally {
      helper.room++;
    }
  },
};

import { expose } from 'comlink';
import type { Command } from '../../index.ts';
import {
  askUnchecked,
  type Change,
  type CommonAnswer,
  checkPack,
  type Job,
  type Progress,
  type Runner,
  runJob,
} from '../../index.ts';
import type { Fight } from '../state/schema.ts';
import type { OwnRules, Scene, WholeFight } from './fights.ts';
import { type Reply, reply } from './reply.ts';

interface Wishes {
  readonly early: boolean;
  readonly threaded: boolean;
}

const PROGRESS_EVERY_MS = 80;

let lastReport = 0;

function onProgress(progress: Progress): void {
  if (Date.now() - lastReport < PROGRESS_EVERY_MS) return;
  lastReport = Date.now();
  postMessage({ progress });
}

let asking: AbortController | undefined;

const runner = async (): Promise<Runner> => (await import('./helpers.ts')).runner;

/** Gives nothing if it is cancelled. */
async function ask(query: unknown, { early, threaded }: Wishes): Promise<CommonAnswer | undefined> {
  asking = new AbortController();
  const { signal } = asking;
  const onEstimate = early ? (estimate: CommonAnswer) => postMessage({ estimate }) : undefined;
  try {
    return await askUnchecked(query, {
      signal,
      onProgress,
      onEstimate,
      runner: threaded ? await runner() : undefined,
    });
  } catch (error) {
    if (!signal.aborted) throw error;
    return undefined;
  }
}

const fights = (): Promise<typeof import('./fights.ts')> => import('./fights.ts');

const api = {
  ask: (query: unknown, wishes: Wishes): Promise<Reply<CommonAnswer | undefined>> =>
    reply(() => ask(query, wishes)),
  cancel: (): void => asking?.abort(),
  runJob: (job: Job): Promise<Reply<Awaited<ReturnType<typeof runJob>>>> => reply(() => runJob(job)),
  changesIn: (pack: string): Promise<Reply<readonly Change[]>> =>
    reply(async () => (await checkPack(pack)).changes ?? []),
  play: (fight: WholeFight, aimed?: Command): Promise<Reply<Scene>> =>
    reply(async () => (await fights()).play(fight, aimed)),
  load: (text: string, own: OwnRules): Promise<Reply<Fight>> =>
    reply(async () => (await fights()).load(text, own)),
  reopen: (fight: WholeFight): Promise<Reply<{ fight: Fight; notice?: string }>> =>
    reply(async () => (await fights()).reopen(fight)),
  afresh: (fight: WholeFight): Promise<Reply<Fight>> => reply(async () => (await fights()).afresh(fight)),
  save: (fight: WholeFight): Promise<Reply<string>> => reply(async () => (await fights()).save(fight)),
};

export type WorkerApi = typeof api;

expose(api);

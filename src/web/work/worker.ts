import { expose } from 'comlink';
import type { Command } from '../../index.ts';
import { askUnchecked, type CommonAnswer, type Progress } from '../../index.ts';
import type { Fight } from '../state/schema.ts';
import type { OwnRules, Scene, WholeFight } from './fights.ts';
import { type Reply, reply } from './reply.ts';

const PROGRESS_EVERY_MS = 80;

let lastReport = 0;

function onProgress(progress: Progress): void {
  if (Date.now() - lastReport < PROGRESS_EVERY_MS) return;
  lastReport = Date.now();
  postMessage({ progress });
}

const fights = (): Promise<typeof import('./fights.ts')> => import('./fights.ts');

const api = {
  ask: (query: unknown): Promise<Reply<CommonAnswer>> => reply(() => askUnchecked(query, { onProgress })),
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

import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type Tinypool from 'tinypool';
import { within } from '../base/refusal.ts';
import type { Runner } from '../index.ts';

const MOST_THREADS = 256;

export interface Threads {
  /** Undefined for one thread, which is the main one. */
  readonly runner: Runner | undefined;
  close(): Promise<void>;
}

/** Worker threads that start only when the first job comes. */
export function openThreads(wanted: number = availableParallelism()): Threads {
  const count = within(wanted, 1, MOST_THREADS, '--threads');
  let pool: Promise<Tinypool> | undefined;
  const start = async (): Promise<Tinypool> => {
    const { Tinypool: Pool } = await import('tinypool');
    const filename = join(import.meta.dirname, 'worker.cjs');
    return new Pool({ filename, name: 'run', minThreads: count, maxThreads: count });
  };
  const runner: Runner = {
    // A job waits behind each one that runs, so that no thread stands idle between them.
    threads: 2 * count,
    run: async (job) => (await (pool ??= start())).run(job),
  };
  return { runner: count > 1 ? runner : undefined, close: async () => (await pool)?.destroy() };
}

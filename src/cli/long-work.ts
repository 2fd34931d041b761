import type { Command } from 'commander';
import type { AskOptions, Progress } from '../index.ts';
import { wholeNumber } from './flags/values.ts';
import { openThreads } from './threads.ts';

export interface SamplingFlags {
  readonly trials?: number;
  readonly seed?: number;
  readonly threads?: number;
}

export function addSamplingFlags(command: Command): Command {
  return command
    .option('--trials <n>', 'how many times to play it', wholeNumber)
    .option('--seed <n>', 'the same seed gives the same answer', wholeNumber)
    .option('--threads <n>', 'threads to play on (default: one a core)', wholeNumber);
}

/** Work that is over sooner than this shows no progress. */
const PATIENCE_MS = 400;

/** Runs work with threads, a line of progress on standard error, and Ctrl-C to cancel it. */
export async function withProgress<T>(
  label: string,
  flags: Pick<SamplingFlags, 'threads'>,
  work: (options: AskOptions) => Promise<T>,
): Promise<T> {
  const threads = openThreads(flags.threads);
  const control = new AbortController();
  const cancel = (): void => control.abort();
  const started = Date.now();
  let shown = '';
  const onProgress = ({ done, total }: Progress): void => {
    // Until work reports progress it cannot be cancelled, and Ctrl-C must end the process as usual.
    if (!process.listeners('SIGINT').includes(cancel) && !control.signal.aborted)
      process.once('SIGINT', cancel);
    const line = `${label} ${Math.floor((100 * done) / total)}%`;
    if (line === shown || !process.stderr.isTTY || Date.now() - started < PATIENCE_MS) return;
    shown = line;
    process.stderr.write(`\r${line}`);
  };
  try {
    return await work({ signal: control.signal, onProgress, runner: threads.runner });
  } finally {
    process.off('SIGINT', cancel);
    if (shown) process.stderr.write('\r\u001b[K');
    await threads.close();
  }
}

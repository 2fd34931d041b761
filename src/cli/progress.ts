import type { AskOptions, Progress } from '../index.ts';
import { openThreads } from './threads.ts';

/** Work that is over sooner than this shows no progress. */
const PATIENCE_MS = 400;

let shown = '';

/** Wipes the line of progress, so that part of an answer can be printed. */
export function clearProgress(): void {
  if (shown) process.stderr.write('\r\u001b[K');
  shown = '';
}

/** Shows lines on a terminal's standard error for as long as the work takes. */
export async function whileShowing<T>(lines: readonly string[], work: () => Promise<T>): Promise<T> {
  clearProgress();
  process.stderr.write(`${lines.join('\n')}\n`);
  const result = await work();
  clearProgress();
  process.stderr.write(`\u001b[${lines.length}A\u001b[J`);
  return result;
}

/** Runs work with threads, a line of progress on standard error, and Ctrl-C to cancel it. */
export async function withProgress<T>(
  label: string,
  flags: { readonly threads?: number },
  work: (options: AskOptions) => Promise<T>,
): Promise<T> {
  const threads = openThreads(flags.threads);
  const control = new AbortController();
  const cancel = (): void => control.abort();
  const started = Date.now();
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
    clearProgress();
    await threads.close();
  }
}

import { writeSync } from 'node:fs';
import { fileRefusal, waitForPipe } from '../input/files.ts';

/**
 * Writes to standard output, and waits for a slow reader. `process.stdout` would take 3 ms to set up,
 * and keep in memory whatever is not yet read.
 */
export function writeOut(text: string): void {
  // Only the stream knows how to give UTF-8 to a Windows console.
  if (process.platform === 'win32' && process.stdout.isTTY) process.stdout.write(text);
  else for (let rest = Buffer.from(text); rest.length > 0; ) rest = rest.subarray(writeSome(rest));
}

function writeSome(bytes: Buffer): number {
  try {
    return writeSync(1, bytes);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    // A reader that has seen enough, such as `head`, is no fault of ours.
    if (code === 'EPIPE' || code === 'ECONNRESET') process.exit();
    if (code !== 'EAGAIN') throw fileRefusal('write', 'standard output', error);
    waitForPipe();
    return 0;
  }
}

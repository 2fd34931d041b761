import { closeSync, openSync, readSync } from 'node:fs';
import { checkTextLength, LIMITS } from '../../base/limits.ts';
import { Refusal } from '../../base/refusal.ts';
import { plain } from '../../base/text.ts';
import { textOfBytes } from '../../readers/bytes.ts';

const REASONS = new Map([
  ['ENOENT', 'there is no such file or folder'],
  ['ENOTDIR', 'there is no such folder'],
  ['EISDIR', 'it is a folder'],
  ['EACCES', 'permission is denied'],
  ['EPERM', 'permission is denied'],
  ['EROFS', 'the disk is read-only'],
  ['ENOSPC', 'the disk is full'],
]);

/** The refusal for a failure of the file system. */
export function fileRefusal(verb: 'read' | 'write', file: string, error: unknown): Refusal {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new Refusal('bad-file', `cannot ${verb} '${plain(file)}': ${REASONS.get(code) ?? message}`);
}

/** The text of a file, or of standard input for `-`. It stops reading just past the size limit. */
export function readText(file: string): string {
  let bytes: Uint8Array<ArrayBuffer>;
  try {
    bytes = readUpToLimit(file);
  } catch (error) {
    throw fileRefusal('read', file, error);
  }
  checkTextLength(bytes.length, file === '-' ? 'the input' : `'${plain(file)}'`);
  return textOfBytes(bytes);
}

function readUpToLimit(file: string): Uint8Array<ArrayBuffer> {
  const handle = file === '-' ? 0 : openSync(file, 'r');
  const buffer = Buffer.allocUnsafe(LIMITS.textLength + 1);
  let length = 0;
  try {
    for (let read = 1; read > 0 && length < buffer.length; length += read) {
      read = readWhenReady(handle, buffer.subarray(length));
    }
  } finally {
    if (file !== '-') closeSync(handle);
  }
  return buffer.subarray(0, length);
}

/** A terminal or pipe that does not block says EAGAIN when it is not ready. */
export function waitForPipe(): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
}

function readWhenReady(handle: number, into: Buffer): number {
  for (;;) {
    try {
      return readSync(handle, into);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'EOF') return 0;
      if (code !== 'EAGAIN') throw error;
      waitForPipe();
    }
  }
}

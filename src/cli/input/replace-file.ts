import { accessSync, constants, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { Refusal } from '../../base/refusal.ts';
import { quote } from '../../base/text.ts';
import { fileRefusal, readText } from './files.ts';

const ANYONE_WRITES = 0o222;

export function leftAlone(file: string, why: string): Refusal {
  return new Refusal('bad-file', `${quote(file)} is left as it is: ${why}`);
}

/**
 * The text that saving to a file would replace, if there is a file; empty for a folder or a device.
 * A rename asks only the folder's permission, so a read-only file is refused here.
 */
export function textToReplace(file: string): string | undefined {
  if (file === '-' || file === '') throw new Refusal('bad-file', "a save needs a file's name");
  try {
    const found = statSync(file, { throwIfNoEntry: false });
    if (!found?.isFile()) return found && '';
    if ((found.mode & ANYONE_WRITES) === 0) throw new Refusal('bad-file', 'it is read-only');
    accessSync(file, constants.W_OK);
    return readText(file);
  } catch (error) {
    throw error instanceof Refusal ? leftAlone(file, error.message) : fileRefusal('write', file, error);
  }
}

/**
 * Writes beside the file and then renames, so that a crash or a full disk leaves the old one whole. The
 * write-file-atomic package will not do: it takes a write that the disk cuts short for a whole one.
 */
export function replaceFile(file: string, text: string): void {
  try {
    const mode = statSync(file, { throwIfNoEntry: false })?.mode;
    const target = mode === undefined ? file : realpathSync(file);
    const draft = `${target}.${process.pid}.tmp`;
    try {
      writeFileSync(draft, text, { mode, flush: true });
      renameSync(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch (error) {
    throw fileRefusal('write', file, error);
  }
}

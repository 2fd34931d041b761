import { realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { Refusal } from '../../../core/refusal.ts';
import { quote } from '../../../core/text.ts';
import { readSnapshot, type Snapshot } from '../../../encounter/saves/snapshot.ts';
import { looksLikeSave, readSave, writeSave } from '../../../readers/save.ts';
import { fileRefusal, readText } from '../../input/files.ts';

/** Whether a whole save is there already. Anything else that is there must not be replaced, and is refused. */
export function holdsSave(file: string): boolean {
  const keep = (why: string): Refusal => new Refusal('bad-file', `${quote(file)} is left as it is: ${why}`);
  if (file === '-') throw new Refusal('bad-file', "a save needs a file's name");
  try {
    const found = statSync(file, { throwIfNoEntry: false });
    if (!found) return false;
    const text = found.isFile() ? readText(file) : '';
    if (!looksLikeSave(text)) throw new Refusal('bad-file', 'it is not a save');
    readSnapshot(readSave(text));
    return true;
  } catch (error) {
    throw error instanceof Refusal ? keep(error.message) : fileRefusal('write', file, error);
  }
}

export function saveTo(file: string, snapshot: Snapshot): void {
  const text = writeSave(snapshot);
  const isTaken = holdsSave(file);
  try {
    replace(isTaken ? realpathSync(file) : file, text);
  } catch (error) {
    throw fileRefusal('write', file, error);
  }
}

/**
 * Writes beside the file and then renames, so that a crash or a full disk leaves the old one whole. The
 * write-file-atomic package will not do: it takes a write that the disk cuts short for a whole one.
 */
function replace(file: string, text: string): void {
  const draft = `${file}.${process.pid}.tmp`;
  const mode = statSync(file, { throwIfNoEntry: false })?.mode;
  try {
    writeFileSync(draft, text, { mode, flush: true });
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}

import { Refusal } from '../../../base/refusal.ts';
import { readSnapshot, type Snapshot } from '../../../engine/saves/snapshot.ts';
import { looksLikeSave, readSave, writeSave } from '../../../readers/save.ts';
import { leftAlone, replaceFile, textToReplace } from '../../input/replace-file.ts';

/** The checksum of the save that is there already. Anything else there must not be replaced, and is refused. */
export function checksumIn(file: string): Snapshot['checksum'] | undefined {
  const text = textToReplace(file);
  if (text === undefined) return undefined;
  if (!looksLikeSave(text)) throw leftAlone(file, 'it is not a save');
  try {
    const save = readSave(text);
    readSnapshot(save);
    return save.checksum;
  } catch (error) {
    throw error instanceof Refusal ? leftAlone(file, error.message) : error;
  }
}

export function saveTo(file: string, snapshot: Snapshot): void {
  const text = writeSave(snapshot);
  // The file may have changed while the player was being asked.
  checksumIn(file);
  replaceFile(file, text);
}

import { checkTextLength } from '../base/limits.ts';
import { Refusal } from '../base/refusal.ts';
import type { Snapshot } from '../engine/saves/snapshot.ts';
import { checkNesting } from './nesting.ts';

/** Without the lines that Markdown puts round a block of code. */
function unfenced(text: string): string {
  return text
    .trim()
    .replace(/^(?:`{3,}|~{3,})[ \w]*/, '')
    .replace(/(?:`{3,9}|~{3,9})$/, '')
    .trim();
}

/** Whether a text is meant as a save, even one that was cut short, rather than as a scenario. */
export function looksLikeSave(text: string): boolean {
  return unfenced(text).startsWith('{') && /"(?:scenario|checksum)"\s*:/.test(text);
}

/** A save's text as data. Resuming it checks its version, its shape and its checksum. */
export function readSave(text: string): Snapshot {
  checkTextLength(text.length, 'the save');
  let save: unknown;
  try {
    save = JSON.parse(unfenced(text));
  } catch {
    const why = unfenced(text).endsWith('}') ? 'it is not valid JSON' : 'it breaks off before its end';
    throw new Refusal('bad-file', `the save is damaged: ${why}`);
  }
  checkNesting(save, 'the save');
  return save as Snapshot;
}

/** The text of a save, with a line for each part. Refuses one that would be too large to read back. */
export function writeSave(snapshot: Snapshot): string {
  const parts = Object.entries(snapshot).map(
    ([key, part]) => `${JSON.stringify(key)}: ${JSON.stringify(part)}`,
  );
  const text = `{\n${parts.join(',\n')}\n}\n`;
  checkTextLength(new TextEncoder().encode(text).length, 'the save');
  return text;
}

import { realpathSync } from 'node:fs';
import { Refusal } from '../../../base/refusal.ts';
import { looksLikeKeptHero } from '../../../readers/kept-hero/format.ts';
import { readKeptHero } from '../../../readers/kept-hero/read.ts';
import { writeKeptHero } from '../../../readers/kept-hero/write.ts';
import type { HeroChoice } from '../../flags/hero-choice.ts';
import { leftAlone, replaceFile, textToReplace } from '../../input/replace-file.ts';

/** Updates the kept hero that was read. Another is replaced only when asked, and any other file never. */
export function saveHero(file: string, { rules, hero, sheet, files }: HeroChoice, mayReplace = false): void {
  const there = textToReplace(file);
  const isOwn = there !== undefined && files.some((read) => isSameFile(read, file));
  if (there !== undefined) {
    checkIsKeptHero(file, there);
    if (!isOwn && !mayReplace)
      throw leftAlone(
        file,
        'it holds a kept hero; name it as the first --hero to update it, or add --replace',
      );
  }
  const remarks = [
    ...(sheet?.warnings ?? []).map((warning) => `Warning when read: ${warning}`),
    ...(sheet?.unread ?? []).map((line) => `Not understood: ${line.trim()}`),
  ];
  replaceFile(
    file,
    writeKeptHero({ rules: rules.rules, hero }, { earlier: isOwn ? there : undefined, remarks }),
  );
}

function checkIsKeptHero(file: string, text: string): void {
  if (!looksLikeKeptHero(text)) throw leftAlone(file, 'it is not a kept hero; save under another name');
  try {
    readKeptHero(text);
  } catch (error) {
    throw error instanceof Refusal ? leftAlone(file, error.message) : error;
  }
}

function isSameFile(read: string, file: string): boolean {
  try {
    return read !== '-' && realpathSync(read) === realpathSync(file);
  } catch {
    // A pipe that the shell named has no path.
    return false;
  }
}

import { Notes } from '../../base/notes.ts';
import { Refusal, reasonOf, refusalBecause } from '../../base/refusal.ts';
import { plain } from '../../base/text.ts';
import { type Answer, ask } from '../../index.ts';
import { looksLikeKeptHero } from '../../readers/kept-hero/format.ts';
import type { CommonFlags } from '../command.ts';
import { rulesFor } from '../flags/rules.ts';
import { readText } from './files.ts';

type Sheet = Answer<'sheet'>;

export interface HeroFiles {
  readonly files: readonly string[];
  /** The first file's hero as the others update it, with the notes of all. */
  readonly sheet: Sheet;
  /** Whether any is a kept hero, which, like flags, may say only a part of what a dump would. */
  readonly isKept: boolean;
}

export async function readHeroFiles(
  files: readonly string[],
  flags: CommonFlags,
  question?: string,
): Promise<HeroFiles> {
  if (files.filter((file) => file === '-').length > 1)
    throw new Refusal('impossible', 'standard input can be read only once; give --hero - once');
  const stated = (flags.rules ?? flags.pack) === undefined ? undefined : rulesFor(flags, 'sheet');
  let sheet: Sheet | undefined;
  let isKept = false;
  for (const file of files) {
    const text = readText(file);
    const isThisKept = looksLikeKeptHero(text);
    const known = sheet && { rules: sheet.rules, hero: sheet.hero };
    const next = await ask({ ask: 'sheet', text, for: question, ...known, ...stated }).catch(
      (error: unknown) => {
        throw isThisKept || files.length > 1 ? inFile(error, file) : error;
      },
    );
    sheet = sheet ? joined(sheet, next) : next;
    isKept ||= isThisKept;
  }
  return { files, sheet: sheet as Sheet, isKept };
}

function inFile(error: unknown, file: string): unknown {
  if (!(error instanceof Refusal)) return error;
  const name = file === '-' ? 'the input' : `'${plain(file)}'`;
  const reason = reasonOf(error);
  if (reason?.kind === 'unknown game')
    return refusalBecause(error.code, { ...reason, file: name }, error.path);
  return new Refusal(error.code, `in ${name}: ${error.message}`, error.path);
}

function joined(first: Sheet, second: Sheet): Sheet {
  const notes = new Notes();
  notes.adopt(first);
  notes.adopt(second);
  return {
    ...second,
    ...notes,
    summary: `${first.summary} ${second.summary}`,
    unread: [...new Set([...first.unread, ...second.unread])],
    warnings: [...new Set([...first.warnings, ...second.warnings])],
  };
}

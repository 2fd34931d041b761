import colors from 'picocolors';
import { plain } from '../../base/text.ts';
import type { Answer } from '../../index.ts';
import { capitalized } from '../../present/figures.ts';
import { WIDTH, wrap } from './layout.ts';

/** How the reading of a hero's text went. */
export type Reading = Partial<Pick<Answer<'sheet'>, 'summary' | 'unread' | 'warnings'>>;

const MOST_UNREAD = 8;
const LONGEST_UNREAD = WIDTH - 4;

const shortened = (line: string): string =>
  line.length > LONGEST_UNREAD ? `${line.slice(0, LONGEST_UNREAD - 3)}...` : line;

/** What could make the answer wrong. These are never dimmed. */
export function doubtLines({ warnings = [], unread = [] }: Reading): string[] {
  const more = unread.length - MOST_UNREAD;
  return [
    ...warnings.flatMap((warning) =>
      wrap(`Warning: ${capitalized(plain(warning)).replace(/(?<![.?])$/, '.')}`, '', '  '),
    ),
    ...(unread.length > 0 ? ['Not understood, so left out of the hero:'] : []),
    ...unread.slice(0, MOST_UNREAD).map((line) => `  > ${shortened(plain(line).trim())}`),
    ...(more > 0 ? [`  and ${more} more, which --json lists`] : []),
  ].map((line) => colors.yellow(line));
}

export function readingLines(reading: Reading): string[] {
  return [...(reading.summary ? wrap(plain(reading.summary)) : []), ...doubtLines(reading)];
}

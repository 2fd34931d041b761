import { lookUp } from '../../base/names.ts';
import { ask } from '../../index.ts';
import type { Rules } from './rules.ts';

const MOST_WORDS = 12;

/**
 * Arguments as names, where a name of several words may have been typed without quotes: the longest run
 * of words that the table knows is one name. `nameIn` takes off whatever else an argument may say.
 */
export async function namesAmong(
  words: readonly string[],
  table: string,
  rules: Rules,
  nameIn: (text: string) => string = String,
): Promise<string[]> {
  if (words.length < 2) return [...words];
  const { tables } = await ask({ ask: 'list', ...rules });
  const { records } = await ask({ ask: 'list', ...rules, table: tables.includes(table) ? table : undefined });
  const names: string[] = [];
  for (let from = 0, to = 0; from < words.length; from = to) {
    const run = (): string => words.slice(from, to).join(' ');
    to = Math.min(words.length, from + MOST_WORDS);
    while (to > from + 1 && !lookUp(records, nameIn(run()))) to--;
    names.push(run());
  }
  return names;
}

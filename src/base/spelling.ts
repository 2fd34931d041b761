import { distance } from 'fastest-levenshtein';

function wordsOf(name: string): string[] {
  return name
    .toLowerCase()
    .replace(/\((?:ess|wo|e?s)\)|['’.,]/g, '')
    .replaceAll('armour', 'armor')
    .replaceAll('grey', 'gray')
    .trim()
    .replace(/^(?:the|an?)\s+/, '')
    .split(/[\s_\u2010-\u2015-]+/);
}

/** A name without its case, spacing, article and national spelling. */
export function spellingOf(name: string): string {
  return wordsOf(name).join('');
}

/** The first letter of `spellingOf`, at a fraction of its cost. */
export function initialOf(name: string): string {
  return name
    .replace(/^\s*(?:(?:the|an?)\s+)?[\s_'’.,-]*/i, '')
    .charAt(0)
    .toLowerCase();
}

/** Endings that make a word and its plural alike. The result need not be a word. */
const ENDINGS: Readonly<Record<string, string>> = {
  ies: 'i',
  ie: 'i',
  y: 'i',
  us: 'i',
  ves: 'f',
  men: 'man',
  tices: 'tex',
  ches: 'ch',
  shes: 'sh',
  sses: 'ss',
  xes: 'x',
  ss: 'ss',
  s: '',
};
const ENDING = new RegExp(`(?:${Object.keys(ENDINGS).join('|')})$`);

/** As `spellingOf`, and the same for singular and plural. */
export function stemOf(name: string): string {
  return wordsOf(name)
    .map((word) => word.replace(ENDING, (ending) => ENDINGS[ending] ?? ''))
    .join('');
}

const MOST_SUGGESTIONS = 3;

/** The names that a slip of the fingers would turn into this one. */
export function misspelt(name: string, names: readonly string[]): string[] {
  const typed = spellingOf(name.slice(0, 100));
  const allowed = Math.min(3, Math.ceil(typed.length / 4));
  const gaps = names.map((other) => distance(typed, spellingOf(other)));
  const least = gaps.reduce((a, b) => Math.min(a, b), allowed);
  return [...new Set(names.filter((_, at) => gaps[at] === least))].slice(0, MOST_SUGGESTIONS);
}

/** The names that these words are the start of. One word is as likely a slip, so it has none. */
export function begunWith(words: string, names: readonly string[]): string[] {
  const start = `${words.toLowerCase()} `;
  return words.includes(' ')
    ? [...new Set(names.filter((name) => name.toLowerCase().startsWith(start)))]
    : [];
}

/** What somebody who typed this may have meant: misspellings, or else names that contain it. */
export function nearMisses(name: string, names: readonly string[]): string[] {
  const typed = spellingOf(name);
  const begun = begunWith(name, names);
  if (begun.length > 1) return begun.slice(0, MOST_SUGGESTIONS);
  const near = misspelt(name, names);
  if (near.length > 0 || typed.length < 3) return near;
  return [...new Set(names.filter((other) => spellingOf(other).includes(typed)))].slice(0, MOST_SUGGESTIONS);
}

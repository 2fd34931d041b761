import { readdirSync, readFileSync } from 'node:fs';
import { root } from './cli.ts';

/** The files under a folder whose names match, as paths from the project's root. */
export function filesUnder(folder, pattern) {
  return readdirSync(root + folder, { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (!entry.isDirectory()) return pattern.test(path) ? [path] : [];
    return ['node_modules', 'dist'].includes(entry.name) ? [] : filesUnder(path, pattern);
  });
}

export const PAGES = [
  'README.md',
  'NOTICE.md',
  ...['docs', 'examples'].flatMap((folder) => filesUnder(folder, /\.md$/)),
];

export const textOf = (page) => readFileSync(root + page, 'utf8');

/** A page's fenced blocks, each with its language and the place where it stands. */
export function blocksOf(page) {
  const text = textOf(page);
  return [...text.matchAll(/^```(\w*)\n(.*?)^```$/gms)].map(({ 1: language, 2: code, index }) => ({
    language,
    code,
    place: `${page}:${text.slice(0, index).split('\n').length}`,
  }));
}

import { readdirSync, readFileSync } from 'node:fs';
import { root } from './cli.ts';

export const PAGES = [
  'README.md',
  ...readdirSync(`${root}docs`, { recursive: true })
    .filter((file) => file.endsWith('.md'))
    .map((file) => `docs/${file}`),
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

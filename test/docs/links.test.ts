import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../support/cli.ts';
import { filesUnder, PAGES, textOf } from '../support/docs.ts';

const proseOf = (page) => textOf(page).replace(/^```.*?^```/gms, '');

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

function resolves(target) {
  const [path, anchor] = target.split('#');
  return existsSync(root + path) && (!anchor || anchorsOf(path).includes(anchor));
}

function linksOf(page) {
  const targets = proseOf(page).match(/(?<=\]\()(?!https?:)[^) ]+(?=\))/g) ?? [];
  return targets.map((target) =>
    target.startsWith('#') ? page + target : posix.join(posix.dirname(page), target),
  );
}

test.each(PAGES)('the links of %s lead somewhere', (page) => {
  expect(linksOf(page).filter((target) => !resolves(target))).toEqual([]);
});

test.each(PAGES.filter((page) => !page.startsWith('examples/')))('the files that %s names exist', (page) => {
  const named = proseOf(page).match(/(?<=`)(src|test|docs|examples|scripts|bench)\/[\w./-]*(?=`)/g) ?? [];
  expect(named.filter((path) => !resolves(path))).toEqual([]);
});

test('each page that a comment, message or example names exists', () => {
  const files = ['src', 'test', 'scripts', 'bench', 'examples'].flatMap((folder) =>
    filesUnder(folder, /\.(tsx?|m?js|md|html|yaml)$/),
  );
  const named = files.flatMap((file) =>
    (textOf(file).match(/\bdocs\/[\w/-]+\.md(#[\w-]+)?/g) ?? []).map((target) => ({ file, target })),
  );
  expect(named.length).toBeGreaterThan(0);
  expect(named.filter(({ target }) => !resolves(target))).toEqual([]);
});

test("the README's table has every page", () => {
  const linked = linksOf('README.md');
  expect(PAGES.filter((page) => page.startsWith('docs/') && !linked.includes(page))).toEqual([]);
});

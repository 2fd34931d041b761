import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ask } from '../../src/index.ts';
import { formatReady, readyCommand } from '../../src/present/table-answer.ts';
import { READY_TABLES, usualRulesOf } from '../../src/questions/table/ready.ts';
import { spellwright } from '../support/cli.ts';
import {
  hasLibreOffice,
  hasMediaWiki,
  openedByLibreOffice,
  parsedByMediaWiki,
} from '../support/table-readers.ts';

const isNeeded = Boolean(process.env.SPELLWRIGHT_NEED_READERS);

// biome-ignore format: names share a line
const AWKWARD = [
  "Olaf's bolt", "''bold'' move", 'a|b', 'a || b !! c', '|} end', '[[Main Page]]', '{{stub}}', '<b>big</b>', '</nowiki><i>x',
  'R&D &amp; co', 'Category:Spells', 'File:x.png', 'fr:sort', 'http://example.org/x', 'ISBN 0123456789', '~~~~', '__TOC__ x',
  'a -{zh}-', '* star', '# hash', '<!-- gone', 'say "hi", twice', 'one; two', '火球', 'Ærø', '50% off',
];
/** What a spreadsheet would run, or write its own way. CSV puts an apostrophe first. */
// biome-ignore format: names share a line
const GUARDED = [
  '=1+1', '=SUM(A1:A9)', '+5 bolt', '-minus', '@home', '007', '1e5', '1,000', '2001-01-01', 'TRUE', '1/2', '12:30', '$5',
];

const NAMES = [...AWKWARD, ...GUARDED];
const pack = {
  version: 1,
  name: "Olaf's <b>[[pack]]</b> | {{x}}",
  extends: 'nethack-3.6',
  spells: NAMES.map((name) => ({ name, extends: 'sleep' })),
  roles: [{ name: '[[mage]] | {{x}}', extends: 'wizard', specialSpell: 'a|b' }],
};

const folder = mkdtempSync(join(tmpdir(), 'spellwright-tables-'));
/** Each has the library's `answer`, and its `text` in a format. */
const tables = [];

beforeAll(async () => {
  for (const table of READY_TABLES) {
    // The kits take seconds to sample, and are written alike in every ruleset.
    for (const rules of table.name === 'kits' ? [usualRulesOf(table)] : table.rulesets) {
      const answer = await ask({ ask: 'table', rules, name: table.name });
      const command = (format) => readyCommand(table.name, rules, format);
      tables.push({ answer, command, text: (format) => formatReady(answer, format, command(format)) });
    }
  }
  const file = join(folder, "olaf's <nowiki> pack.json");
  writeFileSync(file, JSON.stringify(pack));
  const hero = ['--role', 'wizard', '--level', '5', '--int', '16'];
  const sweep = ['cast', ...hero, '--rows', 'level=1,9', '--columns', 'spell'];
  for (const words of [['spellbooks'], ['roles'], sweep]) {
    const print = (...flags) => {
      const { status, stdout, stderr } = spellwright(['table', ...words, '--pack', file, ...flags]);
      expect(status, stderr).toBe(0);
      return stdout;
    };
    tables.push({
      answer: JSON.parse(print('--json')),
      text: (format) => print('--format', format),
      isPacked: true,
    });
  }
}, 600_000);

afterAll(() => rmSync(folder, { recursive: true }));

const inWords = (cell) => (typeof cell === 'boolean' ? (cell ? 'yes' : 'no') : cell);

/** Whether a figure on the page is the library's, to the digits shown. */
function isShownAs(text, figure, { kind }, trials) {
  const [, bound, digits, places = '', sign] = /^([<>]?)(-?\d+(?:\.(\d+))?)(%?)$/.exec(text) ?? [];
  if (digits === undefined || Boolean(sign) !== Boolean(kind)) return false;
  const [shown, value] = [Number(digits), kind === 'chance' ? 100 * figure : figure];
  if (bound) return bound === '<' ? value < shown && shown < 1 : value > shown && shown > 99;
  const isEnd = kind === 'chance' && (shown === 0 || shown === 100);
  if (isEnd) return !trials && Math.abs(value - shown) < 1e-9;
  const halfStep = trials ? 0.5 * 10 ** -places.length : kind === 'chance' ? 0.05 : Math.abs(value) / 2_000;
  return Math.abs(value - shown) <= halfStep + 1e-9;
}

test("MediaWiki shows every cell as the library gave it, and links only to a name's page", ({ skip }) => {
  skip(!isNeeded && !hasMediaWiki(), "needs Debian's mediawiki and php-sqlite3");
  const parsed = parsedByMediaWiki(
    tables.map(({ text }) => text('mediawiki')),
    folder,
  );
  expect(parsed.map((table) => table.rows?.length ?? table)).toEqual(
    tables.map(({ answer }) => 1 + answer.rows.length),
  );
  const titleOf = (page) => (page[0].toUpperCase() + page.slice(1)).replaceAll(' ', '_');

  for (const [index, { answer, command, isPacked }] of tables.entries()) {
    const {
      caption,
      rows: [headings, ...rows],
    } = parsed[index];
    const { about, columns, trials } = answer;
    const where = `${answer.title} in ${answer.rules}`;
    expect(caption.tags, where).toEqual(['br', 'small', 'code']);
    expect(caption.text).toMatch(answer.method === 'exact' ? '; exact.' : 'trials a cell, seed 1');
    expect(caption.text).toMatch(isPacked ? `NetHack 3.6 with ${pack.name}` : command('mediawiki'));
    if (isPacked) expect(caption.text).toMatch(String.raw`olaf'\''s <nowiki> pack.json' --format mediawiki`);

    expect(
      headings.map(({ text }) => text),
      where,
    ).toEqual(columns.map((heading, at) => (about[at].unit ? `${heading} (${about[at].unit})` : heading)));
    const cells = answer.rows.map((row) => row.map((cell) => inWords(cell) ?? ''));
    const read = rows.map((row, down) =>
      row.map(({ text }, at) => {
        const figure = cells[down][at];
        return typeof figure === 'number' && isShownAs(text, figure, about[at], trials) ? figure : text;
      }),
    );
    expect(read, where).toEqual(cells);

    const strays = [headings, ...rows].flatMap((row) =>
      row.filter(({ tags, pages }, at) => {
        const own = [...Object.values(about[at].pages ?? {}), about[at].page ?? []].flat();
        return (
          tags.some((tag) => tag !== 'a') || pages.some((page) => !own.some((one) => titleOf(one) === page))
        );
      }),
    );
    expect(strays, where).toEqual([]);
  }
  const books = parsed.at(-3).rows.map(([name]) => name);
  expect(books.map(({ text }) => text)).toEqual(expect.arrayContaining(NAMES));
  const pagesOf = (name) => books.find(({ text }) => text === name).pages;
  expect(['sleep', "Olaf's bolt", 'Category:Spells'].map(pagesOf)).toEqual([
    ['Spellbook_of_sleep'],
    ["Spellbook_of_Olaf's_bolt"],
    [],
  ]);
});

test('LibreOffice opens each CSV with numbers as numbers and names as text', ({ skip }) => {
  skip(!isNeeded && !hasLibreOffice(), "needs Debian's libreoffice-calc-nogui");
  const sheets = openedByLibreOffice(
    tables.map(({ text }) => text('csv')),
    folder,
  );
  const expected = (cell) => {
    if (typeof cell === 'number') return expect.closeTo(cell, 9 - Math.log10(Math.abs(cell) || 1));
    if (GUARDED.includes(cell)) return `'${cell}`;
    // A run of slots may be one slot, and an amount a plain number.
    return /^\d+$/.test(cell) ? Number(cell) : inWords(cell);
  };
  for (const [at, { answer }] of tables.entries()) {
    const rows = [answer.columns, ...answer.rows].map((row) => row.map(expected));
    expect(sheets[at], `${answer.title} in ${answer.rules}`).toEqual(rows);
  }
});

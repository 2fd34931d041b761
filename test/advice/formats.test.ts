import { csvParseRows } from 'd3-dsv';
import fc from 'fast-check';
import { DomUtils, parseDocument } from 'htmlparser2';
import { expect, test } from 'vitest';
import { plain } from '../../src/base/text.ts';
import { cellText, formatTable, TABLE_FORMATS } from '../../src/present/table-formats.ts';
import { panelsOf } from '../../src/present/table-terminal.ts';
import { seeded } from '../support/odds.ts';

const table = {
  title: 'Odds',
  columns: ['spell', 'chance'],
  rows: [
    ['sleep, deep', 1 / 3],
    ['火球', -12],
    ['none', null],
  ],
};

test.each([
  [
    'terminal',
    'Odds\n\nspell        chance\n───────────  ──────\nsleep, deep  0.3333\n火球            -12\nnone\n',
  ],
  ['csv', 'spell,chance\n"sleep, deep",0.333333333333\n火球,-12\nnone,\n'],
  ['markdown', '| spell | chance |\n| --- | ---: |\n| sleep, deep | 0.3333 |\n| 火球 | -12 |\n| none |  |\n'],
  [
    'mediawiki',
    '{| class="wikitable sortable"\n|+ Odds\n! spell !! chance\n|-\n| sleep, deep || 0.3333\n|-\n| 火球 || -12\n|-\n| none || \n|}\n',
  ],
])('%s', (format, text) => {
  expect(formatTable(table, format)).toBe(text);
});

test("a table too wide for the screen comes in panels that fit, each with the rows' names", () => {
  const figures = Array.from({ length: 30 }, (_, at) => 100 + at);
  const wide = { title: 'Odds', columns: ['spell', ...figures.map(String)], rows: [['sleep', ...figures]] };
  const panels = panelsOf(wide, 80);
  expect(panels.map((panel) => formatTable(panel, 'terminal').split('\n').at(-2).length)).toEqual([80, 80]);
  expect(panels.flatMap(({ rows: [[name, ...cells]] }) => (name === 'sleep' ? cells : []))).toEqual(figures);
  expect(panelsOf(table, 80)).toEqual([table]);
});

test('rounding never turns a near thing into a sure one', () => {
  expect([0.999996, 1 - 1e-15, 1.2e-7, 12345.678, 0.1 + 0.2].map(cellText)).toEqual([
    '0.999996',
    '1',
    '1.2e-7',
    '12345.7',
    '0.3',
  ]);
});

// biome-ignore format: scraps of markup share a line
const SCRAPS = [
  '=', '+', '-', '@', ';', ',', '"', ' ', '\t', '\r', '\n', '\u001b[2J', '\u009b', '\u202e', '|', '!!', '\\',
  '[[a]]', '{{b}}', '<b>', '&amp;', "''", '~~~~', '__TOC__', '*', '`', 'http://x.example', 'ISBN 1', 'SUM(1)',
];
const hostile = fc
  .array(fc.constantFrom(...SCRAPS), { minLength: 1, maxLength: 6 })
  .map((scraps) => scraps.join(''));
const holding = (text) => ({ title: text, columns: [text, 'n'], rows: [[text, 1]] });
const forAll = (check) => fc.assert(fc.property(hostile, check), seeded(400));

test.each(TABLE_FORMATS)('no control code or new line comes of a name in %s', (format) => {
  const lines = formatTable(holding('x'), format).split('\n').length;
  forAll((text) => {
    const written = formatTable(holding(text), format).split('\n');
    expect([written.length, written.map(plain)]).toEqual([lines, written]);
  });
});

test('no CSV cell is a formula, whether commas or semicolons part them', () => {
  forAll((text) => {
    const [, [cell, number]] = csvParseRows(formatTable(holding(text), 'csv'));
    expect(cell).not.toMatch(/(^|;)[\s"]*[=+\-@]/);
    expect([cell.replaceAll("'", ''), number]).toEqual([plain(text).replaceAll("'", ''), '1']);
  });
});

test('a name reads back whole from Markdown and MediaWiki, with no markup left bare', () => {
  forAll((text) => {
    const markdown = formatTable(holding(text), 'markdown').split('\n')[2].slice(2, -6);
    expect(markdown.replace(/\\./g, '')).not.toMatch(/[\\`*_[\]<>|~&@]|:\//);
    expect(markdown.replace(/\\(.)/g, '$1')).toBe(plain(text));
    const wiki = formatTable(holding(text), 'mediawiki').split('\n')[4].slice(2, -5);
    expect(wiki.replace(/&#?\w+;/g, ' ')).not.toMatch(/[[\]{}|<>&]|''|~~|!!|__|:\S|\bISBN/);
    expect(DomUtils.textContent(parseDocument(wiki))).toBe(plain(text));
  });
});

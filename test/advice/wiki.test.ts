import { expect, test } from 'vitest';
import { ask } from '../../src/index.ts';
import { formatReady, sweepRemarks } from '../../src/present/table-answer.ts';
import { formatTable } from '../../src/present/table-formats.ts';
import { spellwright } from '../support/cli.ts';

const ready = (name, rules, pack) => ask({ ask: 'table', name, rules, pack });
const rowOf = ({ rows }, ...first) => rows.find((row) => first.every((cell, at) => row[at] === cell));
const sweep = (question, more) => ask({ ask: 'table', rules: 'nethack-3.6', question, ...more });
const wikiLines = (table) => formatTable(table, 'mediawiki').split('\n');

// From each game's objects.c and write.c. The last figure is what blank books and novels have.
test.each([
  ['nethack-3.2', ['dig', 5, 500, 0.022, 25, 49], 20],
  ['nethack-3.4', ['sleep', 'enchantment', 1, 100, 0.05, 5, 9], 18],
  ['nethack-3.6', ['finger of death', 'attack', 7, 700, 0.005, 35, 69], 18],
  ['nethack-5.0', ['sleep', 'enchantment', 3, 300, 0.03, 15, 29], 19],
  ['fiqhack-4.3.0', ['summon nasty', 'clerical', 7, 700, 0.003, 35, 69], 18],
  ['fiqhack-dev', ['summoning', 'clerical', 2, 200, 0.035, 10, 19], 18],
  ['dnethack-3.25', ['fire storm', 'attack', 6, 600, 0, 30, 59], 18],
])('the spellbooks of %s', async (rules, row, others) => {
  const table = await ready('spellbooks', rules);
  expect(rowOf(table, row[0])).toEqual(row);
  expect(table.rows.reduce((sum, cells) => sum + cells.at(-3), others / 1000)).toBeCloseTo(1, 9);
  expect(/four fifths/.test(table.assumed.join())).toBe(rules === 'dnethack-3.25');
});

test("a pack's spell is priced by its level, and too many books are owned up to", async () => {
  const spells = [{ name: 'nap', extends: 'sleep', level: 2, frequency: 100 }];
  const table = await ready('spellbooks', undefined, {
    version: 1,
    name: 'Naps',
    extends: 'nethack-3.6',
    spells,
  });
  expect(rowOf(table, 'nap')).toEqual(['nap', 'enchantment', 2, 200, 0.1, 10, 19]);
  expect(table.assumed.join()).toMatch('add up to 1,082');
});

test('maximum skills go by role, and by race where the game has that', async () => {
  const no = 'restricted';
  expect(rowOf(await ready('skills', 'nethack-3.6'), 'valkyrie')).toEqual([
    'valkyrie',
    'basic',
    no,
    no,
    no,
    no,
    'basic',
    no,
  ]);
  const table = await ready('skills', 'dnethack-3.25');
  const clerical = (race) => rowOf(table, 'wizard', race)[table.columns.indexOf('clerical')];
  expect(['female drow', 'any other'].map(clerical)).toEqual(['expert', 'skilled']);
});

test('the terminal prints a ready-made table as the page exports it', async () => {
  const command = 'spellwright table spellbooks --rules nethack-3.6 --format mediawiki';
  const { stdout } = spellwright(['table', 'Spellbooks', '--format', 'wiki'], {
    env: { SPELLWRIGHT_RULES: '3.6' },
  });
  expect(stdout).toBe(formatReady(await ready('spellbooks', '3.6'), 'mediawiki', command));
  expect(stdout).toMatch(/^\|\+ Spellbooks.*NetHack 3\.6; exact\. Assumed: .*shop's/m);
  expect(stdout).toContain('price (zorkmids) !! probability !! marker min (charges)');
  expect(stdout).toContain('| [[spellbook of light|light]] || divination || 1 || 100 || 4.5% || 5 || 9\n');
});

test('a sweep of threat says that it is spells alone, and its command makes it again', () => {
  const words = ['table', 'threat', '--hp', '130', '--ac', '-15', '--rows', 'monster=minotaur,kobold shaman'];
  const { stdout } = spellwright([...words, '--format', 'mediawiki'], { env: { SPELLWRIGHT_RULES: '3.6' } });
  expect(stdout).toMatch(/^\|\+ Death.* from spells alone by monster<br/m);
  expect(stdout).toContain(
    "--ac -15 --rows 'monster=minotaur,kobold shaman' --format mediawiki --rules nethack-3.6<",
  );
  expect(stdout).toContain('! monster !! death !! mean damage (hit points)');
  const csv = spellwright([...words, '--format', 'csv']);
  expect([csv.stdout, csv.stderr]).toEqual([
    expect.stringMatching(/\nminotaur,0,0/),
    expect.stringMatching(/spells alone/),
  ]);
});

test('what a sweep leaves out that can kill stays in its caption', () => {
  const answer = { assumed: [], notModelled: [], deadlyLeftOut: ['drowning'] };
  expect(sweepRemarks(answer)).toEqual(['It leaves out drowning, which can kill.']);
});

test('a bare number in a heading says what it is of, and CSV keeps plain numbers', async () => {
  const question = { ask: 'cast', hero: { role: 'wizard', int: 11 } };
  const axes = {
    rows: { vary: 'spell', values: ['force bolt'] },
    columns: { vary: 'hero.level', values: [1] },
  };
  const table = await sweep(question, axes);
  const [[, fails]] = table.rows;
  expect(wikiLines(table).slice(2, 5)).toEqual([
    '! spell !! hero level 1',
    '|-',
    `| [[spellbook of force bolt|force bolt]] || ${fails}%`,
  ]);
  expect(formatTable(table, 'csv')).toBe(`spell,1\nforce bolt,${fails}\n`);
  expect(wikiLines(await sweep(question, { ...axes, show: 'hunger' }))[1]).toMatch(/, in nutrition$/);
});

test('each name in a list is linked, and a bound sorts as a number', () => {
  const about = [{ pages: { healing: 'A', 'extra healing': 'B', 'x:y': 'x:y' } }, { kind: 'chance' }];
  const table = { title: '', columns: ['a', 'b'], about, rows: [['extra healing, healing; x:y', '<0.15%']] };
  expect(wikiLines(table)[3]).toBe(
    '| [[B|extra healing]], [[A|healing]]; x&#58;y || data-sort-value="0" | &lt;0.15%',
  );
});

test('a sweep of list shows the fields of records', async () => {
  const rows = { vary: 'hero.role', values: ['healer', 'valkyrie'] };
  expect(await sweep({ ask: 'list' }, { rows, show: 'max skills' })).toMatchObject({
    columns: ['role', 'healing', 'attack', 'escape'],
    rows: [
      ['healer', 'expert', null, null],
      ['valkyrie', null, 'basic', 'basic'],
    ],
  });
  await expect(sweep({ ask: 'list' }, { rows, show: 'maxSkils' })).rejects.toThrow(
    "did you mean 'maxSkills'",
  );
});

test('list takes --format', () => {
  expect(spellwright(['list', 'spells', 'sleep', '--rules', '3.6', '--format', 'csv']).stdout).toBe(
    'name,level,school,direction,emergency,read turns,frequency\nsleep,1,enchantment,ray,no,1,50\n',
  );
});

test('a sweep of fight says when it is a duel', async () => {
  const question = { ask: 'fight', hero: { level: 1, hp: 9, ac: 9 }, trials: 1, turns: 1 };
  const more = { rows: { vary: 'monster', values: ['newt'] }, show: 'death' };
  expect((await sweep(question, more)).title).toBe('death in a duel by monster');
  expect((await sweep({ ...question, setting: 'natural' }, more)).title).toBe('death by monster');
});

test('a comparison has a caption too', () => {
  const line = 'compare 3.6 5.0 --ask threat --monster minotaur --hp 80 --format mediawiki';
  const { stdout } = spellwright(line.split(' '));
  expect(stdout).toContain('Figures from spells alone. NetHack 3.6 against NetHack 5.0; exact.');
  expect(stdout).toContain(`<nowiki>spellwright ${line}</nowiki>`);
});

import { expect, test } from 'vitest';
import { columns } from '../../src/cli/print/layout.ts';
import { buildProgram } from '../../src/cli/program.ts';
import { spellwright } from '../support/cli.ts';

const WIZARD = '--hero examples/wizard.txt';
const run = (line, options?) => spellwright(line.split(' '), options);
const json = (line) => JSON.parse(run(`${line} --json`).stdout);

test("--xl is always the hero's level, and --monster-level the monster's", async () => {
  const options = (await buildProgram(() => true)).commands.flatMap(({ options }) => options);
  const meanings = (flag) => [
    ...new Set(
      options.filter(({ long }) => long === flag).map(({ description }) => description.split(' (')[0]),
    ),
  ];
  expect([meanings('--xl'), meanings('--monster-level')]).toEqual([
    ['your experience level'],
    ["the monster's level"],
  ]);
  expect(json(`threat lich ${WIZARD} --level 16 --xl 3 --spells-only`).monster.level).toBe(16);
  expect(json(`spells ${WIZARD} --level 3`).hero.level).toBe(3);
});

test('a name of several words needs no quotes', () => {
  expect(json(`strike magic missile soldier ant ${WIZARD}`)).toMatchObject({
    spell: 'magic missile',
    monster: { name: 'soldier ant' },
  });
  expect(json(`advise finger of death sleep ${WIZARD}`).spells).toEqual(['finger of death', 'sleep']);
  expect(
    json('fight 2 soldier ants level 20 master lich --trials 1 --no-protections').monsters,
  ).toMatchObject([
    { name: 'soldier ant', count: 2 },
    { name: 'master lich', level: 20 },
  ]);
});

test.each([
  [`spells ${WIZARD} --level 99`, '--level must be from 1 to 30, not 99'],
  [`spells ${WIZARD} --int x`, "--int must be a whole number, not 'x'"],
  ['threat lich --turns 5000', '--turns must be'],
  ['threat lich --mc 7', '--mc must be'],
  ['threat mage', "give the monster's level with --level"],
  ['threat', 'name a monster, or give --depth or --hero'],
  ['threat lich --rules 3.2', "'threat' does not work in nethack-3.2; --rules can choose nethack-3.4"],
  ['monster silent watcher', 'add --rules tome'],
  ['table cast --rows level=1..3', 'with --spell'],
])('the refusal of %s speaks of what was typed', (line, words) => {
  const { status, stderr } = run(line);
  expect([status, stderr.replace(/\s+/g, ' ')]).toEqual([2, expect.stringContaining(words)]);
});

test('a rolled monster names the seed that repeats it', () => {
  const { stdout } = run('monster lich --roll');
  expect(run(`monster lich --roll --seed ${/seed (\d+)/.exec(stdout)[1]}`).stdout).toBe(stdout);
});

test("a file's notes are shown only where they matter", () => {
  const notes = (command) => json(`${command} --hero examples/symbiant.txt`).assumed.join();
  expect(notes('melee 711')).toContain('luck is');
  expect(notes('speed')).not.toContain('luck is');
});

test("a pack's name heads its column as written", () => {
  const input = '{version: 1, name: myPack, extends: "3.6", spells: [{name: sleep, level: 2}]}';
  expect(run('compare -', { input }).stdout).toMatch(/nethack-3.6 +myPack/);
});

test('columns line up under wide and combining letters', () => {
  const rows = ['火球', 'cafe\u0301', 'dig'].map((name) => [name, '1']);
  expect(columns('lr', rows, undefined, '')).toEqual(['火球  1', 'cafe\u0301  1', 'dig   1']);
});

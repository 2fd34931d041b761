import { expect, test } from 'vitest';
import { axisFrom, questionFrom } from '../../src/cli/flags/question.ts';
import { spellwright, widest } from '../support/cli.ts';

const wizard = ['--hero', 'examples/wizard.txt'];

test.each([
  ['spell', { vary: 'spell' }],
  ['monster:dedicated caster', { vary: 'monster', where: 'dedicated caster' }],
  ['AC=-10..10:5', { vary: 'hero.ac', from: -10, to: 10, step: 5 }],
  ['monster.level=3, 9', { vary: 'monster.level', values: [3, 9] }],
  ['rules=3.6,5.0', { vary: 'rules', values: ['3.6', '5.0'] }],
])('the input %s is read', (text, axis) => {
  expect(axisFrom(text)).toEqual(axis);
});

test('a range with a hyphen is refused with the right form', () => {
  expect(() => axisFrom('level=1-30')).toThrow(/1\.\.30/);
});

test('settings join the monster and the hero, and __proto__ is only a name', () => {
  const set = [
    ['monster.level', 9],
    ['hero.wearing', 'robe'],
    ['__proto__.spoilt', true],
  ];
  const question = questionFrom('threat', { monster: 'lich', set }, { wearing: ['helmet'] });
  expect(question).toMatchObject({
    monster: { name: 'lich', level: 9 },
    hero: { wearing: ['helmet', 'robe'] },
  });
  expect([question.spoilt, {}.spoilt]).toEqual([undefined, undefined]);
});

test('advice fits the terminal', () => {
  const { stdout } = spellwright(['advise', ...wizard, '--max-fail', '20%']);
  expect(stdout).toMatch(/Take off the \+1 gauntlets of power/);
  expect(widest(stdout)).toBeLessThanOrEqual(80);
});

test('a table too long to hold is written whole, with its notes kept out of the CSV', () => {
  const axes = ['--rows', 'speed=1..30000', '--show', 'energy,ratio,speed'];
  const { stdout, stderr } = spellwright(['table', 'speed', ...axes, '--format', 'CSV']);
  const lines = stdout.trimEnd().split('\n');
  expect([lines.length, lines[0], lines[30], lines.at(-1)]).toEqual([
    30_001,
    'speed,energy,ratio,speed',
    '30,38,3.8,30',
    '30000,49,4.9,30000',
  ]);
  expect(stderr).toContain('ToME 2.3; exact.');
});

test('long words wrap within their column', () => {
  expect(widest(spellwright(['table', 'fixed lists']).stdout)).toBeLessThanOrEqual(80);
});

test.each([
  [['compare', 'nethack'], /name two rulesets/],
  [['compare', '3.6', '5.0', '--monster', 'lich'], /--ask/],
  [['table', 'cast', '--columns', 'level=1..3'], /--rows/],
  [['table', 'casters', '--rules', 'nethack'], /no table 'casters'/],
])('%j is refused', (args, message) => {
  expect(spellwright(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});

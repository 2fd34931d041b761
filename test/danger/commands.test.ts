import { expect, test } from 'vitest';
import { ask } from '../../src/index.ts';
import { giftsChanged } from '../../src/present/gifts.ts';
import { spellwright, widest } from '../support/cli.ts';

const V = ['--role', 'valkyrie', '--xl', '14', '--hp', '130', '--ac', '-15', '--depth', '40'];
const FEW = ['--trials', '20'];
const said = (...args) => spellwright(args).stdout.replaceAll('\n', ' ');

test('threat fits one screen, and starts from the hit points now', () => {
  const { stdout } = spellwright(['threat', 'minotaur', ...V, '--current-hp', '6', ...FEW]);
  expect(stdout).toMatch(/^A level \d+ minotaur kills you (?:at least |over )?[1-9]\d/);
  expect(stdout.trimEnd().split('\n').length).toBeLessThanOrEqual(23);
  expect(widest(stdout)).toBeLessThanOrEqual(80);
});

test("threat's JSON keeps its keys and adds danger, and Wizard is the Wizard of Yendor", () => {
  const { monster, fight, danger } = JSON.parse(
    spellwright(['threat', 'newt', ...V, ...FEW, '--json']).stdout,
  );
  expect([monster.name, danger.monsters[0].name]).toEqual(['newt', 'newt']);
  expect(said('threat', 'Wizard', '--spells-only', '--turns', '1')).toContain(
    'spells of the Wizard of Yendor',
  );
  expect(fight.turns).toBe(10);
});

test('a duel says what it leaves out, beside the natural figure', () => {
  const flags = [
    '--hp',
    '130',
    '--ac',
    '-10',
    '--distance',
    '5',
    '--rules',
    '3.6',
    '--no-protections',
    ...FEW,
  ];
  expect(said('fight', 'black dragon', ...flags)).toMatch(/^[^.]*(?:\.\d[^.]*)* in a duel, which leaves out/);
  expect(said('fight', 'titan', ...V, '--no-protections', ...FEW)).toMatch(
    /but you die .* in the natural setting/,
  );
});

test('a win over a green slime is not the whole story', () => {
  const flags = ['--hp', '130', '--ac', '-5', '--attack', '--no-protections', ...FEW];
  expect(said('fight', 'green slime', ...flags)).toContain('alive but dying');
});

test('a valkyrie given by flags resists cold', () => {
  const flags = ['--role', 'valkyrie', '--xl', '10', '--hp', '60', '--ac', '5', '--no-protections', '--json'];
  expect(JSON.parse(spellwright(['fight', 'ice vortex', ...flags]).stdout).death).toBe(0);
});

test("gifts follow a change of role, and FIQHack's questions add their own", async () => {
  const { gifts } = await ask({ ask: 'choices', rules: 'nethack' });
  const before = {
    role: 'valkyrie',
    level: 8,
    speed: 'fast',
    properties: ['cold resistance', 'free action'],
  };
  expect(giftsChanged(gifts, before, { ...before, role: 'healer' })).toEqual({
    properties: ['free action', 'poison resistance'],
    speed: 'normal',
  });
  expect((await ask({ ask: 'choices', rules: 'fiqhack' })).gifts).toEqual([]);
});

test('a table of threat says that it is of spells alone', () => {
  expect(said('table', 'threat', '--hp', '130', '--rows', 'monster=minotaur,titan')).toContain(
    'from spells alone',
  );
});

import { expect, test } from 'vitest';
import { spellwright, widest } from '../support/cli.ts';
import { DUMPS } from './fixtures.ts';

const WIZARD = 'examples/wizard.txt';

test('lists only the known spells, and says how to see the rest', () => {
  const { stdout } = spellwright(['spells', WIZARD]);
  expect(stdout).toMatch(/force bolt[\s\S]*--all adds/);
  expect(stdout).not.toContain('finger of death');
});

test('with --all, lists the known spells first, in 80 columns', () => {
  const { status, stdout } = spellwright(['spells', WIZARD, '--all']);
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /known spell .*\n +force bolt +1 +attack +3% +5 +100%\n[\s\S]*not known[\s\S]*finger of death +7 +attack +96% +35 +80%/,
  );
  expect(widest(stdout)).toBeLessThanOrEqual(80);
});

test('shows before and after, with the attributes that gear changes', () => {
  const { hero, changes, spells } = JSON.parse(
    spellwright(['spells', WIZARD, '--remove', 'helmet,gloves', '--skill', 'escape=basic', '--json']).stdout,
  );
  expect(hero).toMatchObject({ int: 18, skills: { attack: 'skilled', escape: 'basic' } });
  expect(changes).toContain('Int 19 to 18');
  expect(spells.find(({ name }) => name === 'haste self')).toMatchObject({
    before: { failPercent: 76 },
    failPercent: 0,
  });
});

test("describes a hero by flags alone, who starts with the role's skills", () => {
  const flags = [
    '--role',
    'wizard',
    '--level',
    '7',
    '--int',
    '16',
    '--wear',
    'small shield',
    '--rules',
    '3.6',
  ];
  expect(spellwright(['spells', ...flags]).stdout).toMatch(/fireball +4 +attack +83% +20 +75%/);
});

test('explains one spell', () => {
  const { stdout } = spellwright(['spells', WIZARD, '--why', 'Magic-Mapping']);
  expect(stdout).toContain('Magic mapping fails 87% of the time');
  expect(stdout).toMatch(/gauntlets of power +costs +16/);
});

test("reads standard input, and sets the game's figure beside ours where they differ", () => {
  const { stdout } = spellwright(['spells', '-'], { input: DUMPS.wizard.replace('87%', '12%') });
  expect(stdout).toMatch(/magic mapping +5 +divination +12% +87%[\s\S]*The game showed other figures/);
});

test("sets a ToME book's figure beside ours where they differ", () => {
  expect(spellwright(['spells', '-'], { input: DUMPS.tome }).stdout).toMatch(/phase door +n\/a +44% +cannot/);
});

test.each([
  [['--role', 'monk'], '--level'],
  [[WIZARD, '--skill', 'attack'], 'attack=skilled'],
  [[WIZARD, '--wear', 'robbe'], "did you mean 'robe'"],
])('refuses %j', (args, words) => {
  const { status, stderr } = spellwright(['spells', ...args]);
  expect(status).toBe(2);
  expect(stderr.replace(/\s+/g, ' ')).toContain(words);
});

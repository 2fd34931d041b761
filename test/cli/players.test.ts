import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ask } from '../../src/index.ts';
import { verdictInWords } from '../../src/present/verdict.ts';
import { spellwright } from '../support/cli.ts';

// What a player meets in the first few commands.

const run = (line, options) => spellwright(line.split(' '), options).stdout;

test('a hero given by flags is kept, and then needs no flag', () => {
  const folder = mkdtempSync(join(tmpdir(), 'hero-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'me.yaml');
  spellwright(['hero', '--role', 'monk', '--xl', '9', '--wis', '16', '--save', file]);
  expect(run('spells', { env: { SPELLWRIGHT_HERO: file } })).toMatch(/^Level 9 monk/);
});

test('threat has one headline, and fits a screen', () => {
  const text = run('threat minotaur --hero examples/wizard.txt --trials 20');
  expect(text.match(/kills you/g)).toHaveLength(1);
  expect(text.trimEnd().split('\n').length).toBeLessThanOrEqual(24);
});

test('advise with no spell sets the hopeless one aside, and offers nothing in vain', () => {
  const text = run('advise --hero examples/wizard.txt --xl 5');
  expect(text).toMatch(/^The worst of \d spells, (?!magic mapping)/);
  expect(text).toMatch(/Set aside.*\s+magic\s+mapping and/s);
  expect(text).not.toContain('still');
});

test('3.7 is taken for NetHack 5.0', () => {
  expect(run('spells --rules 3.7 --role wizard --xl 5 --int 17')).toContain('NetHack 5.0');
});

test('bodies are those within reach of your level, unless you say otherwise', async () => {
  const text = run('bodies --level 30 --top 1');
  expect(text).toContain('Races above level 45 are left out');
  const levels = async (more) => {
    const { ranked } = await ask({
      ask: 'rank',
      mode: 'possessor',
      hero: { level: 30 },
      by: 'hp',
      top: 5,
      ...more,
    });
    return Math.max(...ranked.map(({ level }) => level));
  };
  expect(await levels({ withinReach: true })).toBeLessThanOrEqual(45);
  expect(await levels({ withinReach: true, maxLevel: 99 })).toBeGreaterThan(45);
  expect(await levels({})).toBeGreaterThan(45);
});

test('the start of many names is told as that', () => {
  const { stderr } = spellwright(['monster', 'Great Wyrm', '--rules', 'tome']);
  expect(stderr.replace(/\s+/g, ' ')).toMatch(/'Great Wyrm of Law', .* or \d+ more that begin so\?/);
});

test.each([
  ['Orcus', /^Orcus /],
  ['Master Kaen', /^Master Kaen /],
  ['newt', /^A level 0 newt kills you under [\d.]+% of the time/],
])('the verdict on %s is plain English', async (name, words) => {
  const hero = { role: 'valkyrie', level: 14, hp: 100, ac: -5 };
  const query = { ask: 'danger', hero, monster: { name }, distance: 1, trials: 10, helps: false };
  expect(verdictInWords(await ask(query))).toMatch(words);
});

test("a ToME player is shown ToME's example, and is asked for no role", () => {
  const { stderr } = spellwright(['strike', '--rules', 'tome']);
  expect(stderr).toMatch(/as in: spellwright strike manathrust/);
  expect(stderr).not.toContain('--role');
});

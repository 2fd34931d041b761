import { expect, test } from 'vitest';
import { spellwright, widest } from '../support/cli.ts';

const hero = ['--hero', 'examples/symbiant.txt'];

test.each([
  [['melee', 'silent watcher', ...hero], /0% {2}paralyzed: stopped by free action/],
  [['powers', 'silent watcher', ...hero], /Possession 18 would give summon monsters/],
  [['symbiotes', '--level', '10', '--symbiosis', '10'], /Death mold +47 +94\.0 +- +1050 +1\.6%/],
  [
    ['bodies', '--by', 'speed', '--races', 'examples/r_info.txt'],
    /^Kiln drake is the best of 3 bodies, by speed/,
  ],
  [['monster', 'drolem', '--rules', 'tome'], /% {2}breathe poison: 800 damage, poisoned; poison resistance/],
  [
    ['threat', 'drolem', '--rules', 'tome', '--hp', '400', '--spells-only'],
    /at\sleast 19\.7% of the time.*800 hit points \(breathe poison\), which kills you; with\spoison resistance it cannot/s,
  ],
  [['speed', '-5'], /gain 6 energy/],
  [['speed'], /^At speed \+0 you gain 10 energy a game turn\.\nOne more point/],
  [['melee', 'silent watcher'], /no hit points, but has other effects:\safraid,\sparalyzed/],
])('%j answers in 80 columns', (args, wanted) => {
  const { status, stdout } = spellwright(args);
  expect(status).toBe(0);
  expect(stdout).toMatch(wanted);
  expect(widest(stdout)).toBeLessThanOrEqual(80);
});

test("a race file's names cannot steer the terminal", () => {
  const { stdout } = spellwright(['bodies', '--all', '--races', '-'], { input: 'N:1:Eye\u001b[2J' });
  expect(stdout).toContain('Eye\ufffd[2J');
});

test("another game's hero is refused", () => {
  const { status, stderr } = spellwright(['bodies', '--hero', 'examples/wizard.txt']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('NetHack 5.0')]);
});

test.each([
  [['spells', '--remove', 'gloves'], /Int 26, Wis 15, 213 mana.*manathrust +27 +4% +4% +14 +180\n/s],
  [['spells', '--why', 'fiery shield'], /^You cannot cast fiery shield yet.*from fire +\+19\.6/s],
  [['spells', '--all'], /noxious cloud +11 +air +4% +9 +41\/turn/],
  [['advise'], /^Your best buy is 1 point in Fire: that lets you cast fiery shield\./],
  [['strike', 'noxious cloud', 'ancient red dragon', '--turns', '2'], /takes on average 123 of/],
])('%j answers for a mage', (args, wanted) => {
  const { stdout } = spellwright([...args, '--hero', 'examples/tome-mage.yaml']);
  expect(stdout).toMatch(wanted);
  expect(widest(stdout)).toBeLessThanOrEqual(80);
});

test('a table can go by a skill', () => {
  const flags = ['--hero', 'examples/tome-mage.yaml', '--spell', 'fireflash', '--rows', 'skills.fire=10..11'];
  expect(spellwright(['table', 'cast', ...flags]).stdout).toMatch(/10 +11 +4 +10 +159\n +11 +8 +5/);
});

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { root, spellwright, widest } from '../support/cli.ts';

const threat = (...words) => spellwright(['threat', '--trials', '100', ...words]);
const prose = ({ stdout }) => stdout.replace(/\s+/g, ' ');

test('behind --why, threat has the whole duel, and the spells alone beneath', () => {
  const run = threat('master lich', '--rules', 'nethack-3.6', '--why', '--trials', '10');
  expect(prose(run)).toMatch(
    /^A level 17 master lich .*In 10 turns, a level 17 master lich kills you .*highest level, 25.*Spells alone\..*exact/,
  );
  expect(widest(run.stdout)).toBeLessThanOrEqual(80);
});

test('where the ruleset has no fight, it leads with the spells and says what is left out', () => {
  expect(prose(threat('lich', '--rules', 'nethack-3.4'))).toMatch(/^In 10 rounds, the spells of .*melee/);
});

test("it shows FIQHack's sampled threat", () => {
  const run = threat('lich', '--rules', 'fiqhack', '--spells-only');
  expect(prose(run)).toMatch(/^In 10 rounds, the spells of .*100 trials/);
});

test('it counts stoning, and says where the wiki differs', () => {
  const run = threat(
    'Dark One',
    '--rules',
    'dnethack',
    '--hp',
    '54',
    '--level',
    '15',
    '--rounds',
    '4',
    '--spells-only',
  );
  expect(prose(run)).toMatch(/unless you have a cure.*turning to stone.*free action.*The wiki differs/);
});

test('a dump from dNetHack 3.23 borrows the rules of 3.25, and says so', () => {
  const { stdout } = threat('abbot', '--hero', `${root}test/fixtures/sheets/dnethack.txt`, '--json');
  expect(JSON.parse(stdout)).toMatchObject({
    rules: 'dnethack-3.25',
    method: 'exact',
    fight: { trials: 100 },
  });
  expect(JSON.parse(stdout).assumed.join()).toMatch(/dnethack-3.23/);
});

test("a dump's gear counts", () => {
  const death = (...words) =>
    JSON.parse(
      threat('arch-lich', '--hero', `${root}examples/wizard.txt`, '--spells-only', '--json', ...words).stdout,
    ).death;
  expect(death('--remove', 'cloak', '--wield', 'dagger')).toBeGreaterThan(10 * death());
});

test('monster takes the depth from a hero on standard input', () => {
  const input = readFileSync(`${root}examples/wizard.txt`, 'utf8');
  expect(prose(spellwright(['monster', 'arch-lich', '--hero', '-'], { input }))).toMatch(
    /^A level 24 arch-lich/,
  );
});

import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { ask } from '../../src/index.ts';
import { spellwright } from '../support/cli.ts';

const offered = (...words) =>
  spellwright(['complete', '--', ...words])
    .stdout.trim()
    .split('\n');

test.each([
  [['ba'], 'batch'],
  [['batch', '--th'], '--threads'],
  [['batch', '--rules', 'fiq'], 'fiqhack-dev'],
  [['threat', '--rounds', '5', 'master'], 'master-lich'],
  [['spells', '--why', 'fin'], 'finger-of-death'],
  [['advise', '--rules', 'fiqhack', 'ast'], 'astral-eyesight'],
  [['melee', 'sil'], 'silent-watcher'],
])('%j offers %s', (words, choice) => {
  expect(offered(...words)).toContain(choice);
});

test('where a file goes, the shell is left to offer files', () => {
  expect(offered('batch', 'exa')).toEqual([':0']);
});

test('every offered spell is a name that is accepted', async () => {
  const spells = offered('spells', '--why', '').slice(0, -1);
  expect(spells).toHaveLength(41);
  for (const spell of spells) await ask({ ask: 'cast', hero: { role: 'wizard', level: 1, int: 9 }, spell });
});

test('the script for bash is valid', () => {
  const input = spellwright(['complete', 'bash']).stdout;
  expect(
    spawnSync('bash', ['-c', `${input}\ncomplete -p spellwright`], { encoding: 'utf8' }).stdout,
  ).toContain('-o default');
});

import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { ask } from '../../src/index.ts';
import { bin, spellwright } from '../support/cli.ts';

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
  [['threat', '--condition', 'sl'], 'sliming'],
  [['fight', '--hero', 'examples/symbiant.txt', '--hero', '-', 'sil'], 'silent-watcher'],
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

test('the script for bash completes in a bare shell', () => {
  const script = `spellwright() { "${process.execPath}" "${bin}" "$@"; }
    source <(spellwright complete bash)
    COMP_WORDS=(spellwright threat master-l) COMP_CWORD=2
    _spellwright; echo "\${COMPREPLY[@]}"; complete -p spellwright`;
  const { stdout, stderr } = spawnSync('bash', ['--norc', '-c', script], { encoding: 'utf8' });
  expect([stdout, stderr]).toEqual([expect.stringMatching(/^master-lich\n.*-o default/), '']);
});

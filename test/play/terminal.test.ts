import { spawn, spawnSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { ENCOUNTER_RULESETS } from '../../src/index.ts';
import { bin, cleanEnv, root, spellwright } from '../support/cli.ts';

const SAVE = `${root}test/formats/save-1.json`;
const folder = mkdtempSync(join(tmpdir(), 'spellwright-'));
afterAll(() => rmSync(folder, { recursive: true }));

test.each([
  [[], /needs a terminal/],
  [['nethak'], /did you mean 'nethack'/],
  [['--rules', 'nethack-3.4'], /has no encounters/],
  [[SAVE, '--seed', '2'], /keeps its own seed/],
])('play %j is refused', (args, message) => {
  const { status, stdout, stderr } = spellwright(['play', ...args]);
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringMatching(message)]);
});

test.each(ENCOUNTER_RULESETS)('a scenario ships for %s', (rules) => {
  expect(JSON.parse(spellwright(['play', '--rules', rules, '--json']).stdout).rules).toBe(rules);
});

test("--hero brings one's own character, and its rules", () => {
  const { stdout } = spellwright(['play', '--hero', 'examples/wizard.txt', '--replay']);
  expect(stdout).toContain('with you at 61 of 88 hit points');
  expect(JSON.parse(spellwright(['play', '--hero', 'examples/symbiant.txt', '--json']).stdout).rules).toBe(
    'tome-2.3',
  );
});

const hasScript = spawnSync('script', ['--version'], { encoding: 'utf8' }).stdout?.includes('util-linux');

/** Runs `play` on a pseudo-terminal. Each step waits for its text, and then types keys or is given the process id. */
function onTerminal(args, steps, before = 'true') {
  const play = `sh -c 'echo "pid $$"; ${before}; exec "${process.execPath}" "${bin}" play ${args}'`;
  const line = `stty rows 24 cols 80; ${play}; echo "status $?"; stty -a`;
  const child = spawn('script', ['-qec', line, '/dev/null'], {
    cwd: folder,
    env: { ...cleanEnv, TERM: 'xterm' },
  });
  let [shown, from] = ['', 0];
  child.stdout.on('data', (data) => {
    shown += data;
    if (steps.length === 0 || !shown.includes(steps[0][0], from)) return;
    const [, act] = steps.shift();
    from = shown.length;
    if (typeof act === 'string') child.stdin.write(act);
    else act(Number(/pid (\d+)/.exec(shown)[1]));
  });
  return new Promise((resolve) => child.on('close', () => resolve(shown)));
}

describe.runIf(hasScript)('on a terminal', () => {
  test.each([
    ['q', 'q', 0],
    ['Ctrl-C', '\u0003', 130],
    ['SIGTERM', (pid) => process.kill(pid, 'SIGTERM'), 143],
  ])('%s gives the screen, the cursor and the keyboard back', async (_, act, status) => {
    const [, after] = (await onTerminal('', [['help', act]])).split('\u001b[?25h\u001b[?1049l');
    expect(after).toContain(`status ${status}`);
    expect(after).toMatch(/ icanon .* echo /s);
  });

  test('a saved fight replays', async () => {
    await onTerminal('', [
      ['help', '..S\r'],
      ['Saved', 'q'],
    ]);
    const { commands } = JSON.parse(spellwright(['play', join(folder, 'fight.json'), '--json']).stdout);
    expect(commands).toEqual([{ type: 'wait' }, { type: 'wait' }]);
  });

  test('a write that the disk cuts short leaves the old save whole', async () => {
    copyFileSync(SAVE, join(folder, 'old.json'));
    await onTerminal(
      'old.json',
      [
        ['help', '.S\r'],
        ['Cannot write', '\u0003'],
      ],
      'ulimit -f 1',
    );
    expect(readFileSync(join(folder, 'old.json'), 'utf8')).toBe(readFileSync(SAVE, 'utf8'));
    expect(readdirSync(folder).filter((name) => name.startsWith('old'))).toEqual(['old.json']);
  });
});

import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { NETHACK, NETHACK_FILES } from '../../scripts/nethack.mjs';

const WAIT = { timeout: 30_000, interval: 25 };

/** Nothing but the hero moves or speaks, and nothing is asked before the first turn. */
const QUIET = 'name:Ada,gender:female,pettype:none,!legacy,!splash_screen,!news,!mail,!autopickup';

/** A folder of the game's own, so that its locks and saves stay out of the system's. */
function playground() {
  const folder = mkdtempSync(join(tmpdir(), 'nethack-'));
  mkdirSync(join(folder, 'save'));
  for (const file of ['nhdat', 'symbols']) copyFileSync(join(NETHACK_FILES, file), join(folder, file));
  for (const file of ['perm', 'record', 'logfile', 'xlogfile']) writeFileSync(join(folder, file), '');
  return folder;
}

/** Starts a new game in a tmux of its own, which ends with the test. */
export function newGame(options, [columns, rows]) {
  const folder = playground();
  const env = { PATH: process.env.PATH, HOME: folder, SHELL: '/bin/sh', LANG: 'C.UTF-8' };
  const tmux = (...words) =>
    execFileSync('tmux', ['-S', join(folder, 'tmux'), '-f', '/dev/null', ...words], {
      env,
      encoding: 'utf8',
    });
  writeFileSync(join(folder, '.nethackrc'), `OPTIONS=${QUIET}\nOPTIONS=${options}\n`);
  const session = ['new-session', '-d', '-x', columns, '-y', rows, '-P', '-F', '#{pane_pid}'].map(String);
  const pid = Number(tmux(...session, NETHACK, '-d', folder));
  onTestFinished(() => {
    try {
      // Hung up on, the game would save into the folder while it is being removed. tmux ends with it.
      process.kill(pid, 'SIGKILL');
    } finally {
      rmSync(folder, { recursive: true, maxRetries: 3 });
    }
  });

  const copy = () => tmux('capture-pane', '-p');
  /** The screen, once it shows every sign and two copies in a row agree. */
  const shown = (signs, timeout) =>
    vi.waitFor(
      () => {
        const screen = copy();
        if (screen.includes('--More--')) tmux('send-keys', 'Space');
        else if (signs.every((sign) => sign.test(screen)) && screen === copy()) return screen;
        throw new Error(`the game does not show ${signs.join(' and ')}:\n${screen}`);
      },
      { ...WAIT, timeout },
    );
  const screenWith = (...signs) => shown(signs, WAIT.timeout);
  /** The screen with the menu that a key opens. The menu is closed again. */
  const menu = async (key, ...signs) => {
    const open = (timeout, ...keys) => {
      tmux('send-keys', ...keys);
      return shown(signs, timeout);
    };
    // A prompt, or the game's own start, may swallow the first key.
    const screen = await open(5_000, key).catch(() => open(WAIT.timeout, 'Space', key));
    tmux('send-keys', 'Space');
    await vi.waitUntil(() => !signs[0].test(copy()), WAIT);
    return screen;
  };
  return { screenWith, menu };
}

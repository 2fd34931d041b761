import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const bin = `${root}dist/cli/main.cjs`;
export const cleanEnv = { PATH: process.env.PATH, NO_COLOR: '1' };

/** Runs the built command line from the project's root. */
export function spellwright(args, { input = '', env = {} } = {}) {
  const options = { input, cwd: root, env: { ...cleanEnv, ...env }, encoding: 'utf8', maxBuffer: 2 ** 28 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [bin, ...args], options);
  return { status, stdout, stderr };
}

export const widest = (text) => Math.max(...text.split('\n').map((line) => line.length));

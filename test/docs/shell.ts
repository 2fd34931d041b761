import { exec } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll } from 'vitest';
import { bin, cleanEnv, root } from '../support/cli.ts';

/** A user's project with the package installed, and a way to run a line of shell in it. */
export function usersShell() {
  const home = mkdtempSync(join(tmpdir(), 'spellwright-docs-'));
  cpSync(`${root}examples`, join(home, 'examples'), { recursive: true });
  mkdirSync(join(home, 'node_modules'));
  symlinkSync(root, join(home, 'node_modules/spellwright'));
  afterAll(() => rmSync(home, { recursive: true }));

  async function run(line) {
    const command = `spellwright() { "${process.execPath}" "${bin}" "$@"; }; { ${line}\n} </dev/null 2>&1`;
    const options = { cwd: home, env: cleanEnv, maxBuffer: 2 ** 26 };
    const { stdout, code = 0 } = await promisify(exec)(command, options).catch((failure) => failure);
    return { stdout, status: code };
  }
  return { home, run };
}

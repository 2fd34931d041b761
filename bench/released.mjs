import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../scripts/ready.mjs';

export const RELEASE = '248af98';

/** A folder that is removed when the benchmark ends. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'spellwright-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The address of the first release's library, built from git's history. Says why if it cannot be. */
export function releasedLibrary() {
  const folder = scratch();
  try {
    execSync(`git archive --output "${join(folder, 'source.tar')}" ${RELEASE}`, { cwd: root, stdio: 'pipe' });
    execSync('tar -xf source.tar && node scripts/build.mjs library', { cwd: folder, stdio: 'pipe' });
    return pathToFileURL(join(folder, 'dist/library/index.js')).href;
  } catch (error) {
    console.log(`The duels are NOT MEASURED, since ${RELEASE} could not be built: ${error.stderr}\n`);
  }
}

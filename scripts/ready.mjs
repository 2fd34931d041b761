// Installs and builds whatever is missing or out of date, so that each npm script works on a fresh clone.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Runs a command in the project, and stops if it fails. Its output goes to standard error unless `loud`. */
export function run(command, { loud = false, cwd = root } = {}) {
  const { status } = spawnSync(command, { cwd, shell: true, stdio: ['ignore', loud ? 1 : 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

function changedAt(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  return Math.max(stats.mtimeMs, ...readdirSync(path).map((name) => changedAt(join(path, name))));
}

export function install(folder = root) {
  if (existsSync(join(folder, 'node_modules/.package-lock.json'))) return;
  console.error('Installing dependencies...');
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund --no-global --loglevel=error', {
    cwd: folder,
  });
}

async function bundle(name) {
  const [{ build }, configs] = await Promise.all([import('rolldown'), import('../rolldown.config.mjs')]);
  for (const config of [configs[name]].flat()) await build({ ...config, cwd: root });
}

/** The first run leaves its compiled code for all later ones, so it should be the usual command. */
async function bundleCli() {
  await bundle('cli');
  spawnSync(process.execPath, ['dist/cli/main.cjs', 'spells', 'examples/wizard.txt'], { cwd: root });
}

const PARTS = {
  cli: bundleCli,
  library: () => bundle('library'),
  types: () => run('npx tsc -p tsconfig.types.json'),
  web: () => run('npx vite build --logLevel warn'),
};
const SOURCES = ['src', 'examples/scenarios', 'package.json', 'rolldown.config.mjs', 'vite.config.ts'];

export async function build(parts = Object.keys(PARTS)) {
  install();
  const newestSource = Math.max(...SOURCES.map((path) => changedAt(join(root, path))));
  for (const part of parts) {
    const stamp = join(root, 'dist', `.${part}-built`);
    if (changedAt(stamp) > newestSource && existsSync(join(root, 'dist', part))) continue;
    rmSync(join(root, 'dist', part), { recursive: true, force: true });
    await PARTS[part]();
    mkdirSync(join(root, 'dist'), { recursive: true });
    writeFileSync(stamp, '');
  }
}

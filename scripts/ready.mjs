// Installs and builds whatever is missing or out of date, so that each npm script works on a fresh clone.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

const manifestIn = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

// The build tools need the versions of Node in which require() can load an ES module.
if (!process.features.require_module) {
  console.error(`Spellwright needs Node ${manifestIn(root).engines.node}, and this is ${process.version}.`);
  process.exit(1);
}

/** Runs a command in the project, and stops if it fails. Its output goes to standard error unless `loud`. */
export function run(command, { loud = false, cwd = root } = {}) {
  const { status } = spawnSync(command, { cwd, shell: true, stdio: ['ignore', loud ? 1 : 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

/** The path of the first of these programs that is installed. */
export function onPath(...programs) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return programs.flatMap((program) => folders.map((folder) => join(folder, program))).find(existsSync);
}

function changedAt(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  return Math.max(stats.mtimeMs, ...readdirSync(path).map((name) => changedAt(join(path, name))));
}

/** An install for production leaves out the build tools, so each package is looked for. */
export function install(folder = root) {
  const { dependencies, devDependencies } = manifestIn(folder);
  const wanted = ['.package-lock.json', ...Object.keys({ ...dependencies, ...devDependencies })];
  if (wanted.every((name) => existsSync(join(folder, 'node_modules', name)))) return;
  console.error('Installing dependencies...');
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund --no-global --loglevel=error', {
    cwd: folder,
  });
}

async function bundle(name) {
  const [{ build }, configs] = await Promise.all([import('rolldown'), import('../rolldown.config.mjs')]);
  for (const config of [configs[name]].flat()) await build({ ...config, cwd: root });
}

const PARTS = {
  cli: () => bundle('cli'),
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

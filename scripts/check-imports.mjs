// Fails if an import runs against the layers of docs/design.md.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

const BELOW_QUESTIONS = ['readers', 'engine', 'games', 'base', 'chance'];
const MAY_IMPORT = {
  cli: ['present', 'index.ts', 'games', 'questions', 'readers', 'engine', 'base', '../package.json'],
  web: ['present', 'index.ts', 'games', 'questions', 'readers', 'engine', 'base'],
  present: ['index.ts', 'games', 'questions', 'engine', 'base'],
  'index.ts': ['questions', ...BELOW_QUESTIONS],
  questions: BELOW_QUESTIONS,
  readers: ['base', 'games'],
  engine: ['base', 'chance'],
  games: ['engine', 'base', 'chance', 'games/manifest.ts', 'games/hack', 'games/nethack'],
  base: ['chance'],
  chance: [],
};
const MAY_IMPORT_TYPES = {
  cli: BELOW_QUESTIONS,
  web: BELOW_QUESTIONS,
  present: BELOW_QUESTIONS,
  readers: BELOW_QUESTIONS,
};
const IMPORT = /(?:\b(?:import|export)( type)?\b[^'";]*?\bfrom |\bimport\(\s*|\bimport )'([^']+)'/g;

const isIn = (path, folder) => path === folder || path.startsWith(`${folder}/`);

function faultOf(file, specifier, onlyTypes) {
  const [layer, game] = file.split('/');
  if (specifier.startsWith('node:')) return layer === 'cli' ? undefined : 'only cli/ may use Node';
  if (!specifier.startsWith('.')) return undefined;
  const target = posix.join(posix.dirname(file), specifier);
  const home = layer === 'games' && !game.endsWith('.ts') ? `games/${game}` : layer;
  const allowed = [home, ...(MAY_IMPORT[layer] ?? []), ...((onlyTypes && MAY_IMPORT_TYPES[layer]) || [])];
  return allowed.some((folder) => isIn(target, folder)) ? undefined : `${home} may not import ${target}`;
}

const files = readdirSync('src', { recursive: true })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => /\.tsx?$/.test(file));
for (const file of files) {
  for (const [, onlyTypes, specifier] of readFileSync(`src/${file}`, 'utf8').matchAll(IMPORT)) {
    const fault = faultOf(file, specifier, onlyTypes);
    if (!fault) continue;
    console.error(`src/${file}: ${fault}`);
    process.exitCode = 1;
  }
}

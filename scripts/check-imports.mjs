// Fails if code runs against the layers of docs/design.md, knows a game that it should not, or imports in a circle.
// node scripts/check-imports.mjs [folder in place of src]
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

const BELOW_QUESTIONS = ['readers', 'engine', 'games', 'base', 'chance'];
/** What front ends need that is no question, and that the library does not promise. This list may only shrink. */
// biome-ignore format: grouped by purpose
const BESIDE_THE_LIBRARY = [
  // Reading and writing the user's files.
  'readers/bytes.ts', 'readers/document.ts', 'readers/kept-hero', 'readers/pack/head.ts', 'readers/save.ts',
  'readers/scenario.ts', 'questions/check/check.ts', 'questions/fight/scenario.ts', 'questions/pack/build.ts',
  'questions/pack/load.ts', 'questions/sheet/kept.ts',
  // Naming any question, and streaming a table of its answers.
  'questions/nested/subquery.ts', 'questions/registry.ts', 'questions/resolve.ts', 'questions/table',
  // Playing a fight by hand.
  'engine', 'questions/encounters/open-text.ts',
];
const FRONT_END = ['present', 'index.ts', 'base', ...BESIDE_THE_LIBRARY];
const MAY_IMPORT = {
  cli: [...FRONT_END, '../package.json'],
  web: FRONT_END,
  present: ['index.ts', 'questions', ...BELOW_QUESTIONS],
  'index.ts': ['questions', ...BELOW_QUESTIONS],
  questions: BELOW_QUESTIONS,
  readers: ['games', 'engine', 'base'],
  games: ['engine', 'base', 'chance'],
  engine: ['base', 'chance'],
  base: ['chance'],
  chance: [],
};

/** The folder that the games of NetHack's family share. It knows none of them. */
const SHARED = 'hack';
const ENTRY = /^games\/\w+\/(index|manifest|internal|public)\.ts$/;
const IMPORT = /(?:\b(?:import|export)\b[^'";]*?\bfrom |\bimport\(\s*|\bimport )'([^']+)'/g;
const COMMENT = /^\s*\/\*.*?\*\/|(?:^|\s)\/\/[^\n]*/gms;

const source = process.argv[2] ?? 'src';
const files = readdirSync(source, { recursive: true })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => /\.tsx?$/.test(file));

const gameOf = (path) => /^games\/(\w+)\//.exec(path)?.[1];
const games = [...new Set(files.map(gameOf))].filter((game) => game && game !== SHARED).join('|');
const QUOTED = String.raw`['"\x60](?:${games})(?:-[\w.]*)?['"\x60$]`;
/** A game or a ruleset as a string, a key or a pattern. */
const NAMED = new RegExp(
  String.raw`${QUOTED}|(?<=[{,]\s*)(?:${games}):|/\^?(?:${games})\b[^/\n]*/\w*\.test`,
  'g',
);
/** A front end may name a game as a user would, in an example or a stored setting, but never test for one. */
const TESTED = new RegExp(
  String.raw`(?:[=!]==|\bcase|\.(?:startsWith|includes|has)\()\s*${QUOTED}|${QUOTED}(?: [=!]==|[^\]\n]*\]\.includes)`,
  'g',
);

function importFault(file, specifier) {
  const [layer] = file.split('/');
  if (specifier.startsWith('node:')) return layer === 'cli' ? undefined : 'only cli/ may use Node';
  if (!specifier.startsWith('.')) return undefined;
  const target = posix.join(posix.dirname(file), specifier);
  const isIn = (folder) => target === folder || target.startsWith(`${folder}/`);
  if (![layer, ...(MAY_IMPORT[layer] ?? [])].some(isIn)) return `${layer} may not import ${target}`;
  const [own, other] = [gameOf(file), gameOf(target)];
  if (!other || other === own) return undefined;
  if (own === SHARED) return `games/${SHARED} may not import ${target}`;
  return ENTRY.test(target)
    ? undefined
    : `${target} is an inner file; import its game's index, manifest or internal`;
}

function nameFaults(file, code) {
  if (file.startsWith('games/')) return [];
  const pattern = /^(cli|web)\//.test(file) ? TESTED : NAMED;
  // The public type that lists the games is no test of one.
  const found = code.replace(/^export type Game = .*/m, '').match(pattern) ?? [];
  return found.map((text) => `only games/ may know a game by name (${text}); ask its manifest`);
}

const codes = new Map(
  files.map((file) => [file, readFileSync(`${source}/${file}`, 'utf8').replace(COMMENT, '')]),
);

function refuse(file, fault) {
  console.error(`${source}/${file}: ${fault}`);
  process.exitCode = 1;
}

// Biome's noImportCycles counts `import()` too, and so would refuse every registry of lazy loaders whose
// entries consult it, as `table` does the questions'. Those, and imports of types, cannot upset loading.
const LOADED_AT_ONCE = /^(?:(?:import|export)(?! type\b)[^'";]*?\bfrom|import) '(\.[^']+)'/gm;
const walked = new Set();

function walk(file, trail) {
  if (trail.includes(file))
    refuse(file, `a circle of imports: ${[...trail.slice(trail.indexOf(file)), file].join(' > ')}`);
  if (walked.has(file)) return;
  walked.add(file);
  for (const [, specifier] of codes.get(file)?.matchAll(LOADED_AT_ONCE) ?? [])
    walk(posix.join(posix.dirname(file), specifier), [...trail, file]);
}

for (const [file, code] of codes) {
  walk(file, []);
  const imports = [...code.matchAll(IMPORT)].flatMap(([, specifier]) => importFault(file, specifier) ?? []);
  for (const fault of [...imports, ...nameFaults(file, code)]) refuse(file, fault);
}

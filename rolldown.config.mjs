import { readdirSync, readFileSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';

const TABLES = /[\\/]src[\\/].*[\\/]data[\\/].*\.json(\?raw)?$/;
/** Each of these takes in all that it imports. */
const COMMON =
  /src[\\/](index|base[\\/]hero-schema|chance[\\/]solve|questions[\\/]question|cli[\\/]commands[\\/]spells[\\/]index)\.ts$/;
const NETHACK = /src[\\/]games[\\/]nethack[\\/][^\\/]+[\\/]versions\.ts$/;
const DUMPS = /src[\\/]questions[\\/]sheet[\\/]question\.ts$/;

/**
 * A table is bundled as JSON, which is read about twice as fast as the same table in JavaScript.
 * `textOf` gives the code for its text. As in Vite, an import that ends in ?raw is left unparsed.
 */
function tables(textOf) {
  const handler = function (id) {
    const file = id.replace('?raw', '');
    const text = textOf.call(this, file, JSON.stringify(JSON.parse(readFileSync(file, 'utf8'))));
    // Unparsed text is only ever handed to JSON.parse, so it need not be read before then.
    const code = `export default ${file === id ? `/* @__PURE__ */ JSON.parse(${text})` : `{ toString: () => ${text} }`};`;
    return { code, moduleType: 'js' };
  };
  const resolveRaw = (id, importer) => join(dirname(importer), id);
  return {
    name: 'tables',
    resolveId: { filter: { id: /\?raw$/ }, handler: resolveRaw },
    load: { filter: { id: TABLES }, handler },
  };
}

const tablesInline = tables((_, json) => JSON.stringify(json));

const tablesAsFiles = tables(function (file, source) {
  const fileName = `tables/${relative(import.meta.dirname, file)
    .split(sep)
    .slice(2)
    .join('-')}`;
  this.emitFile({ type: 'asset', fileName, source });
  return `require('node:fs').readFileSync(__dirname + '/${fileName}', 'utf8')`;
});

/** The libraries that a bundle takes in ask for their licences to go with it. */
const bundledLicenses = {
  name: 'bundled-licenses',
  generateBundle(_, bundle) {
    const modules = Object.values(bundle).flatMap((chunk) => chunk.moduleIds ?? []);
    const folders = modules.flatMap(
      (id) => /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0] ?? [],
    );
    const sections = [...new Set(folders)].sort().map((folder) => {
      const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
      const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
      return `## ${name} ${version}\n\n${file ? readFileSync(join(folder, file), 'utf8') : license}\n`;
    });
    this.emitFile({ type: 'asset', fileName: 'licenses.md', source: sections.join('\n') });
  },
};

const EXPORT_BY_GETTER =
  /Object\.defineProperty\(exports, ['"]([\w$]+)['"], \{\s*enumerable: true,\s*get: function ?\(\) \{\s*return ([\w$]+);\s*\}\s*\}\);/g;

/** Rolldown's files of CommonJS reach each other through getters, which slow a fight by a fifth. No export of ours is ever reassigned. */
const plainExports = {
  name: 'plain-exports',
  renderChunk: (code) => code.replace(EXPORT_BY_GETTER, 'exports.$1 = $2;'),
};

export const library = {
  input: {
    index: 'src/index.ts',
    chance: 'src/chance/index.ts',
    encounter: 'src/engine/index.ts',
    nethack: 'src/games/nethack/index.ts',
    fiqhack: 'src/games/fiqhack/index.ts',
    dnethack: 'src/games/dnethack/index.ts',
    tome: 'src/games/tome/index.ts',
  },
  platform: 'neutral',
  external: (id, importer) => importer !== undefined && !id.startsWith('.') && !isAbsolute(id),
  plugins: [tablesInline],
  output: { dir: 'dist/library', format: 'esm' },
};

// CommonJS with its dependencies inside: Node's loader for ES modules is slower to start.
export const cli = {
  input: { main: 'src/cli/main.ts', worker: 'src/cli/worker.ts' },
  platform: 'node',
  external: ['tinypool'],
  plugins: [tablesAsFiles, bundledLicenses, plainExports],
  output: {
    dir: 'dist/cli',
    format: 'cjs',
    entryFileNames: '[name].cjs',
    chunkFileNames: '[name]-[hash].cjs',
    comments: false,
    minify: true,
    // What nearly every command needs is one file, since each file costs a fixed time to load.
    codeSplitting: {
      groups: [
        { name: 'common', test: COMMON },
        { name: 'dumps', test: DUMPS },
        { name: 'nethack', test: NETHACK },
      ],
    },
  },
};

import { readdirSync, readFileSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';

/** JSON.parse reads a table about twice as fast as the same table written as JavaScript. */
const tablesAsText = {
  name: 'tables-as-text',
  load: {
    filter: { id: /[\\/]data[\\/].*\.json$/ },
    handler(file) {
      const text = JSON.stringify(JSON.parse(readFileSync(file, 'utf8')));
      return {
        code: `export default /* @__PURE__ */ JSON.parse(${JSON.stringify(text)});`,
        moduleType: 'js',
      };
    },
  },
};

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

export const library = {
  input: {
    index: 'src/index.ts',
    chance: 'src/chance/index.ts',
    encounter: 'src/encounter/index.ts',
    nethack: 'src/games/nethack/index.ts',
    fiqhack: 'src/games/fiqhack/index.ts',
    dnethack: 'src/games/dnethack/index.ts',
    tome: 'src/games/tome/index.ts',
  },
  platform: 'neutral',
  external: (id, importer) => importer !== undefined && !id.startsWith('.') && !isAbsolute(id),
  plugins: [tablesAsText],
  output: { dir: 'dist/library', cleanDir: true, format: 'esm' },
};

// CommonJS with its dependencies inside: Node's loader for ES modules alone would double the start-up.
export const cli = {
  input: { main: 'src/cli/main.ts', worker: 'src/cli/worker.ts' },
  platform: 'node',
  external: ['tinypool'],
  plugins: [tablesAsText, bundledLicenses],
  output: {
    dir: 'dist/cli',
    cleanDir: true,
    format: 'cjs',
    entryFileNames: '[name].cjs',
    chunkFileNames: '[name]-[hash].cjs',
  },
};

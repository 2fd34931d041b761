import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defineConfig, normalizePath, type Plugin } from 'vite';

const root = fileURLToPath(new URL('src/web', import.meta.url));
const outDir = fileURLToPath(new URL('dist/web', import.meta.url));

/** Builds the worker along with the page, so that the two share chunks. Vite's own way bundles the library twice. */
function sharedWorker(): Plugin {
  return {
    name: 'shared-worker',
    resolveId: (id) => (id === 'virtual:worker-url' ? '\0worker-url' : undefined),
    load(id) {
      if (id !== '\0worker-url') return undefined;
      if (this.environment.mode === 'dev') return "export default '/work/worker.ts'";
      const chunk = this.emitFile({ type: 'chunk', id: join(root, 'work/worker.ts') });
      return `export default import.meta.ROLLUP_FILE_URL_${chunk}`;
    },
  };
}

/** Vite's own list of licences covers only scripts. */
function fontLicenses(): Plugin {
  return {
    name: 'font-licenses',
    generateBundle() {
      for (const font of ['alegreya', 'jetbrains-mono']) {
        const source = readFileSync(
          new URL(`node_modules/@fontsource-variable/${font}/LICENSE`, import.meta.url),
        );
        this.emitFile({ type: 'asset', fileName: `license-${font}.txt`, source });
      }
    },
  };
}

/** Writes the service worker, headed by the list of built files and a digest of them. */
function offline(): Plugin {
  return {
    name: 'offline',
    writeBundle(_, bundle) {
      const files = [...Object.keys(bundle), ...readdirSync(join(root, 'public'))].sort();
      const digest = createHash('sha256');
      for (const file of files) digest.update(readFileSync(join(outDir, file)));
      const build = JSON.stringify({ digest: digest.digest('hex').slice(0, 16), files });
      const source = readFileSync(join(root, 'service-worker.js'), 'utf8');
      writeFileSync(join(outDir, 'service-worker.js'), `const BUILD = ${build};\n${source}`);
    },
  };
}

/** What the first view needs comes in a few files rather than dozens, since each costs a round trip. */
const groups = Object.entries({
  core: /src\/(core\/|chance\/(?!siege)|encounter\/commands|present\/figures)|valibot|comlink/,
  registry: /src\/(index|questions\/(ask|resolve|list)|web\/work\/reply)\.ts/,
  controls: /src\/web\/(ui|state|work\/use-)/,
  casting:
    /src\/(questions\/(nethack\/(cast|read)|advice|dress)|games\/nethack\/(hero-magic\/versions|tables))/,
}).map(([name, pattern]) => ({ name, test: (id: string) => pattern.test(normalizePath(id)) }));

export default defineConfig({
  root,
  base: './',
  plugins: [sharedWorker(), fontLicenses(), offline()],
  server: { host: '127.0.0.1' },
  // Preloading needs a document, which the worker lacks.
  build: {
    outDir,
    emptyOutDir: true,
    license: { fileName: 'licenses.md' },
    modulePreload: false,
    cssCodeSplit: false,
    // The first with light-dark(). Its stand-in cannot keep the Arena's screen dark on a light page.
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
    chunkSizeWarningLimit: 800,
    rolldownOptions: { output: { codeSplitting: { groups } } },
  },
});

#!/usr/bin/env node
// Loads the command line's bundles with V8's cache of their compiled code, which halves the start-up.
// Node has such a cache of its own only from version 22.
import { fstatSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { Script } from 'node:vm';

const loaded = new Map<string, { exports: unknown }>();

function cachedCode(cache: string): Buffer | undefined {
  try {
    return readFileSync(cache);
  } catch {
    return undefined;
  }
}

function keepCode(cache: string, script: Script): void {
  try {
    writeFileSync(`${cache}.${process.pid}`, script.createCachedData());
    renameSync(`${cache}.${process.pid}`, cache);
  } catch {
    // An installation that cannot be written to only starts more slowly.
  }
}

function load(name: string): unknown {
  if (!name.startsWith('./')) return require(name);
  const known = loaded.get(name);
  if (known) return known.exports;

  const filename = __dirname + name.slice(1);
  const cache = `${filename}.${process.versions.v8}.cache`;
  const cachedData = cachedCode(cache);
  const source = `(function (module, exports, require, __dirname) {${readFileSync(filename, 'utf8')}\n})`;
  const script = new Script(source, { filename, cachedData });
  // Written last, so that it holds every function that the run compiled.
  if (!cachedData || script.cachedDataRejected) process.once('exit', () => keepCode(cache, script));

  const module = { exports: {} };
  loaded.set(name, module);
  script.runInThisContext()(module, module.exports, load, __dirname);
  return module.exports;
}

// Told outright, picocolors neither colours a pipe under CI nor opens a stream to find out.
if (!process.env.FORCE_COLOR) {
  const showsColor = fstatSync(1).isCharacterDevice() && process.env.TERM !== 'dumb';
  process.env[showsColor ? 'FORCE_COLOR' : 'NO_COLOR'] = '1';
}
process.setMaxListeners(0);
// With nothing left to do, there is no need to take the heap apart.
process.once('beforeExit', () => process.exit());
load('./start.cjs');

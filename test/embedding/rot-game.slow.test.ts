import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createContext, runInContext } from 'node:vm';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { build } from '../../scripts/ready.mjs';
import { root } from '../support/cli.ts';

// The game is copied out of the checkout, where it finds the package only by its name.
const home = mkdtempSync(join(tmpdir(), 'spellwright-rot-'));
const node = (...args) => execFileSync(process.execPath, args, { cwd: home, encoding: 'utf8' });

beforeAll(async () => {
  await build(['library', 'types']);
  for (const part of ['src', 'index.html', 'package.json']) {
    cpSync(`${root}examples/rot-game/${part}`, join(home, part), { recursive: true });
  }
  for (const file of ['bot.js', 'siege.js', 'typed.ts'])
    cpSync(`${root}test/embedding/${file}`, join(home, file));
  mkdirSync(join(home, 'node_modules'));
  symlinkSync(root, join(home, 'node_modules/spellwright'));
  symlinkSync(`${root}node_modules/rot-js`, join(home, 'node_modules/rot-js'));
}, 180_000);
afterAll(() => rmSync(home, { recursive: true }));

test('it can be won and lost, its casters cast, and a seed replays', () => {
  const [first, again, ...others] = JSON.parse(
    node('bot.js', '1', ...Array.from({ length: 20 }, (_, at) => `${at + 1}`)),
  );
  expect(again).toEqual(first);
  expect(others.filter(({ ending }) => !ending)).toEqual([]);
  const story = others.flatMap(({ log }) => log).join('\n');
  for (const line of [
    'You win!',
    'You die.',
    'casts psi bolt',
    'casts leech',
    'casts haste self',
    'You are stunned',
    'from your force bolt',
  ]) {
    expect(story).toContain(line);
  }
});

test("the shaman's energy can be seen running out", () => {
  const left = JSON.parse(node('siege.js'));
  expect(left[0]).toBeGreaterThan(20);
  expect(Math.min(...left)).toBeLessThan(10);
});

/** As much of a browser as the page touches. */
function fakePage() {
  const [texts, drawn, listeners] = [{}, [], []];
  const pen = { measureText: () => ({ width: 12 }), fillRect() {}, fillText: (glyph) => drawn.push(glyph) };
  pen.canvas = { getContext: () => pen };
  const frames = [];
  const globals = createContext({
    URLSearchParams,
    location: { search: '?seed=7' },
    addEventListener: (_, listener) => listeners.push(listener),
    requestAnimationFrame: (frame) => frames.push(frame),
    document: {
      createElement: (tag) => (tag === 'canvas' ? pen.canvas : { relList: { supports: () => true } }),
      getElementById: (id) => (texts[id] ??= { append() {} }),
    },
  });
  const press = (key) => {
    for (const listener of listeners) listener({ key, preventDefault() {} });
    frames.pop()();
  };
  return { globals, texts, drawn, press };
}

test('its Vite bundle holds only its two rulesets, draws the hero and answers keys', () => {
  node(`${root}node_modules/vite/bin/vite.js`, 'build', '--logLevel', 'error');
  const [file] = readdirSync(join(home, 'dist/assets'));
  const bundle = readFileSync(join(home, 'dist/assets', file), 'utf8');
  expect([...new Set(bundle.match(/(nethack|fiqhack|tome)-\d\.\d/g))].sort()).toEqual([
    'fiqhack-4.3',
    'nethack-5.0',
  ]);

  const { globals, texts, drawn, press } = fakePage();
  runInContext(bundle, globals);
  for (const key of '...') press(key);
  expect(texts.status.textContent).toMatch(/Turn 3/);
  expect(texts.spells.textContent).toContain('1 force bolt (5 Pw, 0% fail)');
  expect(drawn).toContain('@');
});

test('the same calls hold in strict TypeScript, with the types of rot.js', () => {
  const flags = ['--strict', '--module', 'nodenext', '--noEmit', '--skipLibCheck'];
  const { stdout, status } = spawnSync(`${root}node_modules/.bin/tsc`, [...flags, 'typed.ts'], { cwd: home });
  expect([String(stdout), status]).toEqual(['', 0]);
});

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  closeSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { textOfBytes } from '../../src/readers/bytes.ts';
import { bin, cleanEnv, root, spellwright } from '../support/cli.ts';

/** A copy of the built command line, with a web app of two files. */
function installed() {
  const folder = mkdtempSync(join(tmpdir(), 'spellwright-installed-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(`${root}dist/cli`, join(folder, 'cli'), { recursive: true });
  mkdirSync(join(folder, 'web'));
  for (const file of ['index.html', 'old.js']) writeFileSync(join(folder, 'web', file), '0123456789');
  return { folder, main: join(folder, 'cli/main.cjs') };
}

test.each(['', 'é', 'Éowyn the Thaumaturge, St:18', '│a – robe│', 'lost \ufffd already'])(
  '%j reads the same from UTF-8 and UTF-16',
  (text) => {
    const wide = Buffer.from(`\ufeff${text}`, 'utf16le');
    const files = [Buffer.from(text), Buffer.from(`\ufeff${text}`), wide, Buffer.from(wide).swap16()];
    for (const bytes of files) expect(textOfBytes(bytes)).toBe(text);
  },
);

test("Windows-1252 keeps its accents, dashes and quote marks, which Node 20's own decoder loses", () => {
  expect(textOfBytes(Buffer.from('Zo\xeb\x92s \x96 robe', 'latin1'))).toBe('Zoë’s – robe');
});

test('a dump reads from UTF-16 with no byte-order mark', () => {
  const text = readFileSync(`${root}examples/wizard.txt`, 'utf8');
  const read = (input) => JSON.parse(spellwright(['spells', '-', '--json'], { input }).stdout).hero;
  const hero = read(text);
  expect(hero.role).toBe('wizard');
  expect(read(Buffer.from(text, 'utf16le'))).toEqual(hero);
  expect(read(Buffer.from(text, 'utf16le').swap16())).toEqual(hero);
});

test('a run leaves nothing beside the program that could spoil the next', () => {
  const { folder, main } = installed();
  const files = () => readdirSync(folder, { recursive: true });
  const before = files();
  expect(spawnSync(process.execPath, [main, 'spells', `${root}examples/wizard.txt`]).status).toBe(0);
  expect(files()).toEqual(before);
  expect(before.filter((file) => file.endsWith('.cache'))).toEqual([]);
});

test('serve outlives a bad range and a removed file', async () => {
  const { folder, main } = installed();
  const server = spawn(process.execPath, [main, 'serve', '--port', '0']);
  onTestFinished(() => void server.kill());
  const [address] = /http:\S+/.exec(await once(server.stdout, 'data'));
  const status = async (path, headers = {}) => (await fetch(address + path, { headers })).status;

  expect(await status('old.js', { range: 'bytes=2-5' })).toBe(206);
  for (const range of ['bytes=5-2', 'bytes=50-']) expect(await status('old.js', { range })).toBe(416);
  rmSync(join(folder, 'web/old.js'));
  expect(await status('old.js')).toBe(404);
  expect(await status('%zz')).toBe(400);
  expect(await (await fetch(`${address}?from=a-link`)).text()).toBe('0123456789');
});

test.runIf(existsSync('/dev/full')).each([
  ['nofile', "cannot read 'nofile': there is no such file or folder"],
  ['examples/wizard.txt', "cannot write 'standard output': the disk is full"],
])('with a full disk, spells %s --json says one line', (file, cause) => {
  const full = openSync('/dev/full', 'w');
  onTestFinished(() => closeSync(full));
  const options = { cwd: root, env: cleanEnv, encoding: 'utf8', stdio: ['ignore', full, 'pipe'] };
  const { status, stderr } = spawnSync(process.execPath, [bin, 'spells', file, '--json'], options);
  expect([status, stderr]).toEqual([2, `spellwright: ${cause}\n`]);
});

test('on a Node that the build tools cannot use, npm start gives the range in one line', () => {
  const { engines } = JSON.parse(readFileSync(`${root}package.json`, 'utf8'));
  const asOlderNode = '--no-experimental-require-module';
  const { status, stderr } = spawnSync(process.execPath, [asOlderNode, `${root}scripts/start.mjs`, 'rules']);
  expect([status, String(stderr)]).toEqual([
    1,
    `Spellwright needs Node ${engines.node}, and this is ${process.version}.\n`,
  ]);
});

// Installs the package as its users do, outside the checkout, and tries what they would try first.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from './ready.mjs';

const scratch = mkdtempSync(join(tmpdir(), 'spellwright-package-'));
const project = join(scratch, 'project');
const run = (program, args, cwd = project) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 2] });
const tool = (name) => join(root, 'node_modules/.bin', name);
const QUIET = ['--no-audit', '--no-fund', '--loglevel=error'];

async function step(name, check) {
  await check();
  console.log(`ok - ${name}`);
}

async function tryServing(bin) {
  const server = spawn(bin, ['serve', '--port', '0'], { cwd: project, stdio: ['ignore', 'pipe', 2] });
  try {
    const [address] = /http:\/\/\S+/.exec(await once(server.stdout, 'data'));
    assert.match(await (await fetch(address)).text(), /<title>Spellwright/);
  } finally {
    server.kill();
  }
}

async function tryCommands(bin) {
  assert.match(run(bin, ['spells', 'wizard.txt']), /force bolt/);
  const fight = (threads) =>
    run(bin, [
      'fight',
      'arch-lich',
      '--hero',
      'wizard.txt',
      '--trials',
      '50000',
      '--threads',
      threads,
      '--json',
    ]);
  assert.equal(JSON.parse(fight('2')).method, 'sampled');
  assert.equal(fight('2'), fight('1'));
  await tryServing(bin);
}

function tryBundling() {
  run(tool('vite'), ['build', '--logLevel', 'error']);
  const assets = join(project, 'dist/assets');
  const bundle = readdirSync(assets)
    .map((file) => readFileSync(join(assets, file), 'utf8'))
    .join('');
  assert.match(bundle, /nethack-3\.6/);
  assert.doesNotMatch(bundle, /Silent watcher|dedicatedCaster|casterKinds|chain lightning"?,"?level/i);
}

try {
  cpSync(join(root, 'test/consumer'), project, { recursive: true });
  cpSync(join(root, 'examples/wizard.txt'), join(project, 'wizard.txt'));
  writeFileSync(join(project, 'package.json'), '{"private": true, "type": "module"}');
  const tarball = join(scratch, run('npm', ['pack', '--silent', '--pack-destination', scratch], root).trim());

  await step('publint finds no fault', () => run(tool('publint'), ['run', tarball, '--strict']));
  await step('the tarball, installed globally, runs spells, a threaded fight and serve', () => {
    run('npm', ['install', '--global', '--prefix', join(scratch, 'global'), tarball, ...QUIET]);
    return tryCommands(join(scratch, 'global/bin/spellwright'));
  });
  await step('the last commit, installed from git, runs them too', () => {
    run('npm', ['install', `git+${pathToFileURL(root)}`, ...QUIET]);
    return tryCommands(join(project, 'node_modules/.bin/spellwright'));
  });
  await step('a clone builds under NODE_ENV=production npm ci', () => {
    const clone = join(scratch, 'clone');
    run('git', ['clone', '--quiet', root, clone]);
    run('env', ['NODE_ENV=production', 'npm', 'ci', ...QUIET], clone);
    assert.match(run('node', ['dist/cli/main.cjs', 'spells', 'examples/wizard.txt'], clone), /force bolt/);
  });
  await step('the library works from plain JavaScript', () =>
    assert.equal(run('node', ['plain.js']), '83\n'),
  );
  await step('its types hold in strict TypeScript', () => run(tool('tsc'), ['--project', project]));
  await step('a Vite bundle holds only the game imported', tryBundling);
} finally {
  rmSync(scratch, { recursive: true });
}

// npm run mutants -- [--seed N] [--count N] [--only PATH-PREFIX]... [--budget SECONDS] [TEST-PATH-PREFIX...]
// Draws small faults evenly from all that src/games allows, makes each in a scratch copy, and lists those that no test
// notices. A rehearsal with probes finds the tests that reach each fault. It then meets the cheapest of them, as many
// as fit its budget, and survives if they pass. So a test that is left out can only lower the figure.
import { spawn } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { describe, mutated, readModule, withProbes } from './mutants/faults.mjs';
import { root } from './ready.mjs';

/** Tests that run the rules only in another process, or that take most of a minute each. */
const LEFT_OUT = [
  /^test\/(browser|cli|docs|lint|surface|play\/terminal|sheets\/running-game|embedding\/rot-game)|commands?\.test/,
  /^test\/(fight\/.*cases|questions\/.*|coach\/puzzles)\.slow/,
];
const SECONDS_TO_OPEN_A_FILE = 0.03;

const { values: options, positionals: testPrefixes } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: 'string', default: '1' },
    count: { type: 'string', default: '100' },
    only: { type: 'string', multiple: true, default: ['src/games'] },
    budget: { type: 'string', default: '6' },
  },
});

function refuse(message) {
  console.error(message);
  process.exit(2);
}

const read = (file) => readFileSync(join(scratch, file), 'utf8');
const write = (file, text) => writeFileSync(join(scratch, file), text);
const filesIn = (folder, ending) =>
  readdirSync(join(scratch, folder), { recursive: true })
    .map((file) => `${folder}/${file}`)
    .filter((file) => file.endsWith(ending))
    .sort();
const secondsOf = (tests) => tests.reduce((sum, { seconds }) => sum + seconds, 0);
const startsWithAny = (path, prefixes) => prefixes.some((prefix) => path.startsWith(prefix));
const folderOf = ({ file }) => file.split('/')[2];

function stopRun() {
  if (running?.exitCode === null && !running.killed) process.kill(-running.pid, 'SIGKILL');
  running = undefined;
}

/** Runs vitest on a plan, and gives a record of each test that ran. `limit` is in seconds. */
async function runVitest(plan, { limit, bail } = {}) {
  write('plan.json', JSON.stringify({ probeCount: 0, ...plan }));
  const args = [
    'node_modules/vitest/vitest.mjs',
    'run',
    '--root',
    '.',
    '--config',
    'scripts/mutants/config.mjs',
  ];
  const env = { ...process.env, CI: '1', NODE_COMPILE_CACHE: join(scratch, '.cache/node') };
  running = spawn(process.execPath, args, {
    cwd: scratch,
    env,
    stdio: ['ignore', 'pipe', 'ignore'],
    detached: true,
  });
  const started = Date.now();
  const timer = limit && setTimeout(stopRun, 1000 * limit);
  const tests = [];
  for await (const line of createInterface(running.stdout)) {
    if (line.startsWith('TEST ') && line.endsWith('}')) tests.push(JSON.parse(line.slice(5)));
    if (bail && tests.at(-1)?.failed) break;
  }
  clearTimeout(timer);
  stopRun();
  return { tests, failed: tests.filter(({ failed }) => failed), seconds: (Date.now() - started) / 1000 };
}

/** Files whose tests are cheapest on average go first. */
function runTests(tests, how) {
  const inFile = (file) => tests.filter((test) => test.file === file);
  const cost = (file) => (SECONDS_TO_OPEN_A_FILE + secondsOf(inFile(file))) / inFile(file).length;
  const files = [...new Set(tests.map(({ file }) => file))].sort((a, b) => cost(a) - cost(b));
  return runVitest({ files, ids: tests.map(({ id }) => id) }, how);
}

/** The tests that pass with no mutant, each with its time and the probes that it reached. */
async function rehearse(files) {
  for (const module of modules)
    write(
      module.file,
      withProbes(
        module,
        drawn.filter(({ file }) => file === module.file),
      ),
    );
  const { tests, failed, seconds } = await runVitest({ files, probeCount: modules.length + drawn.length });
  for (const { file, text } of modules) write(file, text);
  // The copy has no build, so the tests that run the command line fail at once.
  for (const { file, name } of failed)
    if (!read(file).includes('support/cli'))
      console.log(`Left out, as it fails with no mutant: ${file}: ${name}`);
  const passed = tests.filter((test) => !test.failed);
  if (passed.length === 0) refuse('No test passes with no mutant.');
  console.log(`Rehearsed ${passed.length} tests in ${Math.round(seconds)} s.`);
  return { passed, loaded: new Set(tests.flatMap((test) => test.loaded ?? [])) };
}

/** What runs as a module loads may show in any test of that game, and likeliest in those that call the module. */
function testsFor(mutant, { passed, loaded }) {
  const calls = (test, isWanted) => test.reached.some((probe) => modules[probe] && isWanted(modules[probe]));
  const reaches = (test) =>
    test.reached.includes(mutant.probe) ||
    (loaded.has(mutant.probe) && calls(test, (module) => folderOf(module) === folderOf(mutant)));
  const cost = (test) => test.seconds * (calls(test, ({ file }) => file === mutant.file) ? 1 : 10);
  const reaching = passed.filter(reaches).map((test) => ({ ...test, cost: cost(test) }));
  const opened = new Set();
  let spent = 0;
  const chosen = reaching
    .sort((a, b) => a.cost - b.cost)
    .filter(({ file, seconds }) => {
      const price = seconds + (opened.has(file) ? 0 : SECONDS_TO_OPEN_A_FILE);
      if (spent + price > Number(options.budget)) return false;
      spent += price;
      return opened.add(file);
    });
  return { chosen, of: reaching.length };
}

/** `{ killer }` or `{ endless }` if the mutant dies, and otherwise how it `survived`. */
async function fateOf(mutant, { chosen, of }) {
  if (of === 0) return { survived: 'no test reaches it' };
  const survived = `passed ${chosen.length} of the ${of} tests that reach it`;
  if (chosen.length === 0) return { survived };
  const limit = 20 + 5 * secondsOf(chosen);
  write(mutant.file, mutated(mutant));
  const { tests, failed, seconds } = await runTests(chosen, { limit, bail: true });
  write(mutant.file, mutant.text);
  if (failed.length > 0) return { killer: failed[0] };
  if (tests.length === chosen.length) return { survived };
  if (seconds < limit - 1) return { survived: 'its run broke off' };
  const clean = await runTests(chosen, { limit: limit / 3 });
  return clean.tests.length === chosen.length ? { endless: true } : { survived: 'ran out of time' };
}

if (!/^\d+$/.test(options.seed) || ![options.count, options.budget].every((text) => /^[1-9]\d*$/.test(text)))
  refuse('--seed, --count and --budget take whole numbers.');

let running;
const scratch = mkdtempSync(join(tmpdir(), 'mutants-'));
process.on('exit', () => {
  stopRun();
  rmSync(scratch, { recursive: true, maxRetries: 3 });
});
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
for (const entry of readdirSync(root).filter((name) => !/^(\.git|node_modules|dist)$/.test(name)))
  cpSync(join(root, entry), join(scratch, entry), { recursive: true });
symlinkSync(join(root, 'node_modules'), join(scratch, 'node_modules'));

const modules = filesIn('src/games', '.ts').map((file, probe) => ({
  ...readModule(file, read(file)),
  probe,
}));
const all = modules.filter(({ file }) => startsWithAny(file, options.only)).flatMap(({ mutants }) => mutants);
const testFiles = filesIn('test', '.test.ts')
  .filter((file) => !LEFT_OUT.some((pattern) => pattern.test(file)))
  .filter((file) => testPrefixes.length === 0 || startsWithAny(file, testPrefixes));
if (all.length === 0) refuse(`No mutant has a path that starts with ${options.only}. Try src/games/tome.`);
if (testFiles.length === 0) refuse(`No test has a path that starts with ${testPrefixes.join(' or ')}.`);

const count = Math.min(Number(options.count), all.length);
console.log(`Seed ${options.seed}: ${count} of ${all.length} possible mutants of ${options.only}.`);
const generator = xoroshiro128plus(Number(options.seed));
const drawn = Array.from({ length: count }, (_, at) => ({
  ...all.splice(uniformInt(generator, 0, all.length - 1), 1)[0],
  probe: modules.length + at,
}));

const rehearsal = await rehearse(testFiles);
for (const [at, mutant] of drawn.entries()) {
  Object.assign(mutant, await fateOf(mutant, testsFor(mutant, rehearsal)));
  const fate = mutant.survived ? 'SURVIVED' : `died in ${mutant.killer?.file ?? 'an endless loop'}`;
  console.error(`${at + 1} of ${count} ${fate}: ${describe(mutant)}`);
}

// A test that needs an earlier one fails whenever it is picked alone, and that is no kill.
const killers = rehearsal.passed.filter(({ id }) => drawn.some(({ killer }) => killer?.id === id));
for (const { id, name } of killers.length > 0 ? (await runTests(killers)).failed : [])
  for (const mutant of drawn)
    if (mutant.killer?.id === id) mutant.survived = `"${name}" fails without it too`;

const survivors = drawn.filter(({ survived }) => survived);
console.log(`${count - survivors.length} of ${count} died, in ${Math.round(process.uptime())} s.`);
for (const line of survivors.map((mutant) => `${describe(mutant)}  (${mutant.survived})`).sort())
  console.log(line);
if (survivors.length > 0.15 * count) process.exitCode = 1;

// npm run mutants [-- --seed N --count N --quick]: makes small random faults in src/games, one at a time in a scratch
// copy, and lists those that no test notices. --quick runs only the scripted and pinned fights, to find weak spots.
// Stryker has no seeded sample and leaves numbers alone, so the faults are drawn here, from rolldown's syntax tree.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { parseAst } from 'rolldown/parseAst';
import { root } from './ready.mjs';

const { values: options } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    count: { type: 'string', default: '100' },
    quick: { type: 'boolean' },
  },
});
if (!/^\d+$/.test(options.seed) || !/^[1-9]\d*$/.test(options.count)) {
  console.error('--seed and --count take whole numbers.');
  process.exit(2);
}

// biome-ignore format: a table
const SWAPS = {
  '+': '-', '-': '+', '*': '/', '/': '*', '%': '*', '>>': '<<', '<': '<=', '<=': '<', '>': '>=', '>=': '>',
  '===': '!==', '!==': '===', '&&': '||', '||': '&&', '+=': '-=', '-=': '+=',
};

/** The faults that one node allows, each as [start, end, new text]. */
function faultsAt(node, text) {
  const { type, start, end, operator, left, right, test, value, expression } = node;
  if (left && right && SWAPS[operator]) {
    const at = text.indexOf(operator, left.end);
    return [[at, at + operator.length, SWAPS[operator]]];
  }
  if (type === 'Literal' && typeof value === 'number') return [[start, end, `${value + 1}`]];
  if (type === 'Literal' && typeof value === 'boolean') return [[start, end, `${!value}`]];
  if (type === 'UnaryExpression' && '!-'.includes(operator)) return [[start, start + 1, '']];
  if (type === 'IfStatement' || type === 'ConditionalExpression')
    return ['true', 'false'].map((always) => [test.start, test.end, always]);
  const isCall = type === 'ExpressionStatement' && /^(Call|Chain)Expression$/.test(expression.type);
  return isCall ? [[start, end, ';']] : [];
}

function* nodesOf(node) {
  if (!(node instanceof Object) || /^TS(Type|Interface|Module|Literal)/.test(node.type)) return;
  if (node.type) yield node;
  for (const child of Object.values(node)) yield* nodesOf(child);
}

function mutantsOf(file) {
  const text = readFileSync(join(scratch, file), 'utf8');
  return [...nodesOf(parseAst(text, { lang: 'ts' }))]
    .flatMap((node) => faultsAt(node, text))
    .map(([start, end, fault]) => ({ file, text, start, end, fault }));
}

const NETHACK = ['nethack/', 'casters/', 'fight/', 'base/gear', 'advice/advise'];
const OWN_TESTS = {
  hack: [...NETHACK, 'fiqhack/'],
  nethack: NETHACK,
  dnethack: ['casters/'],
  fiqhack: ['fiqhack/'],
  tome: ['tome/'],
};
const SHARED_TESTS = ['embedding/rules', 'embedding/clock', 'packs/effects', 'packs/tables', 'questions/ask'];

/** The tests that a game's mutants meet, in two rounds. */
const ROUNDS = [
  (game) => ['pinned/fights', /^(?:tome|fiqhack)$/.test(game) ? `rules/${game}/` : 'rules/'],
  (game) => [...(OWN_TESTS[game] ?? Object.values(OWN_TESTS).flat()), ...SHARED_TESTS],
];

// Tests that run the command line are left out, since they would need a build for each mutant.
const SPAWNING = readdirSync(join(root, 'test'), { recursive: true })
  .map((file) => `test/${file}`)
  .filter(
    (file) => file.endsWith('.test.ts') && readFileSync(join(root, file), 'utf8').includes('support/cli'),
  );

// The files that were quickest with no mutant go first, and reference cases count as quicker than they are.
const CONFIG = `
import { BaseSequencer } from 'vitest/node';
import config from './vitest.config.ts';
import times from './times.json';
class QuickestFirst extends BaseSequencer {
  async sort(files) {
    const cost = (file) => (times[file.moduleId] ?? 0) / (/cases/.test(file.moduleId) ? 5 : 1);
    return files.toSorted((a, b) => cost(a) - cost(b));
  }
}
const { projects: [quick], ...shared } = config.test;
const test = { ...shared, ...quick.test, exclude: [...quick.test.exclude, ...${JSON.stringify(SPAWNING)}], sequence: { sequencer: QuickestFirst } };
const experimental = { fsModuleCache: true, fsModuleCachePath: '.cache/modules' };
export default { cacheDir: '.cache', test: { ...test, experimental, maxWorkers: 1, bail: 1 } };`;

/** `passed`, `failed`, or `hung` if the run outlasts its time, as one with an endless loop does. */
async function runTests(tests, limit, ...flags) {
  const args = ['node_modules/vitest/vitest.mjs', 'run', '--config', 'mutants.config.mjs', ...flags];
  const filters = tests.map((test) => `test/${test}`);
  running = spawn(process.execPath, [...args, ...filters], { cwd: scratch, stdio: 'ignore', detached: true });
  const timer = limit && setTimeout(stopRun, limit);
  const [code, signal] = await once(running, 'exit');
  clearTimeout(timer);
  running = undefined;
  return signal ? 'hung' : code === 0 ? 'passed' : 'failed';
}

function stopRun() {
  if (running) process.kill(-running.pid, 'SIGKILL');
}

/** Checks that the tests pass with no mutant, and notes the time of each file. Gives the time of the whole. */
async function rehearse(tests) {
  const start = Date.now();
  await runTests(tests, 0, '--reporter=json', '--outputFile=report.json');
  const { success, testResults } = JSON.parse(readFileSync(join(scratch, 'report.json'), 'utf8'));
  if (!success) {
    console.error('Tests fail with no mutant:', testResults.find(({ status }) => status === 'failed')?.name);
    process.exit(1);
  }
  const times = testResults.map(({ name, startTime, endTime }) => [name, endTime - startTime]);
  writeFileSync(join(scratch, 'times.json'), JSON.stringify(Object.fromEntries(times)));
  return Date.now() - start;
}

function describe({ file, text, start, end, fault }) {
  const lines = text.slice(0, start).split('\n');
  const was = text.slice(start, end).replace(/\s+/g, ' ').slice(0, 70);
  return `${file}:${lines.length}:${lines.at(-1).length + 1}  ${was}  ->  ${fault}`;
}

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
writeFileSync(join(scratch, 'mutants.config.mjs'), CONFIG);
writeFileSync(join(scratch, 'times.json'), '{}');

const files = readdirSync(join(scratch, 'src/games'), { recursive: true }).filter((file) =>
  file.endsWith('.ts'),
);
const all = files.sort().flatMap((file) => mutantsOf(`src/games/${file}`));
console.log(`Seed ${options.seed}: ${options.count} of ${all.length} possible mutants.`);

const generator = xoroshiro128plus(Number(options.seed));
const count = Math.min(Number(options.count), all.length);
const gameOf = ({ file }) => file.split('/')[2];
let alive = Array.from({ length: count }, () => all.splice(uniformInt(generator, 0, all.length - 1), 1)[0]);

for (const testsOf of options.quick ? ROUNDS.slice(0, 1) : ROUNDS) {
  if (alive.length === 0) break;
  const limit = 30_000 + 3 * (await rehearse([...new Set(alive.map(gameOf).flatMap(testsOf))]));
  const survivors = [];
  for (const [at, mutant] of alive.entries()) {
    const { file, text, start, end, fault } = mutant;
    writeFileSync(join(scratch, file), text.slice(0, start) + fault + text.slice(end));
    const result = await runTests(testsOf(gameOf(mutant)), limit);
    writeFileSync(join(scratch, file), text);
    if (result === 'passed') survivors.push(mutant);
    if (result !== 'failed') console.error(`${at + 1} of ${alive.length} ${result}: ${describe(mutant)}`);
  }
  alive = survivors;
  console.log(`${count - alive.length} of ${count} have died.`);
}
console.log(['Survivors:', ...alive.map(describe)].join('\n'));
if (alive.length > 0.15 * count && !options.quick) process.exitCode = 1;

// Every figure is taken in a fresh process, so that caches and the compiler start cold.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { root } from '../scripts/ready.mjs';

export const bin = join(root, 'dist/cli/main.cjs');

// Settings such as NODE_EXTRA_CA_CERTS slow every start of Node alike, which would flatter a ratio.
const env = { PATH: process.env.PATH };

function node(args, input) {
  const started = performance.now();
  const run = spawnSync(process.execPath, args, { cwd: root, env, input, maxBuffer: 2 ** 30 });
  const ms = performance.now() - started;
  if (run.status !== 0) throw new Error(`node ${args.join(' ')} failed: ${run.stderr.subarray(0, 2_000)}`);
  return { ms, stdout: String(run.stdout.subarray(-100_000)), stderr: String(run.stderr) };
}

function weighed(args, input) {
  const { stdout, stderr } = node(['--require', join(root, 'bench/peak-memory.cjs'), ...args], input);
  return { stdout, mb: Number(/peak (\S+)\n$/.exec(stderr)[1]) };
}

/** The run with the least time: other work on the machine only ever adds to it. */
const best = (runs, once) => Array.from({ length: runs }, once).reduce((a, b) => (b.ms < a.ms ? b : a));

/** `{ ms, mb }`: the wall time of a whole Node process, and its peak memory from one more run. */
export function timeProcess(args, { runs = 15, input } = {}) {
  const { ms } = best(runs, () => node(args, input));
  return { ms, mb: weighed(args, input).mb };
}

/** `{ ours, peer }` for two processes. They run in turn, so that a machine whose speed drifts favours neither. */
export function timeInTurn(ours, peer, { runs = 25, input } = {}) {
  const times = Array.from({ length: runs }, () => [ours, peer].map((args) => node(args, input).ms));
  const cost = (args, at) => ({
    ms: Math.min(...times.map((pair) => pair[at])),
    mb: weighed(args, input).mb,
  });
  return { ours: cost(ours, 0), peer: cost(peer, 1) };
}

/**
 * `{ ms, mb, result }`: the time of one call in a fresh process. `prepare` is an exported function of
 * the module at `url`; it gets `args`, sets up untimed, and returns the function to time.
 */
export function timeCall(url, prepare, args = [], { runs = 3 } = {}) {
  const words = [join(root, 'bench/call.mjs'), url, prepare, JSON.stringify(args)];
  return best(runs, () => {
    const { stdout, mb } = weighed(words);
    return { ...JSON.parse(stdout.trim().split('\n').at(-1)), mb };
  });
}

let yardstickTime;

/** `{ ms }` for the yardstick's million trials. */
export function yardstick() {
  yardstickTime ??= best(3, () => ({ ms: JSON.parse(node(['bench/yardstick.mjs']).stdout).cpuMs }));
  return yardstickTime;
}

export const BARE_NODE = ['-e', '0'];

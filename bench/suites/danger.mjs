import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { root } from '../../scripts/ready.mjs';
import { bin, timeCall, timeProcess, yardstick } from '../measure.mjs';

const WIZARD = ['--hero', 'examples/wizard.txt'];
const VALKYRIE = [
  ...['--role', 'valkyrie', '--xl', '14', '--hp', '130', '--ac', '-15', '--depth', '40'],
  ...['--wear', 'gray dragon scale mail', '--wield', '+5 Excalibur'],
];
const TRIALS = 2_000;

/** The wall time until the first line is printed. */
async function untilHeadline(args) {
  const started = performance.now();
  const child = spawn(process.execPath, args, { cwd: root, env: { PATH: process.env.PATH } });
  const closed = once(child, 'close');
  const ms = await Promise.race([once(child.stdout, 'data').then(() => performance.now() - started), closed]);
  if (typeof ms !== 'number') throw new Error(`node ${args.join(' ')} printed nothing`);
  child.kill();
  await closed;
  return ms;
}

/** CPU time for a million trials, at the mean over the 3.6 cases. A first pass warms the compiler. */
export async function naturalTrials() {
  const { ask } = await import('../../dist/library/index.js');
  const lines = readFileSync(new URL('../../test/cases/nethack-natural.jsonl', import.meta.url), 'utf8');
  const queries = lines
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line).query)
    .filter(({ rules }) => rules === 'nethack-3.6');
  const playAll = async (trials) => {
    for (const query of queries) await ask({ ...query, trials });
  };
  await playAll(TRIALS / 10);
  return async () => {
    const started = process.cpuUsage();
    await playAll(TRIALS);
    const { user, system } = process.cpuUsage(started);
    return (1_000 * (user + system)) / (queries.length * TRIALS);
  };
}

export default async function* rows() {
  const against = { against: "the yardstick's million trials", peer: yardstick() };
  for (const [who, words] of [
    ['a minotaur', ['minotaur', ...VALKYRIE]],
    ['a titan, with its summons', ['titan', ...VALKYRIE]],
    ['an arch-lich, against a caster', ['arch-lich', ...WIZARD]],
  ]) {
    const args = [bin, 'threat', ...words];
    const ms = Math.min(await untilHeadline(args), await untilHeadline(args), await untilHeadline(args));
    yield { work: `threat's headline for ${who}`, ours: { ms }, ...against, atMost: 3 };
    const ours = timeProcess(args, { runs: 2 });
    yield { work: `all of threat for ${who}`, ours, ...against, atMost: 10, mbAtMost: 300 };
  }
  const ours = timeProcess([bin, 'threat', ...WIZARD], { runs: 1 });
  yield { work: 'threat with no monster', ours, ...against, atMost: 40, mbAtMost: 300 };
  const { result: ms } = timeCall(import.meta.url, 'naturalTrials', [], { runs: 1 });
  yield {
    work: "a million natural trials, at the mean of 3.6's cases",
    ours: { ms },
    ...against,
    atMost: 170,
  };
}

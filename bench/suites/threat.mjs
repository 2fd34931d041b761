import { readFileSync } from 'node:fs';
import { bin, timeCall, timeProcess, yardstick } from '../measure.mjs';

const library = () => import('../../dist/library/index.js');

function queriesOf(name) {
  const lines = readFileSync(new URL(`../../test/cases/${name}.jsonl`, import.meta.url), 'utf8').split('\n');
  const cases = lines.filter(Boolean).map((line) => JSON.parse(line));
  return cases.filter(({ expect }) => !expect.$refused).map(({ query }) => query);
}

/** Loads the code and tables with a monster that casts nothing worth solving. No solution outlives its question. */
export async function asking(queries) {
  const { ask } = await library();
  for (const rules of new Set(queries.map((query) => query.rules))) {
    await ask({
      ask: 'threat',
      rules,
      hero: { hp: 1 },
      monster: { kind: 'mage', level: 1, id: 1 },
      rounds: 1,
    });
  }
  return async () => {
    const times = [];
    for (const query of queries) {
      const started = process.cpuUsage();
      if ((await ask(query)).method !== 'exact') throw new Error(`not exact: ${JSON.stringify(query)}`);
      const { user, system } = process.cpuUsage(started);
      times.push((user + system) / 1000);
    }
    return times;
  };
}

export const askingCases = (name, change) =>
  asking(queriesOf(name).map((query) => ({ ...query, ...change })));

/** The least mean CPU time of some runs. The yardstick is CPU time too, so a busy machine favours neither. */
function meanCpu(prepare, args, runs) {
  const measured = Array.from({ length: runs }, () => {
    const { mb, result: times } = timeCall(import.meta.url, prepare, args, { runs: 1 });
    return { ms: times.reduce((sum, time) => sum + time) / times.length, mb, times };
  });
  return measured.reduce((a, b) => (b.ms < a.ms ? b : a));
}

const meanOver = (name, change = {}, runs = 3) => meanCpu('askingCases', [name, change], runs);
const alone = (query) => meanCpu('asking', [[query]], 3);

const ARCH_LICH = {
  ask: 'threat',
  rules: 'nethack-3.6',
  hero: { hp: 120, level: 14, dex: 18, str: 18 },
  monster: { name: 'arch-lich', level: 25 },
};

export default function* rows() {
  const against = { against: "the yardstick's million trials", peer: yardstick() };
  yield {
    work: "exact threat, mean over NetHack's cases",
    ours: meanOver('nethack-threat'),
    ...against,
    atLeast: 50,
  };

  const { times } = meanOver('dnethack-threat', {}, 1);
  const worst = queriesOf('dnethack-threat')[times.indexOf(Math.max(...times))];
  const who = worst.monster.name ?? worst.monster.kind;
  yield {
    work: `exact threat, the worst of dNetHack's cases (${who})`,
    ours: alone(worst),
    ...against,
    atMost: 5,
    mbAtMost: 200,
  };

  for (const rules of ['dnethack-classic', 'dnethack-3.25']) {
    for (const more of [[], ['--spells-only']]) {
      yield {
        work: `${['the threat command', ...more].join(' ')} on an arch-lich, ${rules}`,
        ours: timeProcess([bin, 'threat', 'arch-lich', '--rules', rules, ...more], { runs: 2 }),
        ...against,
        atMost: 10,
      };
    }
  }

  yield {
    work: 'exact threat, 100 rounds of an arch-lich, first call',
    ours: alone({ ...ARCH_LICH, rounds: 100 }),
    against: '10 rounds',
    peer: alone({ ...ARCH_LICH, rounds: 10 }),
    atMost: 4,
  };
  yield {
    work: "exact threat, 100 rounds, mean over NetHack's cases",
    ours: meanOver('nethack-threat', { rounds: 100 }, 1),
    against: '10 rounds',
    peer: meanOver('nethack-threat', { rounds: 10 }, 1),
    atMost: 4,
  };
}

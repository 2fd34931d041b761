import { readFileSync } from 'node:fs';
import { bin, timeInTurn, timeProcess } from '../measure.mjs';

/** The reference cases' queries, over and over. */
function castQueries(count) {
  const cases = readFileSync(new URL('../../test/cases/nethack-cast.jsonl', import.meta.url), 'utf8');
  const lines = cases
    .trim()
    .split('\n')
    .map((line) => `${JSON.stringify(JSON.parse(line).query)}\n`);
  return Buffer.from(Array.from({ length: count }, (_, at) => lines[at % lines.length]).join(''));
}

export default function* rows() {
  const input = castQueries(100_000);
  const { ours, peer } = timeInTurn([bin, 'batch'], ['bench/echo-lines.mjs'], { input, runs: 3 });
  yield {
    work: 'batch of 100,000 cast questions',
    ours,
    against: 'only parsing and printing each line',
    peer,
    atMost: 5,
  };
  yield {
    work: 'batch of 1,000,000 cast questions',
    ours: timeProcess([bin, 'batch'], { input: castQueries(1_000_000), runs: 1 }),
    against: 'batch of 100,000',
    peer: ours,
    atMost: 11,
    mbAtMost: 1.25 * ours.mb,
  };
}

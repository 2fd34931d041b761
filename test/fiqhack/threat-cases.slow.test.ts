import { expect, test } from 'vitest';
import { ask } from '../../src/index.ts';
import { casesOf, missesIn } from '../support/cases.ts';

// A case costs in step with its rounds, so the long ones are the fewest.
test.each([
  [1, 6],
  [5, 4],
  [20, 2],
])('reference cases of %i rounds hold (%i of them)', async (rounds, count) => {
  const all = casesOf('fiqhack-threat').filter(
    ({ query, expect: wanted }) => query.rounds === rounds && !wanted.$refused,
  );
  for (let at = 0; at < count; at++) {
    const { id, query, expect: wanted } = all[Math.floor((at * all.length) / count)];
    expect(missesIn(await ask(query), { ...wanted, method: 'sampled' }, id)).toEqual([]);
  }
});

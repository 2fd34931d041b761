import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ask } from '../../src/index.ts';

const puzzles = readFileSync(new URL('puzzles.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(puzzles)(
  '$id: the first plan is within 0.05 of the best that was measured in the game',
  async ({ query, plans, best }) => {
    const coached = await ask({ ...query, ask: 'coach' });
    const { death } = await ask({ ...query, plan: coached.plans[0].plan, seed: 77, trials: 4_000 });
    expect(death).toBeLessThan(plans[best].death + 0.05);
  },
  60_000,
);

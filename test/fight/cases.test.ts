import { expect, test } from 'vitest';
import { answerOrError, casesOf, missesIn, testCases } from '../support/cases.ts';

// Each case samples thousands of fights, so most are left to the slow tests.
testCases('nethack-fight', { every: 83 });
testCases('nethack-armed', { every: 78 });
testCases('nethack-natural', { every: 114 });
testCases('nethack-tactics', { every: 123 });

test("a 5.0 demon's call counts even when no demon answers", async () => {
  const { query, expect: wanted } = casesOf('nethack-fight').find(({ id }) => id === 'nethack-fight-0219');
  expect(missesIn(await answerOrError(query), wanted)).toEqual([]);
});

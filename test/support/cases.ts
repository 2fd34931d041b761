import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { askUnchecked, Refusal } from '../../src/index.ts';
import { fitsCount } from './odds.ts';

export function casesOf(name) {
  const lines = readFileSync(new URL(`../cases/${name}.jsonl`, import.meta.url), 'utf8').split('\n');
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

/** The answer, or `{ error }` for a refusal. Any other failure is thrown. */
export async function answerOrError(query) {
  try {
    return await askUnchecked(query);
  } catch (error) {
    if (error instanceof Refusal) return { error: error.toJSON() };
    throw error;
  }
}

const isClose = (got, want) =>
  typeof got === 'number' && Math.abs(got - want) <= 1e-9 * Math.max(1, Math.abs(want));
const everyKey = (got, want, holds) =>
  got instanceof Object &&
  Object.keys({ ...got, ...want }).every((key) => holds(got[key] ?? 0, want[key] ?? 0));

/** The matchers of test/cases/README.md. */
const MATCHERS = {
  $refused: (got) => Boolean(got?.error?.code && got.error.message),
  $dist: (got, want) => everyKey(got, want.$dist, isClose),
  $counts: (got, want) => everyKey(got, want.$counts, (chance, count) => fitsCount(chance, count, want.$of)),
  $count: (got, want) => fitsCount(got ?? 0, want.$count, want.$of),
  $mean: (got, want) => isClose(got, want.$mean) || Math.abs(got - want.$mean) <= 6 * want.$se,
};

/** Each place where an answer misses what is expected of it. */
export function missesIn(got, want, at = 'answer') {
  const unless = (holds) =>
    holds ? [] : [`${at}: ${JSON.stringify(got)} is not ${JSON.stringify(want)}`.slice(0, 400)];
  if (typeof want === 'number') return unless(isClose(got, want));
  if (!(want instanceof Object)) return unless(got === want);
  const matcher = Object.keys(MATCHERS).find((key) => key in want);
  if (matcher) return unless(MATCHERS[matcher](got, want));
  if (!(got instanceof Object) || got.error || (Array.isArray(want) && got.length !== want.length))
    return unless(false);
  return Object.entries(want).flatMap(([key, item]) => missesIn(got[key], item, `${at}.${key}`));
}

/** Tests a file of reference cases, or each `every`-th of them. `adapt` may change a query first. */
export function testCases(name, { every = 1, adapt = (query) => query, timeout = 180_000 } = {}) {
  const cases = casesOf(name).filter((_, at) => at % every === 0);
  test(`${cases.length} reference cases of ${name} hold`, { timeout }, async () => {
    const misses = [];
    for (const { id, query, expect: wanted } of cases) {
      const method = wanted.$refused ? {} : { method: 'trials' in query ? 'sampled' : 'exact' };
      misses.push(...missesIn(await answerOrError(adapt(query)), { ...wanted, ...method }, id));
    }
    expect(misses.slice(0, 10)).toEqual([]);
  });
}

import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { answerOrError, casesOf } from '../support/cases.ts';
import { blocksOf, PAGES } from '../support/docs.ts';

// For a longer hunt: FUZZ_RUNS=20000 FUZZ_SEED=2 npx vitest run test/questions/fuzz --testTimeout 0
const options = { numRuns: Number(process.env.FUZZ_RUNS ?? 1_500), seed: Number(process.env.FUZZ_SEED ?? 1) };

const files = readdirSync(new URL('../cases', import.meta.url)).filter((file) => file.endsWith('.jsonl'));
const fromCases = files.map((file) =>
  fc.constantFrom(...casesOf(file.replace('.jsonl', '')).map(({ query }) => query)),
);
const documented = PAGES.flatMap(blocksOf).filter(({ code }) => /^\{\s*"ask"/.test(code));
const fromDocs = fc.constantFrom(...documented.map(({ code }) => JSON.parse(code)));
const goodQuery = fc.oneof(fc.oneof(...fromCases), fromDocs);

const oddValue = fc.oneof(
  fc.constantFrom(
    0,
    1,
    -1,
    2,
    0.5,
    50,
    51,
    255,
    256,
    1e308,
    null,
    undefined,
    true,
    '',
    ' ',
    '__proto__',
    'constructor',
    [],
    {},
  ),
  fc.integer({ min: -5, max: 40 }),
  fc.jsonValue({ maxDepth: 2 }),
);

function placesIn(value, path = []) {
  if (!(value instanceof Object)) return [];
  return Object.keys(value).flatMap((key) => [[...path, key], ...placesIn(value[key], [...path, key])]);
}

const valueAt = (query, path) => path.reduce((value, key) => value?.[key], query);

/** A good query with one place spoilt: by an odd value, or by what another query has there. */
const spoiltQuery = fc
  .tuple(goodQuery, goodQuery, fc.nat(), oddValue, fc.boolean())
  .map(([good, other, n, odd, borrows]) => {
    const query = structuredClone(good);
    const places = placesIn(borrows ? other : query).filter(
      (path) => valueAt(query, path.slice(0, -1)) instanceof Object,
    );
    const path = places[n % places.length];
    valueAt(query, path.slice(0, -1))[path.at(-1)] = borrows ? valueAt(other, path) : odd;
    if (query.trials > 20) query.trials = 20;
    return JSON.parse(JSON.stringify(query));
  });

function refuseNonsense(key, value) {
  if (typeof value === 'number' && !Number.isFinite(value)) throw new Error(`${key} is ${value}`);
  if (typeof value === 'string' && /\b(NaN|undefined)\b|\[object /.test(`${key} ${value}`))
    throw new Error(`${key} is ${value}`);
  return value;
}

test('a spoilt query gets an answer or a refusal, and never a number that is none', async () => {
  const property = fc.asyncProperty(spoiltQuery, async (query) => {
    const answer = await answerOrError(query);
    expect(answer.error?.message ?? answer.method).toBeTruthy();
    JSON.stringify(answer, refuseNonsense);
  });
  await fc.assert(property, { ...options, endOnFailure: true });
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { heroSchemaOf, monsterSchemaOf } from '../../src/engine/setup/lineup.ts';
import { loadRuleset } from '../../src/index.ts';
import { ENCOUNTER_RULESETS } from '../../src/questions/catalog.ts';
import { QUESTIONS } from '../../src/questions/registry.ts';
import { gameOf } from '../../src/questions/rulesets.ts';
import { answerOrError } from '../support/cases.ts';
import { brief, GOOD_QUERIES, placesIn, valueAt } from './good-queries.ts';

// For a longer hunt: FUZZ_RUNS=20000 FUZZ_SEED=2 npx vitest run test/questions/fuzz --testTimeout 0
const options = { numRuns: Number(process.env.FUZZ_RUNS ?? 1_000), seed: Number(process.env.FUZZ_SEED ?? 1) };

/** Each key of a schema, with each value at an edge of what it allows. */
function edgesOf(schema, path = []) {
  if (schema.wrapped) return edgesOf(schema.wrapped, path);
  if (schema.item) return edgesOf(schema.item, [...path, '0']);
  if (schema.type === 'union') return schema.options.flatMap((option) => edgesOf(option, path));
  if (schema.entries)
    return Object.entries(schema.entries).flatMap(([key, part]) => edgesOf(part, [...path, key]));
  const values = (schema.pipe ?? [schema]).flatMap(({ type, requirement, options: words = [] }) =>
    type === 'boolean' ? [true, false] : /^m.._value$/.test(type) ? [requirement] : words,
  );
  return values.map((value) => [path, value]);
}

const schemas = await Promise.all(QUESTIONS.map(async ({ load }) => (await load()).question.schema));

/** In a fight it is the game that checks the creatures. */
const creatureEdges = [];
for (const id of ENCOUNTER_RULESETS) {
  const game = await gameOf(await loadRuleset(id), {});
  creatureEdges.push(
    ...edgesOf(heroSchemaOf(game), ['hero']),
    ...[['monster'], ['monsters', '0']].flatMap((path) => edgesOf(monsterSchemaOf(game), path)),
  );
}

const edgesFor = (ask) => [
  ...QUESTIONS.flatMap((entry, at) => (entry.ask === ask ? edgesOf(schemas[at]) : [])),
  ...(ask === 'fight' || ask === 'threat' ? creatureEdges : []),
  ...QUESTIONS.flatMap((entry) => (entry.ask === ask ? entry.rulesets.map((id) => [['rules'], id]) : [])),
];
const EDGES = new Map(QUESTIONS.map(({ ask }) => [ask, edgesFor(ask)]));

const nth = (list, n) => list[n % list.length];
const goodQuery = fc.tuple(fc.nat(), fc.nat()).map(([list, n]) => nth(nth(GOOD_QUERIES, list), n));

const oddValue = fc.oneof(
  fc.constantFrom(0, 1, -1, 2, 0.5, 50, 51, 255, 256, 1e308, null, undefined, true, [], {}),
  fc.constantFrom('', ' ', '__proto__', 'constructor', 'toString', 'length', '0', '.', '$&', '\u001b[2J'),
  fc.integer({ min: -5, max: 40 }),
  fc.jsonValue({ maxDepth: 2 }),
);

const borrowed = (other, n) => [nth(placesIn(other), n)].map((path) => [path, valueAt(other, path)])[0];

/** A place in a query and what to put there: an odd value, a value at its limit, or what another query has. */
const spoiling = fc.oneof(
  fc.tuple(fc.nat(), oddValue).map(([n, odd]) => (query) => [nth(placesIn(query), n), odd]),
  {
    weight: 3,
    arbitrary: fc.nat().map(
      (n) =>
        (_, { ask }) =>
          nth(EDGES.get(ask), n),
    ),
  },
  fc.tuple(fc.nat(), goodQuery).map(
    ([n, other]) =>
      () =>
        borrowed(other, n),
  ),
  fc.tuple(fc.nat(), fc.nat()).map(
    ([n, m]) =>
      (_, __, kin) =>
        borrowed(nth(kin, m), n),
  ),
);

const spoiltQuery = fc
  .tuple(fc.nat(), fc.nat(), fc.array(spoiling, { minLength: 1, maxLength: 4 }))
  .map(([list, n, spoilings]) => {
    const kin = nth(GOOD_QUERIES, list);
    const query = structuredClone(nth(kin, n));
    for (const spoil of spoilings) {
      const [path, value] = spoil(query, nth(kin, n), kin);
      if (path[0] === 'hero') query.hero ??= {};
      const holder = valueAt(query, path.slice(0, -1));
      if (holder instanceof Object) holder[path.at(-1)] = structuredClone(value);
    }
    return brief(query);
  });

const CHANCES = /^(death|win|kill|hit|destroyed|deathUnlessCured|\w+Chance)$/;
const CONTROLS = /\p{Cc}/u;

function refuseNonsense(key, value) {
  const isNonsense =
    typeof value === 'number'
      ? !Number.isFinite(value) || (CHANCES.test(key) && (value < 0 || value > 1 + 1e-9))
      : typeof value === 'string' && /\b(NaN|undefined|Infinity)\b|\[object /.test(value);
  if (isNonsense || /^(NaN|undefined|Infinity)$/.test(key)) throw new Error(`${key} is ${value}`);
  return value;
}

test('a spoilt query gets an answer or a refusal, and never a number that is none', async () => {
  const property = fc.asyncProperty(fc.noBias(spoiltQuery), async (query) => {
    const answer = await answerOrError(query);
    expect(answer.error?.message ?? answer.method).toBeTruthy();
    expect(answer.error?.message ?? '').not.toMatch(CONTROLS);
    JSON.stringify(answer, refuseNonsense);
  });
  await fc.assert(property, { ...options, endOnFailure: true });
});

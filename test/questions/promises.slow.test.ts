import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { askUnchecked, questionsAnswered, rulesetsAnswering } from '../../src/index.ts';
import { QUESTIONS } from '../../src/questions/registry.ts';
import { answerOrError } from '../support/cases.ts';
import { root, spellwright } from '../support/cli.ts';
import { placesIn, SOME_QUERIES, valueAt } from './good-queries.ts';

// What docs/design.md promises of every question.

const asJson = (value) => JSON.parse(JSON.stringify(value));
const objectsIn = (value) =>
  [[], ...placesIn(value)].filter((path) => valueAt(value, path) instanceof Object);

/** Any change to a save is refused as damage. */
const isSealed = (query, [key]) => ['hint', 'review'].includes(query.ask) && key === 'from';

const asked = [];
for (const query of SOME_QUERIES) {
  const answer = asJson(await answerOrError(query));
  if (!answer.error) asked.push({ query, answer });
}

test('every question is among those tried', () => {
  const isTried = ({ ask, rulesets }) =>
    asked.some(({ query, answer }) => query.ask === ask && rulesets.includes(answer.rules));
  expect(QUESTIONS.filter((entry) => !isTried(entry))).toEqual([]);
});

test('an unknown key is refused, wherever it is', async () => {
  for (const { query } of asked) {
    for (const path of objectsIn(query).filter(
      (at) => !Array.isArray(valueAt(query, at)) && at.at(-1) !== 'skills' && !isSealed(query, at),
    )) {
      const spoilt = structuredClone(query);
      valueAt(spoilt, path).wearng = 1;
      expect.soft((await answerOrError(spoilt)).error?.message, JSON.stringify(spoilt)).toContain('wearng');
    }
  }
});

/** Text that is not a name, or names that an answer repeats as they were typed. */
const AS_TYPED = ['pack', 'text', 'races', 'room', 'at', 'vary', 'values', 'carrying', 'wielding'];

test('names may be in any case', async () => {
  for (const { query, answer } of asked.filter((one) => one.query.ask !== 'dress')) {
    const shouted = structuredClone(query);
    for (const path of placesIn(query).filter((at) => !at.some((key) => AS_TYPED.includes(key)))) {
      const value = valueAt(query, path);
      if (typeof value === 'string' && !isSealed(query, path))
        valueAt(shouted, path.slice(0, -1))[path.at(-1)] = value.toUpperCase();
    }
    expect.soft(asJson(await answerOrError(shouted)), JSON.stringify(shouted)).toEqual(answer);
  }
});

test('a sampled answer has its trials, seed and standard errors', () => {
  for (const { query, answer } of asked.filter((one) => one.answer.method === 'sampled')) {
    for (const one of answer.sides?.map((side) => side.answer) ?? [answer]) {
      if (one?.method !== 'sampled') continue;
      expect(Object.keys(one)).toEqual(expect.arrayContaining(['trials', 'seed']));
      // `roll` gives monsters and no estimate; `review` has an estimate for each choice, and `balance` for each fight.
      const tolls = placesIn(one).filter(
        (path) => path.at(-1) === 'wounds' && path.at(-2) !== 'standardErrors',
      );
      const balance = tolls.map((path) => valueAt(one, path.slice(0, -1)));
      const estimates = { roll: [], review: one.choices, balance }[query.ask] ?? [one];
      if (query.ask !== 'roll') expect(estimates).not.toEqual([]);
      for (const estimate of estimates) expect(estimate).toHaveProperty('standardErrors');
    }
  }
});

test('a query is left as it was, and nothing done to an answer changes the next', async () => {
  for (const { query, answer } of asked) {
    const frozen = structuredClone(query);
    for (const path of objectsIn(frozen)) Object.freeze(valueAt(frozen, path));
    const first = await askUnchecked(frozen);
    for (const part of objectsIn(first).map((path) => valueAt(first, path))) {
      for (const key of Object.keys(part)) part[key] = 'spoilt';
    }
    expect(asJson(await askUnchecked(query)), JSON.stringify(query)).toEqual(answer);
  }
});

test('an answer does not depend on what was asked before', () => {
  const backwards = asked.toReversed();
  const { stdout } = spellwright(['batch'], {
    input: backwards.map(({ query }) => JSON.stringify(query)).join('\n'),
  });
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual(backwards.map(({ answer }) => answer));
});

const monster = { name: 'lich' };
const spell = 'force bolt';
/** What each question that takes a hero needs besides. */
const REST = {
  cast: { spell },
  read: { spell },
  energy: {},
  strike: { spell, monster },
  swing: { monster },
  enchant: { item: { name: 'long sword' } },
  dress: {},
  advise: { spell },
  pick: { monster, raw: false },
  threat: { monster, rounds: 2, trials: 2 },
  fight: { monster, turns: 5, trials: 2, gear: true },
  melee: { monster },
  speed: {},
  powers: { monster, mode: 'possessor' },
  body: { monster, mode: 'possessor' },
  rank: { mode: 'symbiote', maxLevel: 3 },
  races: { monster },
  'tome cast': { spell: 'manathrust' },
  // Refused for a hero who can cast no attack spell.
  'tome strike': undefined,
  'tome advise': { spell: 'manathrust' },
  'tome pick': { monster },
  'tome enchant': { item: { stat: 'toHit', bonus: 0 }, attempts: 1 },
  'fiqhack energy': undefined,
};

// To try dumps of your own: DUMPS=some/folder npx vitest run test/questions/promises
const folder = process.env.DUMPS ?? `${root}test/fixtures/sheets`;
const dumps = readdirSync(folder).filter((file) => /\.(txt|html)$/.test(file));

test.each(dumps)('every question of its game takes the hero of %s', async (file) => {
  const sheet = { ask: 'sheet', text: readFileSync(`${folder}/${file}`, 'utf8') };
  // A variant of ToME is read only by rules that are named.
  const { rules, hero } = await askUnchecked(sheet).catch(() => askUnchecked({ ...sheet, rules: 'tome' }));
  const [game] = rules.split('-');
  for (const [ask, rest] of Object.entries(REST)) {
    const own = `${game} ${ask}` in REST ? REST[`${game} ${ask}`] : rest;
    const able = rulesetsAnswering(ask).filter((id) => id.startsWith(game));
    const by = questionsAnswered(rules).includes(ask) ? rules : able[0];
    if (own && by)
      expect
        .soft((await answerOrError({ ask, rules: by, hero, ...own })).error, `${file}: ${ask}`)
        .toBeUndefined();
  }
});

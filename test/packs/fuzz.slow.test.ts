import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { seededDice } from '../../src/chance/index.ts';
import { AILMENTS as AILMENT_DEFENCES, ELEMENTS, SHAPES } from '../../src/games/hack/invented/deeds.ts';
import { PROPERTIES } from '../../src/games/hack/property.ts';
import { loadRuleset, Refusal } from '../../src/index.ts';
import { checkPack } from '../../src/questions/pack/check.ts';
import { GAME_TABLES } from '../../src/questions/pack/schema.ts';
import { answerOrError, casesOf } from '../support/cases.ts';
import { playAtRandom } from '../support/random-play.ts';
import { example, packOf, winter } from './packs.ts';

// For a longer hunt: FUZZ_RUNS=20000 FUZZ_SEED=2 npx vitest run test/packs/fuzz --testTimeout 0
const RUNS = Number(process.env.FUZZ_RUNS ?? 120);
const dice = seededDice(Number(process.env.FUZZ_SEED ?? 1));

const FILES = readdirSync(new URL('../cases', import.meta.url)).filter((file) => file.endsWith('.jsonl'));
const QUERIES = FILES.map((file) => casesOf(file.replace('.jsonl', '')).map(({ query }) => query));
const ODD = [
  null,
  '',
  '__proto__',
  'constructor',
  -1,
  0.5,
  1e308,
  true,
  [],
  {},
  [[]],
  { add: {} },
  { set: { 0: 1 } },
];

const partsOf = (value) =>
  value instanceof Object ? Object.entries(value).flatMap(([key, part]) => [key, ...partsOf(part)]) : [value];

/** A value that the schema allows, with numbers mostly at their limits. `seen` is what records hold there. */
function valueFor(schema, seen) {
  const within = (key) =>
    seen.flatMap((one) => (one instanceof Object ? (key ? [one[key]] : Object.values(one)) : []));
  const limit = (type) => schema.pipe?.find((action) => action.type === type)?.requirement;
  const some = (make) => Array.from({ length: limit('min_length') || dice.below(5) }, make);
  switch (schema.type) {
    case 'number': {
      const [least, most] = [limit('min_value'), limit('max_value')];
      return dice.pick([least, most, Math.max(least, 0), dice.between(least, Math.min(most, least + 300))]);
    }
    case 'boolean':
      return dice.chance(1, 2);
    case 'picklist':
      return dice.pick(schema.options);
    case 'union':
      return valueFor(dice.chance(3, 4) ? schema.options[0] : dice.pick(schema.options), seen);
    case 'array':
      return some(() => valueFor(schema.item, within()));
    case 'record': {
      const keys = ['0', '10', '18', ...seen.flatMap((one) => Object.keys(one ?? {}))];
      return Object.fromEntries(some(() => [dice.pick(keys), valueFor(schema.value, within())]));
    }
    case 'strict_object':
      return Object.fromEntries(
        Object.entries(schema.entries).map(([key, part]) => [key, valueFor(part, within(key))]),
      );
    default:
      return schema.wrapped
        ? valueFor(schema.wrapped, seen)
        : dice.pick(['sleep', ...seen.filter((one) => typeof one === 'string')]);
  }
}

/** Changes to a record that the query speaks of, or to a copy of another. */
function entryFor({ fields }, rows, query) {
  const spoken = rows.filter(({ name }) => partsOf(query).some((part) => String(part).endsWith(name)));
  const { name } = dice.pick(spoken.length > 0 && dice.chance(5, 6) ? spoken : rows);
  const entry = dice.pick([
    { name },
    { name },
    { name },
    { name, extends: dice.pick(rows).name },
    { name: '__proto__', extends: name },
  ]);
  for (let left = dice.between(1, 3); left > 0; left--) {
    const key = dice.pick(Object.keys(fields));
    const seen = rows.map((row) => row[key]);
    entry[key] = dice.chance(1, 20)
      ? dice.pick(ODD)
      : dice.chance(1, 3)
        ? dice.pick(seen)
        : valueFor(fields[key].schema, seen);
  }
  return dice.chance(1, 40) ? { name, remove: true } : entry;
}

const AMOUNTS = [
  1,
  10,
  '4d6',
  'level',
  'd10',
  '(level/2+1)d6+level',
  '(level/30)d4',
  '1d1000',
  '1000d1',
  '0d6',
  '9d999',
];
const AILMENTS = Object.keys(AILMENT_DEFENCES);

/** The keys of something invented, most of them sound. */
function invention({ monsters = [{ name: 'newt' }] }) {
  const amount = () => dice.pick(dice.chance(1, 20) ? ODD : AMOUNTS);
  const maybe = (fields) => (dice.chance(1, 2) ? fields : {});
  const unless = () => maybe({ unless: dice.pick(PROPERTIES) });
  const deeds = [
    () => ({ damage: amount(), ...maybe({ element: dice.pick(Object.keys(ELEMENTS)) }) }),
    () => ({ damage: amount(), halvedBy: dice.pick(PROPERTIES), ...unless() }),
    () => ({ afflict: dice.pick(AILMENTS), turns: amount(), ...unless() }),
    () => ({ heal: amount() }),
    () => ({ cure: dice.pick(AILMENTS) }),
    () => ({ summon: dice.pick(monsters).name, ...maybe({ count: amount() }) }),
  ];
  const does = Array.from({ length: dice.between(1, 3) }, () => dice.pick(deeds)());
  return { does, ...maybe({ shape: dice.pick(['ray', ...SHAPES]) }) };
}

/** Invents over every spell and item that the query speaks of, and gives its monsters a list and a kit of such things. */
async function inventingPackFor(query) {
  const { tables } = await loadRuleset(query.rules);
  const words = partsOf(query).map(String);
  const spoken = (rows = []) =>
    [...new Set(rows.map(({ name }) => name))].filter((name) => words.some((word) => word.includes(name)));
  const pack = packOf(query.rules);
  const add = async (table, make) => {
    for (let tries = 0; tries < 6; tries++) {
      const more = { [table]: [...(pack[table] ?? []), make()] };
      if ((await checkPack({ ...pack, ...more })).faults.length === 0) return Object.assign(pack, more);
    }
  };
  const kit = ['wand of <b>', 'potion of __proto__'];
  for (const name of kit)
    await add('items', () => ({ name, class: name.split(' ')[0], ...invention(tables) }));
  for (const table of ['spells', 'items'])
    for (const name of spoken(tables[table]).slice(0, 4))
      await add(table, () => ({ name, ...invention(tables) }));
  await add('monsterSpells', () => ({ name: 'constructor', ...invention(tables) }));
  const spells = (pack.monsterSpells ?? pack.spells ?? []).map(({ name }) => name);
  for (const name of spoken(tables.monsters).slice(0, 3))
    await add('monsters', () => ({
      name,
      ...(dice.chance(3, 4) && { spells }),
      ...(dice.chance(3, 4) && { kit }),
    }));
  return pack;
}

/** A pack of random changes, each of which is sound by itself. */
async function packFor(query) {
  if (dice.chance(1, 3)) return inventingPackFor(query);
  const { game, tables } = await loadRuleset(query.rules);
  const { records, plain = {} } = GAME_TABLES[game];
  const changes = {};
  for (const name of Object.keys(tables).filter((one) => tables[one].length !== 0 && dice.chance(2, 3))) {
    const change = plain[name]
      ? valueFor(plain[name].schema, [tables[name]])
      : [entryFor(records[name], tables[name], query)];
    if ((await checkPack(packOf(query.rules, { [name]: change }))).faults.length === 0)
      changes[name] = change;
  }
  return packOf(query.rules, changes);
}

function refuseNonsense(key, value) {
  const isNonsense = typeof value === 'number' ? !Number.isFinite(value) : false;
  if (isNonsense || /\b(NaN|undefined)\b|\[object /.test(`${key} ${typeof value === 'string' ? value : ''}`))
    throw new Error(`${key} is ${value}`);
  return value;
}

test('under a random pack, a question gets an answer or a refusal, and never a number that is none', async () => {
  const failures = [];
  let answered = 0;
  for (let run = 0; run < RUNS; run++) {
    const asked = dice.pick(dice.pick(QUERIES));
    const query = {
      ...asked,
      ...(asked.trials && { trials: 5 }),
      ...(asked.rounds && { rounds: 2 }),
      pack: await packFor(asked),
    };
    try {
      const answer = await answerOrError(query);
      JSON.stringify(answer, refuseNonsense);
      if (!answer.error) answered++;
    } catch (error) {
      failures.push(`${error.stack.split('\n', 3).join(' ')} from ${JSON.stringify(query)}`);
    }
  }
  expect(failures.slice(0, 3)).toEqual([]);
  expect(answered).toBeGreaterThan(RUNS / 2);
});

const SHIPPED = new URL('../../examples/scenarios/', import.meta.url);
const SCENARIOS = readdirSync(SHIPPED).map((file) => parse(readFileSync(new URL(file, SHIPPED), 'utf8')));

test('under a random pack, a fight can be played and saved', async () => {
  let played = 0;
  for (let run = 0; run < RUNS / 15; run++) {
    const shipped = dice.pick(SCENARIOS);
    const scenario = { ...shipped, seed: run, pack: await packFor(shipped) };
    try {
      await playAtRandom(scenario, { commands: 25, saveEvery: 10 });
      played++;
    } catch (error) {
      if (!(error instanceof Refusal)) throw new Error(JSON.stringify(scenario.pack), { cause: error });
    }
  }
  expect(played).toBeGreaterThan(RUNS / 30);
});

const SCRAPS = [
  '\n',
  '\t',
  ': ',
  '- ',
  '  ',
  '[',
  '}',
  '"',
  '&a ',
  '*a',
  '!!binary ',
  '<<: ',
  '? ',
  '---\n',
  '~',
  '\u001b',
  '1e9',
  '__proto__',
];

test('a damaged text gets faults with lines, and no crash', async () => {
  let faulty = 0;
  for (let run = 0; run < RUNS; run++) {
    let text = dice.pick([example, winter]);
    for (let left = dice.between(1, 3); left > 0; left--) {
      const at = dice.below(text.length);
      text = text.slice(0, at) + dice.pick(SCRAPS) + text.slice(at + dice.below(12));
    }
    const { faults } = await checkPack(text);
    for (const { message, line = 1 } of faults) {
      expect(message).not.toMatch(/undefined|NaN|\p{Cc}/u);
      expect(line).toBeLessThanOrEqual(text.split('\n').length);
    }
    if (faults.length > 0) faulty++;
  }
  expect(faulty).toBeGreaterThan(RUNS / 2);
});

import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { LIMITS } from '../../src/base/limits.ts';
import { withCommas } from '../../src/base/text.ts';
import { fiqhack430 } from '../../src/games/fiqhack/index.ts';
import { askUnchecked } from '../../src/index.ts';
import { sampledRoster } from '../../src/questions/fiqhack/roster-sample.ts';
import { answerOrError } from '../support/cases.ts';
import { bin, cleanEnv } from '../support/cli.ts';
import { fitsCount } from '../support/odds.ts';

const times = (length, make) => Array.from({ length }, (_, at) => make(at));
const hero = { role: 'wizard', level: 10, int: 18, hp: 50 };
const monster = { name: 'lich' };
const cast = (more) => ({ ask: 'cast', spell: 'force bolt', hero: { ...hero, ...more } });
const fight = (more) => ({ ask: 'fight', hero, monster, ...more });
const enchant = (item, attempts = 1) => ({
  ask: 'enchant',
  rules: 'tome',
  item: { stat: 'toHit', bonus: 0, ...item },
  attempts,
});
const sweep = (more) => ({
  ask: 'table',
  question: { ask: 'speed' },
  rows: { vary: 'speed', values: [1] },
  ...more,
});
const packed = (game, tables) => ({
  ask: 'list',
  pack: { version: 1, name: 'big', extends: game, ...tables },
});
const inventing = (does) => packed('nethack', { monsterSpells: [{ name: 'lance', does }] });
const raceFile = (count) => times(count, (at) => `N:${at + 1}:race ${at}`).join('\n');
const clerics = (blocks) =>
  packed('dnethack', { clericBlocks: blocks.map((block, at) => ({ name: `new ${at}`, ...block })) });
const wounds = (count) => times(count, () => 'open wounds');

const shields = times(900, (at) => ({ name: `shield ${at}`, extends: 'large shield', weight: at + 1 }));
const helms = times(44, (at) => `${at < 22 ? '' : '+'}${at - 22} helm of brilliance`);
const wardrobe = [
  ...shields.map(({ name }) => name),
  ...helms,
  'robe',
  'iron shoes',
  'plate mail',
  'quarterstaff',
];

/** For each limit: what it bounds, and a query with so much of it, or the nearest to that. */
const PAST = {
  monsterLevel: ["a monster's level", (level) => ({ ask: 'roster', monster: { ...monster, level } })],
  hitPoints: ['hit points', (hp) => cast({ hp })],
  diceTimesSides: ['dice times sides', (most) => cast({ weapon: { dice: 11, sides: most / 11 } })],
  blowDiceTimesSides: [
    "dice times sides of a blow, in ToME's `melee`",
    (most) => ({
      ask: 'melee',
      monster: { level: 1, blows: [{ method: 'hit', effect: 'hurt', dice: `73d${most / 73}` }] },
    }),
  ],
  attempts: ['attempts or scrolls', (attempts) => enchant({}, attempts)],
  stack: ['items in a stack', (count) => enchant({ count })],
  propertiesKept: [
    'properties for `advise` to keep',
    (count) => ({ ...cast(), ask: 'advise', keep: times(count, () => 'speed') }),
  ],
  waysToDress: [
    'unlike ways to dress, in `advise`',
    () => ({ ...packed('nethack', { armor: shields }), ...cast({ carrying: wardrobe }), ask: 'advise' }),
  ],
  turns: ['rounds or turns', (turns) => fight({ turns })],
  actors: ['actors, counting the hero', (actors) => fight({ monster: { ...monster, count: actors - 1 } })],
  roomSide: ["a room's width or height", (rows) => fight({ room: times(rows, () => '...') })],
  trials: ['trials', (trials) => fight({ trials, turns: 1 })],
  work: [
    'trials times turns times actors',
    (work) => fight({ turns: 1_000, trials: Math.ceil(work / 2_000) }),
  ],
  sweepCells: [
    'cells in a sweep',
    (cells) =>
      sweep({
        rows: { vary: 'speed', from: 1, to: 10_000 },
        columns: { vary: 'against', from: 1, to: Math.ceil(cells / 10_000) },
      }),
  ],
  sweepValues: ['values in a range', (to) => sweep({ rows: { vary: 'speed', from: 1, to } })],
  figuresShown: ['figures that a table shows', (count) => sweep({ show: times(count, () => 'ratio') })],
  sides: ['sides of a comparison', (sides) => ({ ask: 'compare', against: times(sides - 1, () => 'tome') })],
  figuresCompared: [
    "figures in all the sides' answers",
    () => ({
      ask: 'compare',
      rules: 'tome',
      against: times(19, () => 'tome'),
      question: { ask: 'races', races: raceFile(3_000) },
    }),
  ],
  textLength: [
    'a file, a pasted text, a map, a line of `batch`',
    (length) => ({ ask: 'sheet', text: 'x'.repeat(length) }),
  ],
  nesting: ['levels of nesting', (depth) => ({ ask: 'list', pack: '['.repeat(depth) + ']'.repeat(depth) })],
  listLength: ['entries in a list or in `skills`', (count) => cast({ carrying: times(count, () => 'robe') })],
  nameLength: ['characters in a name', (length) => cast({ wielding: 'x'.repeat(length) })],
  dumpLines: ['lines in a dump', (lines) => ({ ask: 'sheet', text: times(lines, () => 'x').join('\n') })],
  raceIndex: ["a race's index", (index) => ({ ask: 'races', races: `N:${index}:mold` })],
  documentTokens: [
    'words and signs in a pack or scenario',
    (tokens) => ({ ask: 'list', pack: '\n'.repeat(tokens) }),
  ],
  packValues: [
    'values in a pack given as an object',
    (values) => ({ ask: 'list', pack: times(values - 1, () => 0) }),
  ],
  attacks: [
    "attacks of a pack's monster",
    (count) =>
      packed('nethack', {
        monsters: [{ ...monster, attacks: times(count, () => ({ type: 'bite', effect: 'physical' })) }],
      }),
  ],
  deeds: ['entries in `does`', (count) => inventing(times(count, () => ({ damage: 1 })))],
  amount: ['an invented amount', (damage) => inventing([{ damage }])],
  damageWays: ['ways that damages fall', () => inventing(times(3, () => ({ damage: '10d6' })))],
  summonedAtOnce: ['monsters summoned at once', (count) => inventing([{ summon: 'jackal', count }])],
  kitEntries: [
    'entries in a kit',
    (count) => packed('nethack', { monsters: [{ ...monster, kit: times(count, () => 'dagger') }] }),
  ],
  listSlots: [
    "slots in a pack's dNetHack list",
    (slots) => clerics(times(Math.ceil(slots / 20), () => ({ entries: wounds(20) }))),
  ],
  listArrangements: [
    'ways that such lists vary by id',
    () => clerics([20, 10, 5].map((size) => ({ rotationDivisor: 1, entries: wounds(size) }))),
  ],
  listPeriod: [
    'ids before such lists repeat',
    () => clerics([997, 991].map((rotationDivisor) => ({ rotationDivisor, entries: wounds(2) }))),
  ],
};

const stated = (key) => (key === 'textLength' ? `${LIMITS[key] / 2 ** 20} MB` : withCommas(LIMITS[key]));

/** The answers of `batch` with little memory and time. */
function capped(queries) {
  const input = queries.map((query) => JSON.stringify(query)).join('\n');
  const options = { input, env: cleanEnv, encoding: 'utf8', timeout: 90_000, maxBuffer: 2 ** 26 };
  const { status, stdout } = spawnSync(process.execPath, ['--max-old-space-size=128', bin, 'batch'], options);
  expect(status).toBe(0);
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

test('summons that summon stop at their limit, and the answer says so', () => {
  const { pack } = packed('nethack', {
    monsterSpells: [{ name: 'call', does: [{ summon: 'witch', count: 3 }] }],
    monsters: [{ name: 'witch', extends: 'lich', spells: ['call'] }],
  });
  const [{ notModelled }] = capped([
    fight({ pack, monster: { name: 'witch' }, hero: { ...hero, hp: 9_000 }, summons: true, trials: 3 }),
  ]);
  expect(notModelled.join()).toContain(`limit of ${stated('summonedInAll')} monsters`);
});

test('just past each other limit comes a refusal that states it', () => {
  const keys = Object.keys(LIMITS).filter((key) => key !== 'summonedInAll');
  const answers = capped(keys.map((key) => PAST[key][1](LIMITS[key] + 1)));
  for (const [at, key] of keys.entries())
    expect.soft(answers[at].error?.message, PAST[key][0]).toContain(stated(key));
});

test('what is far past a limit is refused before it is read', () => {
  const answers = capped([
    cast({ carrying: times(2_000_000, () => 1) }),
    cast({ skills: Object.fromEntries(times(200_000, (at) => [`s${at}`, null])) }),
    fight({ room: '.\n'.repeat(1_000_000) }),
  ]);
  expect(answers.map(({ error }) => [error.code, error.path])).toEqual(
    ['hero.carrying', 'hero.skills', 'room'].map((path) => ['over-limit', path]),
  );
});

test('a map is measured over all its rows', async () => {
  const row = '.'.repeat(5_000_000);
  expect((await answerOrError(fight({ room: times(1_000, () => row) }))).error.code).toBe('over-limit');
});

test('a wide row keeps only what it shows of each answer', () => {
  const question = { ask: 'races', races: raceFile(2_000) };
  const [{ rows }] = capped([
    sweep({
      question,
      rows: { vary: 'hero.level', values: [1] },
      columns: { vary: 'hero.hp', from: 1, to: 100 },
      show: 'races.1.index',
    }),
  ]);
  expect(rows).toEqual([times(101, () => 1)]);
});

test('thousands of names that are spelt alike give a short refusal', async () => {
  const alike = times(4_000, (at) => `N:${at + 1}:a${at.toString(2).replace(/0/g, '-').replace(/1/g, '_')}b`);
  const { error } = await answerOrError({ ask: 'races', races: alike.join('\n'), monster: { name: 'ab' } });
  expect([error.code, error.message.length < 500]).toEqual(['ambiguous-name', true]);
});

test('past the budget, a question that cannot sample is refused', async () => {
  const attempts = [{ stat: 'toHit', min: 1, max: 10 }];
  const { pack } = packed('tome', {
    enchantFailure: { bonus: times(30, () => 999) },
    scrolls: [{ name: 'long', item: 'weapon', attempts }],
  });
  const item = { bonus: -99, count: 99, artifact: true };
  const { error } = await answerOrError({ ask: 'enchant', pack, item, scroll: 'long', target: 29 });
  expect([error.code, error.message]).toEqual(['over-limit', expect.stringContaining('too many outcomes')]);
});

const heavyBlows = (at) => `N:${at + 1}:race ${at}\nB:HIT:HURT:255d${255 - at}`;

test.each([
  { ask: 'rank', mode: 'possessor', all: true, races: times(200, heavyBlows).join('\n') },
  {
    ask: 'melee',
    monster: { level: 1, blows: times(4, () => ({ method: 'hit', effect: 'hurt', dice: '100d100' })) },
  },
  { ...enchant({ count: 99, artifact: true }), target: 15 },
  { ask: 'compare', against: ['3.6'], question: fight({ trials: 1e7 }) },
  sweep({ question: fight({ trials: 1 }), rows: { vary: 'seed', from: 1, to: 100_000 } }),
])('long work tells its progress, and stops when cancelled: $ask', async (query) => {
  const cancel = new AbortController();
  const told = [];
  const onProgress = ({ done, total }) => told.push(done / total) > 1 && cancel.abort();
  await expect(askUnchecked(query, { signal: cancel.signal, onProgress })).rejects.toThrow(/abort/);
  expect(told.map((share) => share >= 0 && share < 1)).toEqual([true, true]);
});

test("a roster past the solver's budget is sampled, and says so", async () => {
  const query = { ask: 'roster', rules: 'fiqhack', monster: { name: 'arch-lich', level: 255 } };
  const seen = fiqhack430.tables.spells.slice(0, 24).map(({ name }) => name);
  const answer = await askUnchecked({ ...query, seen });
  expect(answer.method).toBe('sampled');
  expect(answer.assumed.join()).toContain('too many states');
  expect(seen.map((spell) => answer.knows[spell])).toEqual(seen.map(() => 1));
});

test('a sampled roster fits the exact one', async () => {
  const seen = [fiqhack430.tables.spells.find(({ name }) => name === 'sleep')];
  const species = fiqhack430.tables.monsters.find(({ name }) => name === 'lich');
  const exact = await askUnchecked({ ask: 'roster', rules: 'fiqhack', monster, seen: ['sleep'] });
  const { knows, trials } = sampledRoster(fiqhack430, { species, level: exact.monster.level }, seen);
  for (const [spell, chance] of Object.entries(exact.knows))
    expect(fitsCount(chance, Math.round(knows[spell] * trials), trials), spell).toBe(true);
});

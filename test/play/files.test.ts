import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Refusal } from '../../src/base/refusal.ts';
import { seededDice } from '../../src/chance/index.ts';
import { seal } from '../../src/engine/saves/snapshot.ts';
import { describeEvent } from '../../src/present/events/describe.ts';
import { openFightText } from '../../src/questions/encounters/open-text.ts';
import { writeSave } from '../../src/readers/save.ts';
import { root } from '../support/cli.ts';
import { blocksOf } from '../support/docs.ts';
import { seeded } from '../support/odds.ts';

const stored = (name) => readFileSync(`${root}test/formats/${name}`, 'utf8');
const [SCENARIO, SAVE] = [stored('scenario-1.yaml'), stored('save-1.json')];
/** For a long run: FUZZ_RUNS=20000 FUZZ_SEED=2 npx vitest run test/play/files --testTimeout 0 */
const runs = (usual) => ({
  ...seeded(Number(process.env.FUZZ_RUNS ?? usual)),
  seed: Number(process.env.FUZZ_SEED ?? 1),
});
const refusalOf = (text) =>
  openFightText(text).then(
    () => undefined,
    (error) => error,
  );

test("the manual's scenario opens", async () => {
  const { code } = blocksOf('docs/players.md').find((block) => block.code.includes('monsters:'));
  const { monsters } = (await openFightText(code)).encounter.view();
  expect(monsters.map(({ name }) => name)).toEqual(['kitten', 'hill orc', 'hill orc']);
});

describe('the stored formats', () => {
  test('a scenario of version 1 opens, and the same in JSON', async () => {
    const { encounter } = await openFightText(SCENARIO);
    expect(encounter.view()).toMatchObject({ turn: 1, hero: { x: 2, y: 2, maxHp: 90 } });
    const twin = await openFightText(JSON.stringify(encounter.scenario, null, '\t'));
    expect(twin.encounter.snapshot()).toEqual(encounter.snapshot());
  });

  test('a save of version 1 restores exactly, and plays on', async () => {
    const fight = await openFightText(SAVE);
    const { commands, state } = fight.encounter.snapshot();
    const { actors, ...rest } = JSON.parse(SAVE).state;
    expect({ commands, ...state }).toMatchObject({ commands: JSON.parse(SAVE).commands, ...rest });
    expect(state.actors.slice(1)).toMatchObject(actors.slice(1));
    expect(state.actors[0]).toMatchObject({ ...actors[0], gear: {}, mind: { ...actors[0].mind, peak: {} } });
    expect(state.actors[0].gear).toMatchObject({
      worn: [{ name: 'cloak of protection', enchantment: 1 }],
      carried: [{ name: 'spellbook of light', blessing: 'blessed', readings: 1 }],
    });
    expect(JSON.stringify(state.actors[0].gear)).not.toContain('$record');
    expect(fight.act({ type: 'cast', name: 'healing', direction: 'self' })[0].spell).toBe('healing');
  });

  test('a scenario pasted with its Markdown fence opens', async () => {
    const { encounter } = await openFightText(`\`\`\`yaml\n${SCENARIO}\`\`\`\n`);
    expect(encounter.scenario).toEqual((await openFightText(SCENARIO)).encounter.scenario);
  });

  test.each([
    ['CRLF and a byte-order mark', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['blank lines around', (text) => `\n\n${text}\n\n`],
    ['spaces at the ends of lines', (text) => text.replaceAll('\n', '  \n')],
  ])('%s change neither', async (_, change) => {
    for (const text of [SCENARIO, SAVE]) {
      const [clean, changed] = [await openFightText(text), await openFightText(change(text))];
      expect(changed.encounter.snapshot().state).toEqual(clean.encounter.snapshot().state);
    }
  });
});

test.each([
  [
    'a newer scenario',
    SCENARIO.replace('version: 1', 'version: 2\nweather: rain'),
    'newer-format',
    /version 2/,
  ],
  ['a misspelt monster', SCENARIO.replace('name: lich', 'name: lych'), 'unknown-name', /^line \d+: .*'lich'/],
  ['a misspelt key', SCENARIO.replace('wearing', 'wearng'), 'unknown-key', /^line \d+: .*'wearing'/],
  ['a misspelt spell', SCENARIO.replace('healing,', 'heeling,'), 'unknown-name', /^line \d+: .*'healing'/],
  ['a newer save', SAVE.replace('"version": 1', '"version": 3'), 'newer-format', /version 3/],
  ['a save cut short', SAVE.slice(0, 900), 'bad-file', /breaks off/],
  ['a save cut very short', SAVE.slice(0, 20), 'bad-file', /not valid YAML or JSON/],
  ['an edited save', SAVE.replace('"maxHp":90', '"maxHp":99'), 'bad-file', /checksum/],
])('%s is refused with the reason', async (_, text, code, message) => {
  expect(await refusalOf(text)).toMatchObject({ code, message: expect.stringMatching(message) });
});

test('a save from a release whose hero lacks a field of ours is refused by its name', async () => {
  const { scenario, commands, state } = JSON.parse(SAVE);
  delete state.actors[0].mind.nutrition;
  expect((await refusalOf(writeSave(seal(scenario, commands, state)))).message).toContain(
    'mind.nutrition is missing',
  );
});

test.each([
  [(hero) => Object.assign(hero, { gone: true }), 'who has gone'],
  [(hero, { x, y }) => Object.assign(hero, { x, y }), 'share a square'],
  [(_, lich) => Object.assign(lich, { movement: 1e9 }), 'movement must be a whole number from'],
])('a state that play never reaches is refused (%#)', async (spoil, reason) => {
  const { scenario, commands, state } = JSON.parse(SAVE);
  spoil(...state.actors);
  expect((await refusalOf(writeSave(seal(scenario, commands, state)))).message).toContain(reason);
});

const DIRECTIONS = ['east', 'west', 'north', 'southeast', 'self'];

/** Opens a text and plays on. A refusal is the only way in which either may fail. */
async function survives(text) {
  const dice = seededDice(text.length);
  const refused = (error) => {
    if (!(error instanceof Refusal)) throw error;
  };
  const fight = await openFightText(text).catch(refused);
  for (let left = 12; left > 0 && fight && !fight.encounter.outcome; left--) {
    const { hero, monsters, menus } = fight.encounter.view();
    const menu = menus.length > 0 && dice.chance(2, 3) ? dice.pick(menus) : undefined;
    const command = {
      type: menu?.type ?? dice.pick(['move', 'wait']),
      name: menu && dice.pick(menu.choices).name,
      direction: dice.pick(DIRECTIONS),
    };
    let told = [];
    try {
      fight.encounter.area(command);
      told = fight.act(command).map(describeEvent);
    } catch (error) {
      refused(error);
    }
    const figures = [hero, ...monsters].flatMap(({ hp, maxHp, x, y, fields }) => [
      hp,
      maxHp,
      x,
      y,
      ...Object.values(fields),
    ]);
    expect(`${figures} ${told.filter(Boolean)}`).not.toMatch(/NaN|undefined|\[object/);
  }
  return fight && writeSave(fight.encounter.snapshot());
}

const SCRAPS = [
  ...'\n\t :-#@[]{}"\'|&*!,.0\u0000é',
  '999999999',
  '-1',
  '1e400',
  '.nan',
  'null',
  '__proto__',
  '<<',
  '*a',
  '&a ',
];
const edits = fc.array(fc.tuple(fc.nat(), fc.nat(12), fc.constantFrom('', ...SCRAPS)), {
  minLength: 1,
  maxLength: 3,
});
const edited = (text, list) =>
  list.reduce(
    (was, [at, cut, scrap]) => was.slice(0, at % was.length) + scrap + was.slice((at % was.length) + cut),
    text,
  );

const VALUES = [
  undefined,
  null,
  true,
  0,
  -1,
  0.5,
  1,
  3,
  30,
  200,
  9_999,
  999_999,
  -999_999,
  2 ** 40,
  '',
  'x',
  'constructor',
  [],
  {},
  [[]],
  [null],
  [{}],
  { $set: [1] },
  { $record: ['armor', 'robe', 0] },
];
const swaps = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...VALUES)), { minLength: 1, maxLength: 2 });

function swapped(data, list) {
  const copy = structuredClone(data);
  const placesIn = (holder) =>
    Object.entries(holder).flatMap(([key, part]) => [
      [holder, key],
      ...(part && typeof part === 'object' ? placesIn(part) : []),
    ]);
  for (const [at, value] of list) {
    const places = placesIn(copy);
    const [holder, key] = places[at % places.length];
    holder[key] = structuredClone(value);
  }
  return JSON.parse(JSON.stringify(copy));
}

describe('nothing but a refusal comes of', () => {
  const { scenario, commands, state } = JSON.parse(SAVE);
  const always = (changes, text, usual) =>
    fc.assert(
      fc.asyncProperty(fc.noBias(changes), async (list) => void (await survives(text(list)))),
      runs(usual),
    );

  test("edits to a scenario's text", () => always(edits, (list) => edited(SCENARIO, list), 60));
  test("other values in a scenario's fields", () =>
    always(swaps, (list) => JSON.stringify(swapped(scenario, list)), 60));
  test("edits to a save's text", () => always(edits, (list) => edited(SAVE, list), 60));
  test("other values in a save's state, under a checksum that fits", () =>
    always(swaps, (list) => writeSave(seal(scenario, commands, swapped(state, list))), 80));
});

describe.each(['nethack', 'fiqhack', 'dnethack', 'tome'])('a save of the %s scenario', (game) => {
  const text = readFileSync(`${root}examples/scenarios/${game}.yaml`, 'utf8');

  test('goes on from its state when its commands lead elsewhere', async () => {
    let save = await survives(text);
    for (let left = Number(process.env.FUZZ_RUNS ?? 0) / 20 + 2; left > 0; left--) {
      const { scenario, state } = JSON.parse(save);
      const stray = writeSave(seal(scenario, [], state));
      expect((await openFightText(stray)).encounter.snapshot().state).toEqual(state);
      save = await survives(state.outcome ? `${text}#${' '.repeat(left)}` : stray);
    }
  });

  test('survives other values in its state', async () => {
    const { scenario, state } = JSON.parse(await survives(text));
    const spoilt = async (list) => void (await survives(writeSave(seal(scenario, [], swapped(state, list)))));
    await fc.assert(fc.asyncProperty(fc.noBias(swaps), spoilt), runs(10));
  });
});

import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readRaceFile } from '../../src/games/tome/race-file/file.ts';
import { ask } from '../../src/index.ts';
import { textOfBytes } from '../../src/readers/bytes.ts';
import { answerOrError } from '../support/cases.ts';
import { seeded } from '../support/odds.ts';

const text = readFileSync(new URL('../../examples/r_info.txt', import.meta.url), 'utf8');
const clean = readRaceFile(text);

test('a record gives every field of its race', () => {
  expect(clean.warnings).toEqual([]);
  expect(clean.races.map(({ index }) => index)).toEqual([0, 1, 4, 7]);
  expect(clean.races[1]).toEqual({
    index: 1,
    name: 'Cellar lichen',
    symbol: 'm',
    color: 'green',
    level: 8,
    rarity: 1,
    exp: 15,
    speed: 0,
    hitDice: { count: 6, sides: 8 },
    ac: 12,
    blows: [
      { method: 'spore', effect: 'poison', dice: { count: 2, sides: 4 } },
      { method: 'spore', effect: 'confuse', dice: { count: 0, sides: 0 } },
    ],
    bodyParts: { weapon: 0, torso: 0, arms: 0, fingers: 0, head: 0, legs: 0 },
    notices: 2,
    spellPercent: 16,
    spells: ['breathe poison', 'acid ball'],
    flags: ['immune to poison', 'leaves corpse', 'never moves', 'no fear', 'stupid'],
  });
  expect(clean.races[0]).toMatchObject({ speed: -110, hitDice: { count: 0, sides: 0 } });
});

test.each(
  Object.entries({
    CRLF: text.replaceAll('\n', '\r\n'),
    CR: text.replaceAll('\n', '\r'),
    'a byte-order mark': `\ufeff${text}`,
    'Latin-1': textOfBytes(Buffer.from(text, 'latin1')),
    'tabs and indents': text.replaceAll(' | ', '\t|\t').replaceAll('\n', '\n  '),
    'text after the last number': text.replace('W:8:1:40:15', 'W:8:1:40:15:0'),
    "2.4's layout": `${text.replace(/^V:.*/m, '').replace(/^([FS]):(.*)/gm, (_, letter, tokens) =>
      tokens
        .match(/\w+/g)
        .map((token) => `${letter}:${token}`)
        .join('\n'),
    )}A:84:50\n`,
  }),
)('%s changes nothing', (_, variant) => {
  expect(readRaceFile(variant)).toEqual(clean);
});

test.each([
  ['N:1:A\nX:1', /line 2 .*'X:'/],
  ['G:m:g', /line 1 .*before the first race/],
  ['N:2:A\n\nN:1:B', /line 3 .*may not go down/],
  ['N:1:', /line 1 .*index and name/],
  ['N:1:A\nG:m:Q', /line 2 .*colour letter 'Q'/],
  ['N:1:A\nI:110:3d4:20', /line 2 .*needs 5 fields/],
  ['N:1:A\nI:110:999d999:20:1:1', /line 2 .*over the limit/],
  ['N:1:A\nW:256:1:1:1', /line 2 .*level must be/],
  ['N:1:A\nE:2:1:1:0:0:0', /line 2 .*more weapons/],
  ['N:1:A\nB:BITE:HURTS:1d4', /line 2 .*did you mean 'HURT'/],
  ['N:1:A\nI:110:lots:20:1:1', /line 2 .*like 3d8/],
  [`N:1:A${'\nB:BITE:HURT:1d4'.repeat(5)}`, /line 6 .*fifth/],
  ['N:1:A\nS:1_IN_0', /line 2 .*1_IN_n/],
  ['<:more.txt', /line 1 .*another file/],
  ['# nothing\n', /no races/],
])('%j is refused with its line and cause', (faulty, message) => {
  expect(() => readRaceFile(faulty)).toThrow(message);
});

test("spaces after a name, which the game keeps, do not reach an answer's labels", async () => {
  const query = { ask: 'rank', mode: 'possessor' };
  expect(await ask({ ...query, races: text.replaceAll('\n', ' \n') })).toEqual(
    await ask({ ...query, races: text }),
  );
});

test('a file over 5 MB is refused', () => {
  expect(() => readRaceFile('#'.repeat(6_000_000))).toThrow(/5 MB/);
});

test('an unknown flag is a warning in the answer, given once', async () => {
  const answer = await ask({ ask: 'races', races: 'N:1:__proto__\nF:GLOWS | SMART\nF:GLOWS\nS:RAISE_DEAD' });
  expect(answer.races).toMatchObject([{ name: '__proto__', flags: ['smart'], spells: ['raise the dead'] }]);
  expect(answer.notModelled).toEqual(["line 2 of the race file: the unknown flag 'GLOWS' is ignored"]);
});

test("a file's races work in every question, and do not outlast it", async () => {
  const drake = { races: text, monster: { name: 'kiln drake' }, hero: { level: 30, ac: 0 } };
  expect((await ask({ ask: 'melee', ...drake })).meanDamage).toBeCloseTo(0.95 * 20.5, 9);
  expect((await ask({ ask: 'powers', ...drake, mode: 'minor' })).powers['breathe fire']).toMatchObject({
    radius: 3,
  });
  expect(await ask({ ask: 'body', ...drake, mode: 'possessor' })).toMatchObject({ ac: 45, speed: 10 });
  expect((await ask({ ask: 'rank', races: text, mode: 'symbiote' })).ranked).toMatchObject([{ index: 1 }]);
  await expect(ask({ ask: 'melee', ...drake, races: undefined })).rejects.toThrow(/no monster 'kiln drake'/);
});

test('a damaged file gets an answer or a refusal', async () => {
  const junk = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 3 }),
    fc.constantFrom(':', '\n', '-', 'd', '0', '255', '9'.repeat(30), '|', 'N:9:'),
  );
  const edits = fc.array(fc.tuple(fc.nat(text.length), fc.nat(3), junk), { minLength: 1, maxLength: 3 });
  const holds = async (changes) => {
    const races = changes.reduce(
      (now, [at, cut, added]) => now.slice(0, at) + added + now.slice(at + cut),
      text,
    );
    const answer = await answerOrError({ ask: 'rank', mode: 'possessor', all: true, races });
    if (answer.error) expect(answer.error.message).toMatch(/race file/);
    for (const { damage, power, hp, ac, speed } of answer.ranked ?? [])
      expect(Number.isFinite(damage + power + hp + ac + speed)).toBe(true);
    if (answer.error) return;
    const sides = { hero: { body: { index: 4 } }, monster: { index: 1 }, plan: { attack: true } };
    const fight = await answerOrError({ ask: 'fight', rules: 'tome', races, ...sides, turns: 5, trials: 2 });
    expect(fight.error?.message ?? String(fight.meanDamage)).not.toMatch(/NaN|undefined/);
  };
  await fc.assert(fc.asyncProperty(edits, holds), seeded(250));
});

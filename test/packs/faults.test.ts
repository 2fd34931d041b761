import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { parse } from 'yaml';
import { readFightFile, readPack } from '../../src/cli/input/pack-file.ts';
import { loadRuleset, openEncounter } from '../../src/index.ts';
import { checkPack } from '../../src/questions/pack/check.ts';
import { spellwright, widest } from '../support/cli.ts';
import { EXAMPLE_FILE, example, messagesOf, packOf } from './packs.ts';

const FAULTY = `version: 1
name: Faulty
extends: 3.6
spels: []
spells:
  - name: force blot
    level: 2
  - name: sleep
    level: 9
    scool: attack
monsters:
  - name: lich
    flags: [undaed]
`;

test('every fault is listed with its line and what would be right', async () => {
  const { faults } = await checkPack(FAULTY);
  expect(
    faults.map(({ line, code, message }) => [line, code, message.split(/[;,] (?=or did|did|not)/).at(-1)]),
  ).toEqual([
    [4, 'unknown-key', "did you mean 'spells'?"],
    [6, 'missing', "or did you mean to change 'force bolt'?"],
    [9, 'out-of-range', 'not 9'],
    [10, 'unknown-key', "did you mean 'school'?"],
    [13, 'unknown-name', "did you mean 'undead'?"],
  ]);
  await expect(loadRuleset('3.6', FAULTY)).rejects.toThrow(/^the pack, line 4: spels .*and 4 more/);
});

test.each([
  ['nethack-3.2', { spells: [{ name: 'sleep', school: 'attack' }] }, 'does nothing in nethack-3.2'],
  ['nethack-3.2', { monsters: [] }, 'is not a table of nethack-3.2'],
  [
    'nethack',
    {
      spells: [
        { name: 'a', extends: 'b' },
        { name: 'b', extends: 'a' },
      ],
    },
    "'a' extends 'b' extends 'a'",
  ],
  ['nethack', { spells: [{ name: 'a', extends: 'a' }] }, 'circle'],
  ['nethack', { spells: [{ name: 'sleep' }, { name: 'Sleep' }] }, "repeats 'sleep'"],
  ['nethack', { spells: [{ name: 'dig', remove: true }] }, "the role 'caveman' has it in specialSpell"],
  ['nethack', { spells: { sleep: { level: 2 } } }, 'must be a list'],
  ['nethack', { spells: [{ name: '\u001b[31m', extends: 'sleep' }] }, 'control character'],
  ['nethack', { armor: [{ name: '+2 hat', extends: 'fedora' }] }, 'must not begin with'],
  ['nethack', { monsterSpells: [{ name: 'stun', remove: true }] }, 'no spell in slot 3 of the mage list'],
  [
    'nethack',
    {
      monsterSpells: [
        { name: 'psi bolt', slots: [0, 3] },
        { name: 'stun', slots: [3] },
      ],
    },
    "so has 'psi bolt'",
  ],
  ['nethack', JSON.parse('{"__proto__": {}}'), 'is not a known key'],
  ['fiqhack', { rosters: [{ name: 'lych', always: [] }] }, "did you mean 'lich'"],
  ['dnethack', { ownLists: [{ name: 'kobold shaman', kind: 'mage' }] }, 'needs spells or general'],
  ['dnethack', { mageLists: [{ name: 'wizard', lastDigits: [0, 1, 2, 3] }] }, 'no list for 4'],
  ['dnethack', { clericBlocks: [{ name: 'block 1', rotationDivisor: 997 }] }, 'past the limit'],
  ['tome', { monsters: [{ name: 'Scrawny cat', hitDice: '1000d1000' }] }, '100,000'],
  ['tome', { monsters: [{ name: 'x', extends: 'Scrawny cat', index: 5 }] }, 'index 5'],
  ['tome', { powers: [{ name: 'multiply', radius: 2 }] }, 'goes only with the shape ball'],
  ['nethak', {}, 'choose from nethack-3.2'],
  ['other.yaml', {}, 'only the command line'],
  ['nethack', { version: 2, novelty: 1 }, 'format version 2'],
])('in %s, %j is refused', async (base, tables, words) => {
  expect(await messagesOf(packOf(base, tables))).toEqual([expect.stringContaining(words)]);
});

const json = JSON.stringify(parse(example), undefined, '\t');

test.each([
  ['CRLF and a byte-order mark', `\ufeff${example.replaceAll('\n', '\r\n')}`],
  ['JSON with tabs', json],
  ['quoted numbers', example.replace(/\b\d+\b(?![.-])(?<![.-]\d)/g, '"$&"')],
  ['keys in capitals', example.replace(/\w+(?=: )/g, (key) => key.toUpperCase())],
  [
    'known names in capitals',
    example.replace(/cone of cold|healer|helmet|wood|skilled|mage\b|nethack/g, (name) => name.toUpperCase()),
  ],
  [
    'keys as words',
    example
      .replace('specialSpell', 'special spell')
      .replace('readTurns', 'read_turns')
      .replace('armor:', 'armour:'),
  ],
])('%s give the same tables', async (_, text) => {
  expect((await loadRuleset('3.6', text)).tables).toEqual((await loadRuleset('3.6', example)).tables);
});

test('what would never end is refused', async () => {
  const aliases = [...'abcdefghijkl'].map(
    (key, at, keys) => `${key}: &${key} [${Array(9).fill(at ? `*${keys[at - 1]}` : 0)}]`,
  );
  const circle = packOf('nethack');
  circle.extends = circle;
  const shared = Array.from({ length: 30 }).reduce((part) => [part, part], 0);
  const chain = Array.from({ length: 40 }, (_, at) => ({
    name: `s${at}`,
    extends: at < 39 ? `s${at + 1}` : 'sleep',
  }));
  const packs = [
    [aliases.join('\n'), /alias/],
    ['&a {version: 1, name: a, extends: *a}', /nested/],
    [`${example}#${' '.repeat(5 * 2 ** 20)}`, /5 MB/],
    [example.replace('    level: 2', '\tlevel: 2'), /tab/],
    [circle, /itself/],
    [packOf('nethack', { shared }), /100,000 values/],
    [packOf('nethack', { spells: chain }), /32 records/],
    [packOf('nethack', { spells: Array(1_001).fill({}) }), /1,000 entries/],
  ];
  for (const [pack, words] of packs) expect((await messagesOf(pack))[0]).toMatch(words);
  const many = await checkPack(packOf('nethack', { spells: Array(1_000).fill({}) }));
  expect([many.faults.length, many.hasMore]).toEqual([200, true]);
});

const home = mkdtempSync(join(tmpdir(), 'spellwright-packs-'));
afterAll(() => rmSync(home, { recursive: true }));

function saved(name, text) {
  writeFileSync(join(home, name), text);
  return join(home, name);
}

test("a pack or a scenario may name a pack's file", async () => {
  saved('hedge.yaml', example);
  const above = saved(
    'above.json',
    JSON.stringify(packOf('hedge.yaml', { spells: [{ name: 'frost dart', level: 3 }] })),
  );
  const { tables } = await loadRuleset('3.6', await readPack(above));
  expect(tables.spells.at(-1)).toMatchObject({ name: 'frost dart', level: 3, effect: 'cone of cold' });
  const fight = await readFightFile(saved('fight.yaml', 'pack: "above.json" # ours\nseed: 2\n'));
  expect(fight.split('\n')[1]).toBe('seed: 2');
  expect(parse(fight).pack.extends.name).toBe('Hedge magic');

  saved('faulty.yaml', FAULTY);
  await expect(readPack(saved('on-faulty.json', JSON.stringify(packOf('faulty.yaml'))))).rejects.toThrow(
    "faulty.yaml', line 4",
  );
  saved('a.json', JSON.stringify(packOf('b.json')));
  await expect(readPack(saved('b.json', JSON.stringify(packOf('./a.json'))))).rejects.toThrow('circle');
});

test('check exits with 2 for faults, and names their lines', () => {
  const { status, stdout } = spellwright(['check', '-'], { input: FAULTY });
  expect([status, stdout.match(/^input:\d+/gm)]).toEqual([
    2,
    [4, 6, 9, 10, 13].map((line) => `input:${line}`),
  ]);
  expect(widest(stdout)).toBeLessThanOrEqual(80);
  expect(JSON.parse(spellwright(['check', EXAMPLE_FILE, '--json']).stdout)).toMatchObject({
    kind: 'pack',
    faults: [],
  });
});

test("check lists a scenario's faults at the places where the file has them", () => {
  const input =
    'sed: 4\nhero: {role: monk, level: 5, hp: 30}\nmonsters:\n- name: lych\n- name: newt\n- name: jakal\n';
  const { faults } = JSON.parse(spellwright(['check', '-', '--json'], { input }).stdout);
  expect(faults.map(({ line, path }) => `${line} ${path}`)).toEqual([
    '1 sed',
    '4 monsters[0].name',
    '6 monsters[2].name',
  ]);
});

test('check tells a whole save from a damaged one', async () => {
  const encounter = await openEncounter({
    hero: { role: 'monk', level: 5, hp: 30 },
    monsters: [{ name: 'newt' }],
  });
  const save = JSON.stringify(encounter.snapshot());
  expect(spellwright(['check', '-'], { input: save }).stdout).toContain('a save with no faults');
  expect(spellwright(['check', '-'], { input: save.replace('30', '31') }).stdout).toContain('checksum');
});

import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { textOfBytes } from '../../src/readers/bytes.ts';
import { answerOrError, missesIn } from '../support/cases.ts';
import { seeded } from '../support/odds.ts';
import { DUMPS, sheet } from './fixtures.ts';

const fixture = (name) => readFileSync(new URL(`../fixtures/sheets/${name}`, import.meta.url));
const CASES = String(fixture('pastes.jsonl'))
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const STATUS =
  'Iva the Conjurer St:11 Dx:14 Co:12 In:18 Wi:11 Ch:9 Neutral\nDlvl:4 $:0 HP:30(33) Pw:41(52) AC:8 Xp:5';
const heroOf = async (text) => (await sheet(text)).hero;

const SAVES = [
  (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`),
  (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  (text) => Buffer.from(text.trimEnd().replace(/ {4}/g, '\t').replace(/ +$/gm, '')),
];

test.each(CASES)('$id holds, however it is saved', async ({ query, expect: wanted }) => {
  const answer = await answerOrError(query);
  expect(missesIn(answer, wanted)).toEqual([]);
  for (const save of SAVES) {
    const again = await answerOrError({ ...query, text: await textOfBytes(save(query.text), 'the file') });
    expect(again).toEqual(answer);
  }
});

test.each(['borders-cp437.txt', 'dashes-windows-1252.txt'])('%s reads in any encoding', async (name) => {
  const bytes = fixture(name);
  const wrongly = ['utf-8', 'windows-1250', 'windows-1251', 'ibm866', 'macintosh'].map((label) =>
    new TextDecoder(label).decode(bytes),
  );
  for (const text of [await textOfBytes(bytes, name), bytes.toString('latin1'), ...wrongly])
    expect((await heroOf(text)).wearing).toEqual(['+0 chain mail', '+0 helmet']);
});

test.each([
  '* **b** - a +0 robe *(being worn)*\n* **c** - a +1 helmet *(being worn)*',
  '1. b \\- a \\+0 robe \\(being worn\\)\\\n2. c \\- a \\+1 helmet \\(being worn\\)',
  '| slot | item |\n|---|---|\n| b | a +0 robe (being worn) |\n| c | a +1 helmet (being worn) |',
  '- a +0 robe (being worn)\n- +1 helmet (being worn)',
  '&gt; b &ndash; a +0 robe&nbsp;(being worn)\n&gt; c - a &#43;1 helmet (being worn)',
  'Armor b - a +0 robe (being worn) c - a +1 helmet (being worn) (end)',
  'b - a +0 robe (being worn) <- from bones (thanks!).\nc - a +1 helmet (being worn). Never cursed.',
  'b - a +0 robe (being worn) {buy 50-67 sell 25}\nc - a +1 helmet (being worn) (unpaid, 13 zorkmids)',
  'b - a +0 robe (being wo\nrn)\nc - a +1\nhelmet (being\nworn)',
  '│..@..││b) +0 robe   │\n│.....││  (being worn)│\n│.....││c) +1 helmet (bein│',
  'lqqqqqqqqk\nxb) a +0 robe (being worn) x\nx ... xxc) a +1 helmet (being worn)x',
  'b - a +0 robe (being worn)      c - a +1 helmet (being worn)',
  'Pick up what?\nArmor\nb - a +0 plate mail\n(end)\nb: a +0 robe (being worn)\nc: a +1 helmet (being worn)',
])('the gear of %j is read', async (rows) => {
  const { hero, unread } = await sheet(`${rows}\n${STATUS}`);
  expect([hero.wearing, hero.carrying, unread]).toEqual([['+0 robe', '+1 helmet'], [], []]);
});

test.each([
  ['T:90 Hungry Burdened Conf Slime', ['hungry', 'burdened', 'confused', 'sliming']],
  [
    'T:90 Ovtx Sto Str Poi Bl St Cf Hl Lv',
    [
      'overtaxed',
      'stoning',
      'strangled',
      'sick',
      'blinded',
      'stunned',
      'confused',
      'hallucinating',
      'levitating',
    ],
  ],
  ['Xp:5n120 T:90 Conf', ['confused']],
  ['\nStressed Stun', ['stressed', 'stunned']],
  ['\nWeak monsters keep killing me', undefined],
])('a status that ends %j has its conditions', async (end, conditions) => {
  expect((await heroOf(`${STATUS} ${end}`)).conditions).toEqual(conditions);
});

test('a dead hero starts whole, and says so', async () => {
  const { hero, assumed } = await sheet(`${STATUS.replace('HP:30', 'HP:0')} Stone`);
  expect([hero.hp, hero.currentHp, hero.conditions]).toEqual([33, undefined, undefined]);
  expect(assumed.join()).toContain('dead');
});

test.each(['Astral Plane', 'End Game', 'Plane of Fire', 'Earth', 'Water'])(
  '%s has a depth',
  async (place) => {
    expect((await heroOf(`${STATUS}\n${STATUS.replace('Dlvl:4', place)}`)).depth).toBe(55);
  },
);

test.each([
  ['asciinema', '{"version": 2, "width": 80}\n[0.1, "o", "hi"]', 'terminal recording'],
  ['escapes', `\u001b[2;1Hx\u001b[23;1H${STATUS.replace('\n', '\u001b[24;1H')}`, 'terminal recording'],
  ['a variant', `Hello Iva, welcome to EvilHack!\n${STATUS}`, 'EvilHack'],
  ['no hero', 'Shopping: eggs, milk', 'holds no hero'],
  ['two names', `${STATUS}\n${STATUS.replace('Iva', 'Bo')}`, 'more than one game'],
  ['two roles', `${STATUS}\n${STATUS.replace('Conjurer', 'Ronin')}`, 'more than one game'],
  ['time that runs back', `${STATUS} T:9000\n${STATUS} T:100`, 'more than one game'],
])('%s is refused', async (_, text, words) => {
  await expect(sheet(text)).rejects.toThrow(words);
});

describe('an end-of-game post', () => {
  const PARTS = [
    `Ann the Adept      St:18/** Dx:12 Co:15 In:10 Wi:18 Ch:11 Neutral
Dlvl:9 $:0 HP:50(61) Pw:40(48) AC:1 Xp:9/3100 T:7000 Burdened Conf`,
    `Weapons
a - a blessed rustproof +1 mace (weapon in hand)
Armor
b - an uncursed very rusty +3 ring mail named old faithful (being worn)
c - a blessed greased fireproof +4 pair of leather gloves (being worn)
d - an uncursed +2 elven mithril-coat
Potions
e - 2 blessed potions of full healing
Wands
f - an uncursed wand of magic missile (0:4)
Tools
g - the blessed Platinum Yendorian Express Card
(end)`,
    `Name Level Category Fail Retention
a - cure blindness 2 healing 40% 91%-100%
b - detect monsters 1 divination 45% (gone)`,
    `Spellcasting Skills
healing spells [Basic]
divination spells [Skilled]
(end)`,
    `Final Attributes:
You were piously aligned.
You were poison resistant.
You had teleport control.
You were very lucky (7).
You survived.`,
  ];
  const LACKS = [
    /status lines/,
    /no inventory/,
    undefined,
    /skills that the text does not show/,
    /does not list them/,
  ];
  const MARGINS = [
    '',
    '    ',
    '\t',
    '> ',
    '>> ',
    '| ',
    '<ann> ',
    '[12:04] <@ann> ',
    '2026-01-02 12:04:59 ann: ',
    'ann: ',
    '[9:04 PM] Ann B: ',
    '* ',
    ': ',
  ];
  const wrapped = (text, width) =>
    text.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, 'g'), '$1\n');

  test('keeps counts, charges and blessing', async () => {
    expect(await heroOf(PARTS.join('\n'))).toMatchObject({
      currentHp: 50,
      conditions: ['burdened', 'confused'],
      wearing: ['+3 ring mail', 'blessed +4 leather gloves'],
      carrying: [
        '+2 elven mithril-coat',
        '2 blessed potions of full healing',
        'wand of magic missile (0:4)',
        'blessed platinum yendorian express card',
      ],
      spells: ['cure blindness'],
    });
  });

  test('wrapped, indented, quoted, reordered and cut, is the same hero or says what is missing', async () => {
    const whole = await sheet(PARTS.join('\n'), 'nethack-3.6');
    const shapes = [
      fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 4 }),
      fc.integer({ min: 20, max: 80 }),
      fc.constantFrom(...MARGINS),
    ] as const;
    const holds = fc.asyncProperty(...shapes, async (order, width, margin) => {
      const text = wrapped(order.map((at) => PARTS[at]).join('\n\n'), width).replace(/^/gm, margin);
      const answer = await answerOrError({ ask: 'sheet', rules: 'nethack-3.6', text });
      const cut = PARTS.findIndex((_, at) => !order.includes(at));
      if (cut < 0) expect(answer).toEqual(whole);
      else if (LACKS[cut])
        expect(answer.error?.message ?? [...answer.warnings, ...answer.assumed].join()).toMatch(LACKS[cut]);
      else
        expect([answer.hero, answer.summary.includes('spell')]).toEqual([
          { ...whole.hero, spells: undefined },
          false,
        ]);
    });
    await fc.assert(holds, seeded(Number(process.env.FUZZ_RUNS ?? 300)));
  });

  test.each(['wizard', 'nao', 'fiqhack', 'dnethack'])(
    'like the dump %s, may be wrapped and quoted',
    async (name) => {
      const hero = await heroOf(DUMPS[name]);
      for (const [at, margin] of MARGINS.entries())
        expect(await heroOf(wrapped(DUMPS[name], 36 + 4 * at).replace(/^/gm, margin))).toEqual(hero);
    },
  );
});

import { describe, expect, test } from 'vitest';
import { parseItem, writeItem } from '../../src/base/item.ts';
import { ask } from '../../src/index.ts';
import { DUMPS, sheet } from './fixtures.ts';

const status = (end) =>
  `Iva the Enchanter St:11 Dx:14 Co:12 In:18 Wi:11 Ch:9 Neutral\nDlvl:4 $:0 HP:30(33) Pw:41(52) ${end}`;
const PACK = 'Armor\nb - a rusty +0 ring mail (being worn)\nWands\nc - a wand of sleep (1:4)\n(end)';

test.each([
  ['2 blessed potions of full healing', 'potion of full healing'],
  ['3 lizard corpses', 'lizard corpse'],
  ['2 +1 knives', 'knife'],
  ['20 ya', 'ya'],
  ['2 scrolls labeled ELBIB YLOH', 'scroll labeled ELBIB YLOH'],
  ['cursed wand of sleep (1:0)', 'wand of sleep'],
])('%s is written as it was read, and survives a change of gear', async (text, name) => {
  expect([parseItem(text).name, writeItem(parseItem(text))]).toEqual([name, text]);
  const { hero } = await ask({
    ask: 'dress',
    hero: { role: 'wizard', level: 1, int: 18, carrying: [text] },
    wear: ['robe'],
  });
  expect(hero.carrying).toEqual([text]);
});

test('the answer says what it read, and what it could not', async () => {
  const odd = [
    'd - a +0 zorkish poncho (being worn)',
    'a - sleep 1 enchantment ??%',
    'blessed +2 speed boots',
  ];
  const { summary, unread } = await sheet(`${PACK}\n${odd.join('\n')}\n${status('AC:8 Xp:5 Conf')}`);
  expect(summary).toBe('Read a level 5 wizard: 30 of 33 hit points, AC 8, confused and 3 items (2 in use).');
  expect(unread).toEqual(odd);
});

test.each([
  [8, []],
  [3, []],
  [-8, [expect.stringContaining('something worn may be missing')]],
  [10, [expect.stringContaining('gives 8')]],
])('AC %i is checked against rusty ring mail', async (ac, warnings) => {
  expect((await sheet(`${PACK}\n${status(`AC:${ac} Xp:5`)}`)).warnings).toEqual(warnings);
});

test('a Fail% that differs is a warning', async () => {
  expect(await sheet(DUMPS.wizard)).toMatchObject({ warnings: [], unread: [] });
  expect((await sheet(DUMPS.wizard.replace('87%', '12%'))).warnings).toEqual([
    expect.stringContaining('magic mapping (12% there, 87% here)'),
  ]);
});

describe('a hero known before', () => {
  const update = async (...texts) => {
    let { hero, rules } = await sheet(DUMPS.wizard);
    for (const text of texts) ({ hero } = await ask({ ask: 'sheet', rules, hero, text }));
    return hero;
  };

  test('takes the figures of a status line, and keeps the rest', async () => {
    const before = await update();
    const after = await update(status('AC:2 Xp:15 Conf'));
    expect(after).toMatchObject({ level: 15, hp: 33, currentHp: 30, ac: 2, conditions: ['confused'] });
    for (const key of ['wearing', 'wielding', 'carrying', 'skills', 'spells', 'luck', 'speed'])
      expect(after[key]).toEqual(before[key]);
    expect(after.properties).toEqual([...before.properties, 'warning']);
    expect((await update(status('AC:2 Xp:15 Conf'), status('AC:2 Xp:15'))).conditions).toBeUndefined();
  });

  test('takes a whole inventory, with the armour class that follows', async () => {
    const hero = await update(PACK);
    expect(hero).toMatchObject({ wearing: ['+0 ring mail'], carrying: ['wand of sleep (1:4)'], ac: 7 });
    expect(hero.wielding).toBeUndefined();
  });

  test('keeps what one page of the inventory cannot show', async () => {
    const first = await update(PACK.replace('(end)', '(1 of 2)'));
    expect(first.wearing).toEqual(['ring of slow digestion', '+0 ring mail']);
    expect(first.carrying).toContain('3 food rations');
    expect((await update('Tools\nr - a towel\n(2 of 2)')).wearing).toEqual((await update()).wearing);
  });

  test('takes a spell menu and a skill screen', async () => {
    const hero = await update(
      'Name Level Category Fail Retention\na - dig 5 matter 100% 91%-100%\n(end)',
      'matter spells [Basic]',
    );
    expect(hero).toMatchObject({ spells: ['dig'], skills: { attack: 'skilled', matter: 'basic' } });
  });

  test.each([
    status('AC:2 Xp:5').replace('Enchanter', 'Ronin'),
    DUMPS.fiqhack,
    DUMPS.tome,
    DUMPS.wizard.replace('5.0.0', '3.6.7'),
    'hello',
  ])('is never blended with another: %#', async (text) => {
    await expect(update(text)).rejects.toMatchObject({ name: 'Refusal' });
  });
});

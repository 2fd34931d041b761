import { expect, test } from 'vitest';
import { changed } from '../../src/base/ruleset.ts';
import { redressed } from '../../src/games/hack/items/dressing.ts';
import { gearOf, protectionOf } from '../../src/games/hack/items/gear.ts';
import { hasPower, isProofAgainst, itemOf, newItem } from '../../src/games/hack/items/item.ts';
import { isTwoHanded } from '../../src/games/hack/items/undressing.ts';
import { askUnchecked, loadRuleset } from '../../src/index.ts';
import { packOf } from './packs.ts';

const COPIES = {
  armor: [
    { name: 'shroud', extends: 'robe' },
    { name: 'circlet', extends: 'helm of brilliance' },
    { name: 'fool hat', extends: 'dunce cap' },
    { name: 'band', extends: 'ring of protection' },
  ],
  artifacts: [
    { name: 'hexbane', extends: 'magicbane' },
    { name: 'blade of grass', base: 'two-handed sword' },
  ],
  items: [
    { name: 'crook', extends: 'quarterstaff' },
    { name: 'icicle', extends: 'wand of cold' },
  ],
};
const WIZARD = { role: 'wizard', level: 9, int: 12, wis: 12 };

async function failPercent(rules, gear, tables = COPIES) {
  const hero = { ...WIZARD, ...gear };
  const answer = await askUnchecked({
    ask: 'cast',
    rules,
    pack: packOf(rules, tables),
    hero,
    spell: rules === 'fiqhack-dev' ? 'fireball' : 'drain life',
  });
  return answer.failPercent;
}

test.each(['nethack-5.0', 'fiqhack-4.3.0', 'fiqhack-dev'])(
  'in %s a copy casts as its model does',
  async (rules) => {
    const fails = (gear) => failPercent(rules, { level: rules === 'fiqhack-dev' ? 3 : 9, ...gear });
    const plain = await fails({});
    const [robed, armed] = [await fails({ wearing: ['robe'] }), await fails({ wielding: 'staff' })];
    expect(Math.max(robed, armed)).toBeLessThan(plain);
    expect(await fails({ wearing: ['shroud'] })).toBe(robed);
    expect(await fails({ wielding: 'crook' })).toBe(armed);
    expect(await fails({ wearing: ['circlet'] })).toBe(plain);
    expect(await fails({ wearing: ['helmet'] })).toBeGreaterThan(plain);
  },
);

test('a copy changes attributes and armour class, and keeps the other powers of its model', async () => {
  const rules = await loadRuleset('nethack-3.6', packOf('nethack-3.6', COPIES));
  expect(redressed(rules, WIZARD, { wear: ['+3 circlet'] })).toMatchObject({ int: 15, wis: 15 });
  expect(redressed(rules, WIZARD, { wear: ['fool hat'] })).toMatchObject({ int: 6, wis: 6 });
  expect(protectionOf(gearOf(rules, { wearing: ['+2 band'] }).worn[0])).toBe(2);
  expect(hasPower(itemOf(rules, 'hexbane', ''), 'wards off curses')).toBe(true);
  expect(itemOf(rules, 'icicle', '')).toMatchObject({ class: 'wand', type: { ray: 'cold', dice: 6 } });
  const blade = itemOf(rules, 'blade of grass', '');
  expect([isTwoHanded(blade), hasPower(blade, 'intelligent')]).toEqual([true, false]);
});

test('a robe that a pack makes from another cloak still helps, unless the pack says not', async () => {
  const robe = { name: 'robe', extends: 'leather cloak' };
  const gear = { wearing: ['robe'] };
  const usual = await failPercent('nethack-3.6', gear);
  expect(await failPercent('nethack-3.6', gear, { armor: [robe] })).toBe(usual);
  expect(await failPercent('nethack-3.6', gear, { armor: [{ ...robe, powers: [] }] })).toBeGreaterThan(usual);
});

test.each([
  ['3 blessed potions of oil', 'potion', 'potion of oil'],
  ['diluted potion of speed', 'potion', 'potion of speed'],
  ['+2 long sword named Bob', 'weapon', 'long sword'],
  ['Excalibur', 'weapon', 'long sword'],
  ['2 lizard corpses', 'food', 'lizard corpse'],
  ['ring mail', 'armor', undefined],
  ['ruby potion', 'potion', undefined],
  ['scroll labeled KIRJE', 'scroll', undefined],
  ['teapot', 'other', undefined],
])('%s is of the class %s', async (text, kind, type) => {
  const rules = await loadRuleset('nethack-3.6');
  const item = itemOf(rules, text, '');
  expect([item.class, item.type?.name]).toEqual([kind, type]);
  expect(Object.keys(item)).toEqual(Object.keys(newItem(rules.tables.items[0])));
});

test("a spellbook knows its spell, and fireball's does not burn", async () => {
  const rules = await loadRuleset('nethack-3.6');
  const books = ['book of Fireball', 'spellbook of knock', 'Book of the Dead'].map((text) =>
    itemOf(rules, text, ''),
  );
  expect(books.map((book) => book.type.spell)).toEqual(['fireball', 'knock', undefined]);
  expect(books.map((book) => isProofAgainst(book, 'fire'))).toEqual([true, false, true]);
});

test("a version's changes remove, alter and place records, and leave the old table alone", () => {
  const old = [
    { name: 'a', x: 1 },
    { name: 'b', x: 2 },
    { name: 'a', x: 3, y: 4 },
  ];
  const changes = [
    { remove: 'b' },
    { after: null, name: 'c' },
    { after: 'a', name: 'd' },
    { change: 'a#2', x: 5, drop: ['y'] },
  ];
  expect(changed(old, changes)).toEqual([
    { name: 'c' },
    { name: 'a', x: 1 },
    { name: 'd' },
    { name: 'a', x: 5 },
  ]);
  expect(old[2]).toEqual({ name: 'a', x: 3, y: 4 });
  expect(() => changed(old, [{ change: 'z' }])).toThrow('no record z');
});

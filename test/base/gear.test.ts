import { expect, test } from 'vitest';
import { parseItem } from '../../src/base/item.ts';
import { ask } from '../../src/index.ts';

const dress = (hero, changes = {}, rules = 'nethack-3.6') => ask({ ask: 'dress', rules, hero, ...changes });

test('an inventory line reads as its item', () => {
  expect(parseItem('a cursed thoroughly rusty -1 pair of iron shoes (being worn)')).toEqual({
    name: 'iron shoes',
    enchantment: -1,
    blessing: 'cursed',
    burntOrRusty: 3,
  });
});

test('changing a helm of brilliance moves Int, Wis and armour class, and back again', async () => {
  const hero = {
    int: 18,
    wis: 12,
    ac: 5,
    wearing: ['+3 helm of brilliance'],
    carrying: ['+1 elven leather helm'],
  };
  const changed = (await dress(hero, { wear: ['elven leather helm'] })).hero;
  expect(changed).toEqual({ int: 15, wis: 9, ac: 7, wearing: hero.carrying, carrying: hero.wearing });
  expect((await dress(changed, { wear: ['helm of brilliance'] })).hero).toEqual(hero);
});

test('what the status line hides is owned up to', async () => {
  const { hero, assumed } = await dress(
    { int: 6, wis: 6, wearing: ['cursed dunce cap'] },
    { remove: ['helmet'] },
  );
  expect(hero.wearing).toEqual([]);
  expect(assumed.join()).toMatch(/curse on the dunce cap.*int is 6 without the dunce cap/);
});

test('worn, wielded and carried things each give their own properties', async () => {
  const properties = async (hero) => (await dress(hero)).properties;
  expect(await properties({ carrying: ['Magicbane', 'cloak of magic resistance'] })).toEqual([]);
  expect(await properties({ wielding: '+2 Magicbane' })).toEqual(['magic resistance']);
  expect(await properties({ carrying: ['The Orb of Fate'] })).toContain('half spell damage');
});

test.each([
  ['nethack-3.4', ['cloak of magic resistance'], 3],
  ['nethack-3.6', ['cloak of magic resistance'], 1],
  ['nethack-3.6', ['cloak of magic resistance', 'ring of protection'], 2],
  ['nethack-3.6', ['cloak of protection'], 3],
  ['nethack-5.0', ['cloak of magic resistance', 'amulet of guarding'], 3],
])('in %s, %j gives magic cancellation %i', async (rules, wearing, level) => {
  expect((await dress({ wearing }, {}, rules)).magicCancellation).toBe(level);
});

test('only what is in use can come off', async () => {
  await expect(dress({ wearing: ['robe'] }, { remove: ['rope'] })).rejects.toThrow("did you mean 'robe'?");
});

import { expect, test } from 'vitest';
import { fitsSize } from '../../src/games/dnethack/hero/materials.ts';
import { dnethack325 as ruleset } from '../../src/games/dnethack/index.ts';
import { gearOf, innateOf, itemOf, propertiesFrom } from '../../src/games/hack/index.ts';
import { ask } from '../../src/index.ts';

// Expected figures are worked out from find_ac, find_dr and material_def_bonus in do_wear.c.

const item = (text) => itemOf(ruleset, text, '');
const PLAIN = { role: 'tourist', level: 12, dex: 11, wis: 11 };
const wearing = (...items) => ({ wearing: items });

// biome-ignore format: a table
test.each([
  ['+1 small bone buckler', { name: 'small bone buckler', enchantment: 1, armor: { weight: 10, metallic: false } }],
  ['large +3 bronze pair of gloves', { name: 'large bronze gloves', enchantment: 3, armor: { weight: 106, metallic: true } }],
  ['tiny kite shield', { armor: { weight: 33 } }],
  ['silver dragon scale mail', { armor: { material: 'dragonhide' } }],
  ['silver saber', { type: { name: 'saber', material: 'silver' } }],
  ['Grayswandir', { type: { name: 'saber', material: 'silver' } }],
  ['large mace', { type: { weapon: { small: { rolls: [[1, 12]], plus: 1 }, large: { rolls: [[1, 12]] } } } }],
  ['tiny scalpel', { type: { weapon: { small: { rolls: [[1, 2]] } } } }],
  ['stiletto', { type: { name: 'stiletto' }, armor: undefined }],
  ['pair of stilettos', { armor: { slot: 'boots' } }],
  ['aegis', { armor: { weight: 15, material: 'leather' } }],
])('%s is read', (text, expected) => expect(item(text)).toMatchObject(expected));

// biome-ignore format: a table
test.each([
  [{}, 10, 0],
  [{ dex: 18 }, 7, 0],
  [{ dex: 3 }, 14, 0],
  [{ dex: 19, ...wearing('leather armor') }, 6, 1],
  [{ dex: 19, ...wearing('gray dragon scale mail') }, 5, 3],
  [{ dex: 19, ...wearing('+3 plate mail') }, 3, 5],
  [{ dex: 7, ...wearing('-3 plate mail') }, 7, 2],
  [wearing('very rusty plate mail'), 6, 2],
  [wearing('+3 crystal plate mail'), 1, 6],
  [wearing('mithril plate mail'), 3, 4],
  [wearing('dragonhide elven toga'), 7, 2],
  [wearing('dragonhide t-shirt'), 8, 0],
  [wearing('dragonhide hawaiian shorts'), 7, 0],
  [wearing('dragonhide t-shirt', 'dragonhide mummy wrapping'), 6, 2],
  [wearing('+2 cloak of protection'), 6, 3],
  [wearing('dragonhide cloak of protection'), 4, 5],
  [wearing('armor of erebor'), -1, 7],
  [wearing('+4 gauntlets'), 6, 2],
  [wearing('+3 ring of protection', '+3 utility belt'), 7, 0],
  [wearing('+2 kite shield'), 6, 0],
  [{ ...wearing('kite shield'), wielding: 'spear' }, 6, 0],
  [{ ...wearing('kite shield'), skills: { shield: 'basic' } }, 7, 0],
  [{ ...wearing('kite shield'), skills: { shield: 'skilled' } }, 5, 0],
  [{ ...wearing('kite shield'), skills: { shield: 'expert' } }, 0, 0],
  [{ ...wearing('buckler'), skills: { shield: 'skilled' } }, 8, 0],
  [{ ...wearing('buckler'), skills: { shield: 'expert' } }, 6, 0],
  [{ ...wearing('buckler'), skills: { shield: 'basic' }, race: 'gnome' }, 7, 0],
  [{ ...wearing('tiny buckler'), race: 'chiropteran' }, 10, 0],
  [{ role: 'monk', wis: 17, dex: 5 }, 5, 0],
  [{ role: 'monk', wis: 17, ...wearing('waistcloth') }, 4, 0],
  [{ role: 'monk', wis: 17, ...wearing('jacket') }, 10, 0],
  [{ role: 'kensei', wis: 17 }, 5, 0],
  [{ dex: 18, ...wearing('victorian underwear') }, 12, 1],
  [{ dex: 18, ...wearing("consort's suit") }, 10, 0],
  [{ dex: 3, ...wearing('cursed straitjacket') }, 15, 0],
  [{ race: 'orc', level: 20 }, 3, 2],
  [{ race: 'half-dragon', level: 21 }, 6, 3],
  [{ race: 'half-dragon', level: 25, role: 'madman' }, 8, 1],
  [{ race: 'half-dragon', level: 30, ...wearing('plate mail') }, -1, 6],
  [{ race: 'clockwork automaton' }, 8, 0],
  [{ race: 'android' }, 4, 0],
])('%j has AC %i and DR %i', (given, ac, dr) => {
  const hero = { ...PLAIN, ...given };
  expect(ruleset.defences(hero, gearOf(ruleset, hero))).toEqual({ ac, dr });
});

test.each([
  [['chain mail', 'orcish cloak'], 2],
  [['chain mail', 'kite shield'], 2],
  [['robe', 'elven shield'], 3],
])('%j gives magic cancellation %i', (items, expected) => {
  expect(ruleset.magicCancellation(gearOf(ruleset, wearing(...items)), 0)).toBe(expected);
});

test('an artifact gives what its base does too', () => {
  expect(propertiesFrom(gearOf(ruleset, wearing('whisperfeet')))).toEqual(new Set(['speed', 'stealth']));
});

// biome-ignore format: a table
test.each([
  ['small plate mail', true], ['plate mail', false], ['gloves', false], ['robe', true], ['large robe', false],
  ['elven toga', true], ['fedora', true], ['circlet', true], ['large fedora', false], ['helmet', false],
  ['gray dragon scales', true], ['huge kite shield', true], ['godhands', true],
])('does %s fit a gnome? %s', (text, fits) => expect(fitsSize(item(text), 'small')).toBe(fits));

test('heavy armour costs the dodging that the status line counted', async () => {
  const hero = { ...PLAIN, dex: 19, ac: 6, dr: 1 };
  const dressed = await ask({ ask: 'dress', rules: ruleset.id, hero, wear: ['plate mail'] });
  expect(dressed.hero).toMatchObject({ ac: 4, dr: 5 });
});

test('roles and races bring their own gifts', () => {
  const gifts = (role, race, level) => innateOf(ruleset, { role, race, level });
  expect(gifts('healer', 'incantifier', 1)).toEqual([
    'poison resistance',
    'sickness resistance',
    'magic resistance',
  ]);
  expect(gifts('tourist', 'orc', 14)).not.toContain('magic resistance');
  expect(gifts('tourist', 'orc', 15)).toContain('magic resistance');
  expect(gifts('nobleman', 'dwarf', 7)).toContain('speed');
  expect(gifts('nobleman', 'human', 7)).toEqual([]);
});

test('every kind and artifact is found by its own name', () => {
  const { armor, artifacts, items } = ruleset.tables;
  const found = ({ artifact, armor, type }) => (artifact ?? armor ?? type)?.name;
  const lost = [...armor, ...artifacts, ...items].filter(({ name }) => found(item(name)) !== name);
  expect(lost.map(({ name }) => name)).toEqual(['silver spear', 'silver dagger', 'silver saber']);
});

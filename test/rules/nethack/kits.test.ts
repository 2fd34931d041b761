import { describe, expect, test } from 'vitest';
import { solve } from '../../../src/chance/index.ts';
import { protectionOf } from '../../../src/games/hack/items/gear.ts';
import { isPiece, itemOf } from '../../../src/games/hack/items/item.ts';
import { DEFENSIVE, MISCELLANEOUS, OFFENSIVE } from '../../../src/games/hack/kits/magic.ts';
import { Kit, plainItems } from '../../../src/games/hack/kits/parts.ts';
import { giantsGems, lichWeapon, ordinaryArms } from '../../../src/games/hack/kits/special.ts';
import { nethack36, nethack50, speciesNamed } from '../../../src/games/nethack/index.ts';
import { KITS_3_6 } from '../../../src/games/nethack/kits/3.6.ts';
import { KITS_5_0 } from '../../../src/games/nethack/kits/5.0.ts';
import { underScript } from '../../support/scripted.ts';

// The reference cases count samples, which cannot tell 1 in 12 from 1 in 13. These are the exact figures.

/** Its items are all plain, so that only the kit's own dice are rolled. */
class PlainKit extends Kit {
  addRolled(name) {
    return this.addPlain(name);
  }
}

function dealer(part, name, { rules = nethack36, level = 0, peaceful = false, ...hero } = {}) {
  const species = speciesNamed(rules, name);
  const birth = { species, level, peaceful, hero: { level: 1, depth: 1, properties: new Set(), ...hero } };
  const plain = plainItems(rules);
  return (dice) => {
    const kit = new PlainKit(dice, birth, rules, plain);
    kit.deal(part);
    return kit.items;
  };
}

function expectMeans(deal, means) {
  const countOf = (name) => (dice) =>
    deal(dice).reduce((sum, item) => sum + (item.name === name ? (item.count ?? 1) : 0), 0);
  for (const [name, mean] of Object.entries(means))
    expect(solve(countOf(name)).mean(), name).toBeCloseTo(mean, 10);
}

/** The mean of a stack of 3 to 14. */
const STACK = 8.5;

// m_initweap in makemon.c.
// biome-ignore format: a table
test.each([
  ['soldier', 'soldier', { spear: 1 / 3, dagger: 1 / 6, knife: 1 / 6 + 1 / 6, glaive: 1 / 42 }],
  ['sergeant', 'sergeant', { flail: 1 / 2, knife: 1 / 4 }],
  ['@ mercenary', 'guard', { dagger: 1 / 4, spear: 1 / 7, knife: (3 / 4) * (6 / 7) / 4 }],
  ['K', 'Keystone Kop', { 'cream pie': 3.5 / 4, club: 1 / 6 }],
  ['@ elf', 'elf', { 'elven boots': 1 / 8, 'elven shield': 5 / 12, 'elven short sword': 2 / 9, 'elven arrow': STACK / 3 }],
  ['Elvenking', 'Elvenking', { 'pick-axe': 2 / 3, 'crystal ball': 1 / 50 }],
  ['hobbit', 'hobbit', { sling: 1 / 3, 'elven mithril-coat': 1 / 10, 'dwarvish cloak': 1 / 10 }],
  ['h dwarf', 'dwarf', { 'dwarvish cloak': 6 / 7, 'iron shoes': 6 / 7, 'dwarvish mithril-coat': 1 / 12, 'pick-axe': 1 / 4 }],
  ['Uruk-hai', 'Uruk-hai', { 'orcish helm': 1 / 2, 'orcish arrow': STACK / 3 }],
  ['O', 'ogre', { 'battle-axe': 1 / 12 }],
  ['ogre lord', 'ogre lord', { 'battle-axe': 1 / 6 }],
  ['ogre king', 'ogre king', { 'battle-axe': 1 / 3 }],
  ['k', 'kobold', { dart: STACK / 4 }],
  ['C', 'plains centaur', { 'crossbow bolt': STACK / 2 }],
  ['Z', 'skeleton', { 'leather armor': 1 / 4, knife: 1 / 6 }],
  ['salamander', 'salamander', { spear: 6 / 7, trident: 2 / 21 }],
  ['horned devil', 'horned devil', { trident: 3 / 4, bow: 1 / 12 }],
  ['ninja', 'ninja', { shuriken: 3 / 4, 'short sword': 3 / 4 }],
  ['abbot', 'abbot', { dagger: 1 / 3, 'leather jacket': 8 / 15, 'low boots': 4 / 9, 'potion of healing': 2 / 3 }],
  ['page', 'page', { 'long sword': 2 / 3, 'chain mail': 2 / 3, arrow: STACK / 3 }],
  ['hunter', 'hunter', { 'short sword': 2 / 3 }],
  ['A humanoid', 'Aleax', { sunsword: 1 / 40, 'shield of reflection': 1 / 4 }],
  ['A humanoid', 'Archon', { sunsword: 1 / 2, 'shield of reflection': 1 }],
])('the arms of %s', (key, name, means) => expectMeans(dealer(KITS_3_6.arms[key], name), means));

// biome-ignore format: a table
test.each([
  ['H', 'hill giant', { boulder: 1 / 2, 'battle-axe': 1 / 10 }],
  ['hobbit', 'hobbit', { flint: 5.5 / 12, rock: 5.5 / 4 }],
  ['A humanoid', 'Archon', { sunsword: 2 / 3, demonbane: 1 / 3 }],
  ['A humanoid', 'Angel', { sunsword: (2 / 3) * (7 / 9) / 20 }],
])("5.0's arms of %s", (key, name, means) => expectMeans(dealer(KITS_5_0.arms[key], name, { rules: nethack50 }), means));

test.each([
  ['gnome', { dart: STACK / 14, dagger: 4 / 14 }],
  ['gnome lord', { aklys: 1 / 12 }],
  ['gnome king', { aklys: 1 / 10 }],
  ['balrog', { 'lucern hammer': 1 / 12 }],
])('the ordinary arms of a %s', (name, means) => expectMeans(dealer(ordinaryArms, name), means));

// m_initinv in makemon.c.
// biome-ignore format: a table
test.each([
  ['soldier', 'soldier', { 'ring mail': 8 / 15, helmet: 2 / 3, 'dented pot': 1 / 6, 'K-ration': 1 / 3, 'C-ration': 1 / 2 }],
  ['sergeant', 'sergeant', { 'splint mail': 8 / 15, bugle: 1 / 3 }],
  ['watch captain', 'watch captain', { 'plate mail': 16 / 25 }],
  ['watchman', 'watchman', { 'tin whistle': 2 / 3 }],
  ['shopkeeper', 'shopkeeper', { 'wand of magic missile': 1 / 4, 'wand of striking': 1 }],
  ['aligned priest', 'aligned priest', { robe: 6 / 7, 'cloak of protection': 2 / 21, 'gold piece': 24.5 }],
  ['Grand Master', 'Grand Master', { robe: 10 / 11 }],
  ['l', 'leprechaun', { 'gold piece': 15.5 }],
  ['G', 'gnome', { 'tallow candle': 1 / 80 }],
  ['M', 'human mummy', { 'mummy wrapping': 6 / 7 }],
  ['master lich', 'master lich', { athame: 6 / 91 }],
  ['arch-lich', 'arch-lich', { quarterstaff: 1 / 9, magicbane: 2 / 9 / 260 }],
  ['quantum mechanic', 'quantum mechanic', { 'large box': 1 / 20 }],
  ['ice devil', 'ice devil', { spear: 1 / 4 }],
  ['pony', 'pony', { saddle: 1 / 100 }],
])('the belongings of %s', (key, name, means) => {
  expectMeans(dealer(KITS_3_6.belongings[key], name, { role: { name: 'monk' } }), means);
});

// m_initinv's armour class to start from, taken from 10.
test.each([
  ['soldier', 7],
  ['watchman', 7],
  ['sergeant', 10],
  ['guard', 11],
  ['lieutenant', 12],
  ['watch captain', 12],
  ['captain', 13],
])('a %s is dealt armour while it has under %i points', (name, enough) => {
  const deal = dealer(KITS_3_6.belongings[name], name);
  const beforeGloves = solve((dice) => {
    const pieces = deal(dice).filter(isPiece);
    const isGloved = pieces.at(-1).name === 'leather gloves';
    return isGloved ? pieces.slice(0, -1).reduce((sum, piece) => sum + protectionOf(piece), 0) : 0;
  });
  expect([enough - 1, enough].map((points) => beforeGloves.chanceOf(points) > 0)).toEqual([true, false]);
});

// rnd_offensive_item, rnd_defensive_item and rnd_misc_item in muse.c. Each monster is sure to be dealt one.
// biome-ignore format: a table
test.each([
  ['attack', 'kobold', { 'potion of acid': 1 / 8, 'wand of striking': 2 / 8 }],
  ['attack', 'gnome', { 'wand of magic missile': 1 / 8, 'wand of striking': 2 / 8 }],
  ['attack', 'gnome lord', { 'wand of magic missile': 2 / 9 }],
  ['attack', 'gnome king', { 'wand of magic missile': 2 / 9 }],
  ['attack', 'ogre', { 'wand of fire': 1 / 13, 'wand of death': 0 }],
  ['attack', 'soldier', { 'wand of death': 1 / 35 }],
  ['attack', 'xorn', { 'scroll of earth': 34 / 35 / 13 }],
  ['defence', 'gnome', { 'potion of full healing': 1 / 8, 'wand of digging': 1 / 8, 'wand of teleportation': 1 / 24 }],
  ['defence', 'gnome lord', { 'wand of create monster': 1 / 27 }],
  ['defence', 'gnome king', { 'wand of digging': 1 / 9 }],
  ['defence', 'ogre', { 'wand of digging': 1 / 10 }],
  ['defence', 'soldier', { 'wand of digging': 1 / 10 }],
  ['defence', 'ogre lord', { 'wand of digging': 1 / 11 }],
  ['defence', 'floating eye', { 'wand of digging': 0, 'potion of healing': 1 / 8 }],
  ['defence', 'Pestilence', { 'potion of sickness': 1 / 11 }],
  ['other uses', 'gnomish wizard', { 'wand of polymorph': 1 / 180 }],
  ['other uses', 'gnome king', { 'amulet of life saving': 1 / 40, 'wand of speed monster': 39 / 40 / 18 }],
  ['other uses', 'lich', { 'amulet of life saving': 0, 'wand of make invisible': 1 / 18 }],
])('the item for %s of a %s', (use, name, means) => {
  const part = { attack: OFFENSIVE, defence: DEFENSIVE, 'other uses': MISCELLANEOUS }[use];
  expectMeans(dealer(part, name, { level: 100 }), means);
});

test('level is the chance of each of the three', () => {
  const all = dealer([OFFENSIVE, DEFENSIVE, MISCELLANEOUS], 'gnome', { level: 7 });
  expect(underScript('7 in 75: no, 7 in 50: no, 7 in 100: no', all)).toEqual([]);
});

test.each(['jackal', 'kobold zombie', 'ghost', 'Keystone Kop'])('a %s is dealt none of them', (name) => {
  expect(underScript('', dealer(OFFENSIVE, name, { level: 100 }))).toEqual([]);
});

test('the peaceful are dealt invisibility only if the hero could see them', () => {
  const lich = (...properties) =>
    dealer(MISCELLANEOUS, 'lich', { level: 100, peaceful: true, properties: new Set(properties) });
  expectMeans(lich(), { 'wand of make invisible': 0 });
  expectMeans(lich('see invisible'), { 'wand of make invisible': 1 / 18 });
});

describe('the state of what is dealt', () => {
  const [sword, shield] = ['sunsword', 'shield of reflection'].map((name) => ({ name, erodeproof: true }));
  // biome-ignore format: a table
  test.each([
    ["a priest's mace", KITS_3_6.arms['high priest'], 'high priest', '1d3=2, 1 in 2: yes', [{ enchantment: 2, blessing: 'cursed' }]],
    ["an Archon's arms", KITS_3_6.arms['A humanoid'], 'Archon', 'one of 2: #2, 0..3=2', [{ ...sword, enchantment: 2, blessing: 'blessed' }, shield]],
    ["5.0's mace is 3 better", KITS_5_0.arms['A humanoid'], 'Archon', '2 in 3: no, 0..3=2', [{ enchantment: 5 }, shield]],
    ["and its sword no better", KITS_5_0.arms['A humanoid'], 'Archon', '2 in 3: yes, 0..3=2', [{ enchantment: 2 }, shield]],
    ["an arch-lich's weapon", lichWeapon('athame'), 'arch-lich', '1d3=3, 1 in 4: yes', [{ enchantment: 3, erodeproof: true }]],
    ["a prince's weapon is at least +1", 'club', 'ogre king', '', [{ enchantment: 1 }]],
    ["another's is not", 'club', 'ogre', '', [{ enchantment: undefined }]],
  ])('%s', (_, part, name, script, items) => expect(underScript(script, dealer(part, name))).toMatchObject(items));
});

// setgemprobs in o_init.c.
test.each([
  [2, 'aquamarine', 13],
  [27, 'dilithium crystal', 7],
])('the best gem of a giant at depth %i is %s', (depth, name, weight) => {
  const gems = underScript(
    `0..3=1, ${weight} of 862: #1, 3..4=4`,
    dealer(giantsGems, 'hill giant', { level: 8, depth }),
  );
  expect(gems).toMatchObject([{ name, count: 4 }]);
});

// mkobj_erosions in 5.0's mkobj.c.
test.each([
  ['dagger', '1 in 100: yes, 1 in 1000: yes', { erodeproof: true, greased: true }],
  [
    'dagger',
    '1 in 100: no, 1 in 80: yes, 8 in 9: yes, 1 in 80: yes, 8 in 9: no x2, 1 in 1000: no',
    { burntOrRusty: 1, rottedOrCorroded: 3 },
  ],
  [
    'bronze plate mail',
    '1 in 100: no, 1 in 80: yes, 8 in 9: no, 8 in 9: yes, 1 in 1000: no',
    { rottedOrCorroded: 2 },
  ],
  ['crystal plate mail', '1 in 100: no, 1 in 80: no, 1 in 1000: no', {}],
  ['silver saber', '', {}],
  ['Sting', '', {}],
  ['wand of fire', '', {}],
])('in 5.0 a %s is weathered by "%s"', (name, script, state) => {
  const plain = itemOf(nethack50, name, 'item');
  const item = { ...plain };
  underScript(script, (dice) => KITS_5_0.weather(dice, item));
  expect(item).toEqual({ ...plain, ...state });
});

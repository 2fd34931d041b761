import { describe, expect, test } from 'vitest';
import { seededDice } from '../../src/chance/index.ts';
import { itemOf } from '../../src/games/hack/items/item.ts';
import { rollItem } from '../../src/games/hack/kits/made-items.ts';
import { DEFENSIVE, MISCELLANEOUS, OFFENSIVE } from '../../src/games/hack/kits/magic.ts';
import { Kit, plainItems } from '../../src/games/hack/kits/parts.ts';
import { dressed, dressesAtLeisure, wearBest } from '../../src/games/hack/kits/wearing.ts';
import { KITS_3_6 } from '../../src/games/nethack/kits/3.6.ts';
import { KITS_5_0 } from '../../src/games/nethack/kits/5.0.ts';
import { rulesOf } from '../support/rule.ts';
import { setUp, underScript } from '../support/scripted.ts';
import { calling, V5 } from '../support/tactics.ts';

const scene = (rules) => setUp({ rules, hero: { level: 1, hp: 9 }, monsters: [{ name: 'newt' }] });
const [{ rules }, { rules: rules50 }] = [
  (await scene('nethack-3.6')).fight,
  (await scene('nethack-5.0')).fight,
];
const speciesOf = (name, { tables } = rules) => tables.monsters.find((one) => one.name === name);
const HERO = { level: 9, depth: 9, role: { name: 'priest' }, properties: new Set() };

function textOf({ count, blessing, erodeproof, enchantment, poisoned, artifact, type, armor }) {
  const words = [
    count,
    blessing,
    erodeproof && 'proof',
    poisoned && 'poisoned',
    enchantment && `+${enchantment}`,
  ];
  return [...words, (artifact ?? type ?? armor).name].filter(Boolean).join(' ');
}

/** What a part deals. Its items come plain, since their own rolls are tested apart. */
function dealt(part, name, script, version = rules, birth = {}) {
  return underScript(script, (dice) => {
    const born = { species: speciesOf(name, version), level: 6, peaceful: false, hero: HERO, ...birth };
    const kit = new Kit(dice, born, version, plainItems(version));
    kit.addRolled = kit.addPlain;
    kit.deal(part);
    return kit.items.map(textOf).join(', ');
  });
}

const { arms, belongings } = KITS_3_6;

// m_initweap in makemon.c.
test.each([
  ['*', 'bugbear', '1..14=1', 'battle-axe'],
  ['*', 'bugbear', '1..14=3, 3..14=9', 'bow, 9 arrow'],
  ['*', 'bugbear', '1..14=6', ''],
  ['*', 'gnome', '1..14=1, 3..14=9', '9 dart'],
  ['*', 'gnome', '1..14=2, 3..14=9', 'crossbow, 9 crossbow bolt'],
  ['*', 'gnome lord', '1..12=4, 3..5=4', '4 dagger'],
  ['*', 'gnome king', '1..10=5', '+1 aklys'],
  ['balrog', 'balrog', '1..12=4', 'bullwhip, broadsword, long sword'],
  ['horned devil', 'horned devil', '3 in 4: yes, 1..12=9', 'trident'],
  ['Yeenoghu', 'Yeenoghu', '1..10=9', 'flail'],
  ['soldier', 'soldier', '1 in 3: yes, one of 14: #14, one of 2: knife', 'dwarvish mattock, knife'],
  ['soldier', 'soldier', '1 in 3: no, one of 2: spear, 1 in 4: yes', 'spear, knife'],
  ['captain', 'captain', 'one of 2: #2, 1 in 4: no', 'silver saber'],
  ['@ mercenary', 'guard', '1 in 4: yes, 1 in 7: yes', 'dagger, spear'],
  ['@ mercenary', 'guard', '1 in 4: no, 1 in 7: no, 1 in 4: yes', 'knife'],
  ['K', 'Keystone Kop', '1 in 4: yes, 3..4=4, 1 in 3: yes, one of 2: club', '4 cream pie, club'],
  [
    '@ elf',
    'Grey-elf',
    '1 in 2: no x2, 1 in 4: yes, 1 in 2: no, one of 3: #1, 1 in 4: no, 2 in 3: no, 3..14=5',
    'elven boots, elven bow, 5 elven arrow',
  ],
  [
    'Elvenking',
    'Elvenking',
    '1 in 2: no, 1 in 2: yes, 1 in 2: no, one of 3: #2, 1 in 2: no, 2 in 3: yes, 1 in 50: no',
    'elven leather helm, +1 elven broadsword, pick-axe',
  ],
  ['hobbit', 'hobbit', 'one of 3: #3, 1 in 10: yes, 1 in 10: no', 'sling, elven mithril-coat'],
  ['h dwarf', 'dwarf', '6 in 7: no, 6 in 7: yes, 1 in 4: no, 1 in 3: yes', 'iron shoes, pick-axe'],
  [
    'h dwarf',
    'dwarf',
    '6 in 7: no x2, 1 in 4: yes, 1 in 2: yes, 1 in 3: no',
    'dwarvish short sword, dwarvish mattock, dwarvish iron helm',
  ],
  [
    'Uruk-hai',
    'Uruk-hai',
    '1 in 2: yes, 1 in 3: no x3, 1 in 3: yes, 3..14=7, 1 in 3: no',
    'orcish helm, orcish bow, 7 poisoned orcish arrow',
  ],
  ['O', 'ogre', '1 in 12: yes', 'battle-axe'],
  ['ogre lord', 'ogre lord', '1 in 6: no', 'club'],
  ['ogre king', 'ogre king', '1 in 3: no', '+1 club'],
  ['k', 'kobold', '1 in 4: yes, 3..14=3', '3 dart'],
  ['Z', 'skeleton', '1 in 4: no, 1 in 4: yes, 2 in 3: no', 'short sword'],
  ['salamander', 'salamander', '6 in 7: no, 2 in 3: yes', 'trident'],
  [
    'A humanoid',
    'Aleax',
    'one of 2: #1, 0..3=2, 1 in 20: no, 1 in 4: no',
    'blessed proof +2 long sword, proof large shield',
  ],
  ['A humanoid', 'Archon', 'one of 2: #2, 0..3=0', 'blessed proof sunsword, proof shield of reflection'],
  ['aligned priest', 'aligned priest', '1d3=2, 1 in 2: yes', 'cursed +2 mace'],
  ['Arch Priest', 'Arch Priest', '1d3=1, 1 in 2: no', '+1 mace'],
  ['Thoth Amon', 'Thoth Amon', '1d3=3, 1 in 2: no', '+3 mace'],
  ['Norn', 'Norn', '1d3=2, 1 in 2: yes', 'cursed +2 mace'],
  ['ninja', 'ninja', '3 in 4: no, 3 in 4: no', 'dart, axe'],
  [
    'student',
    'student',
    '1 in 2: yes, 2 in 3: no, 4 in 5: yes, 2 in 3: no, 2 in 3: yes, 2 in 3: no x2',
    'knife, leather cloak, high boots',
  ],
  ['page', 'page', '2 in 3: yes x2, 1 in 2: no, 1 in 3: no x2', 'long sword, chain mail'],
  ['hunter', 'hunter', '2 in 3: no, 1 in 2: no, 3..14=3', 'dagger, bow, 3 arrow'],
])('the arms of %s, for %s: %s', (key, name, script, items) =>
  expect(dealt(arms[key], name, script)).toBe(items),
);

// m_initinv in makemon.c. A uniform stops once it is good enough for the rank.
const BARE = '2 in 3: no, 1 in 2: no';
const FED = '1 in 3: no, 1 in 2: no';
test.each([
  [
    'soldier',
    `4 in 5: yes, 2 in 3: yes x2, 2 in 3: no, 1 in 2: yes, 2 in 3: yes, ${FED}`,
    'ring mail, helmet, large shield, low boots',
  ],
  [
    'sergeant',
    `4 in 5: yes, 2 in 3: yes x5, ${FED}, 1 in 3: yes`,
    'splint mail, helmet, small shield, low boots, leather gloves, bugle',
  ],
  [
    'sergeant',
    `4 in 5: yes, 2 in 3: no, 2 in 3: yes, 2 in 3: no, 1 in 2: yes, 2 in 3: yes, ${FED}, 1 in 3: no`,
    'banded mail, helmet, large shield, low boots',
  ],
  [
    'lieutenant',
    `4 in 5: yes x2, 2 in 3: yes, ${'2 in 3: no, 1 in 2: yes, '.repeat(2)}${FED}, 1 in 3: no`,
    'plate mail, helmet, large shield, high boots',
  ],
  ['watch captain', `4 in 5: no x3, ${[BARE, BARE, BARE, BARE].join(', ')}`, 'leather armor'],
  ['shopkeeper', 'one of 4: #3', 'skeleton key, potion of healing, wand of striking'],
  [
    'aligned priest',
    '6 in 7: no, 2 in 3: no, 20..29=25',
    'cloak of magic resistance, small shield, 25 gold piece',
  ],
  ['minotaur', '1 in 3: yes', 'wand of digging'],
  ['Nazgul', '', 'cursed ring of invisibility'],
  ['master lich', '1 in 13: yes, 6 in 7: yes', 'athame'],
  ['arch-lich', '1 in 3: yes, 2 in 3: yes, 1 in 260: yes, 1d3=2, 1 in 4: yes', 'proof +2 magicbane'],
  ['quantum mechanic', '1 in 20: no', ''],
  ['ice devil', '1 in 4: yes', 'spear'],
  ['pony', '1 in 100: no', ''],
  ['l', '9d30=99', '99 gold piece', 'leprechaun'],
  ['G', '1 in 60: yes, 3 in 4: no', 'wax candle', 'gnome'],
  ['M', '6 in 7: yes', 'mummy wrapping', 'orc mummy'],
  ['H giant', '0..2=0', '', 'hill giant'],
])('the belongings of %s: %s', (key, script, items, name = key) =>
  expect(dealt(belongings[key], name, script)).toBe(items),
);

// quest_mon_represents_role in makemon.c.
test.each([
  ['priest', 'Thoth Amon', '6 in 7: yes, 20..29=20', 'Bell of Opening, robe, small shield, 20 gold piece'],
  ['priest', 'Grand Master', '6 in 7: yes, 20..29=29', 'robe, small shield, 29 gold piece'],
  ['priest', 'Nalzok', '', 'Bell of Opening'],
  ['monk', 'Dark One', '10 in 11: no', 'Bell of Opening, cloak of magic resistance'],
  ['monk', 'Arch Priest', '10 in 11: yes', 'robe'],
  ['wizard', 'Thoth Amon', '', 'Bell of Opening'],
])('against a %s, the belongings of %s: %s', (role, name, script, items) => {
  const hero = { ...HERO, role: { name: role } };
  expect(dealt(belongings[name], name, script, rules, { hero })).toBe(items);
});

test('a human nemesis is unarmed against any hero but a priest', () => {
  const hero = { ...HERO, role: { name: 'monk' } };
  expect(dealt(arms['Thoth Amon'], 'Thoth Amon', '', rules, { hero })).toBe('');
});

test.each([
  ['H', 'hill giant', '1 in 2: no, 1 in 5: yes, one of 2: #2', 'battle-axe'],
  ['soldier', 'soldier', '1 in 3: yes, one of 12: #1, one of 2: #1', 'partisan, dagger'],
  ['hobbit', 'hobbit', 'one of 3: #3, 1 in 4: yes, 3..8=8, 1 in 10: no x2', 'sling, 8 flint'],
  [
    'A humanoid',
    'Aleax',
    '2 in 3: no, 0..3=1, 1 in 20: yes, 1 in 4: no',
    'blessed proof +4 demonbane, proof large shield',
  ],
  [
    'A humanoid',
    'Angel',
    '2 in 9: yes, 2 in 3: yes, 0..3=1, 1 in 20: yes, 1 in 4: no',
    'blessed proof +1 long sword, proof large shield',
  ],
])('in 5.0 the arms of %s, for %s: %s', (key, name, script, items) =>
  expect(dealt(KITS_5_0.arms[key], name, script, rules50)).toBe(items),
);

// rnd_offensive_item, rnd_defensive_item and rnd_misc_item in muse.c. Difficulties: gnome 3, gnome lord 4, gnome king
// and dwarf lord 6, ogre 7, soldier 8, ogre lord 9.
const [OFF, DEF, MISC] = ['6 in 75: yes', '6 in 50: yes', '6 in 100: yes'];
test.each([
  ['ape', OFF, '', OFFENSIVE],
  ['gnome zombie', DEF, '', DEFENSIVE],
  ['Keystone Kop', MISC, '', MISCELLANEOUS],
  ['gnome', `${OFF}, one of 8: #1`, 'wand of striking', OFFENSIVE],
  ['gnome lord', `${OFF}, one of 9: #9`, 'wand of magic missile', OFFENSIVE],
  ['gnome king', `${OFF}, one of 9: #4`, 'potion of acid', OFFENSIVE],
  ['ogre', `${OFF}, one of 13: #13`, 'wand of lightning', OFFENSIVE],
  ['soldier', `${OFF}, 1 in 35: yes`, 'wand of death', OFFENSIVE],
  ['xorn', `${OFF}, 1 in 35: no, one of 13: #1`, 'scroll of earth', OFFENSIVE],
  ['gnome', `${DEF}, one of 8: #8`, 'wand of digging', DEFENSIVE],
  ['floating eye', `${DEF}, one of 8: #8`, '', DEFENSIVE],
  ['gnome lord', `${DEF}, one of 9: #9, 1 in 3: yes`, 'wand of create monster', DEFENSIVE],
  ['ogre', `${DEF}, one of 10: #10, 1 in 3: no`, 'scroll of teleportation', DEFENSIVE],
  ['ogre lord', `${DEF}, one of 11: #7`, 'potion of full healing', DEFENSIVE],
  ['Pestilence', `${DEF}, one of 11: #7`, 'potion of sickness', DEFENSIVE],
  ['gnome', `${MISC}, 1 in 30: yes, 5 in 6: no`, 'wand of polymorph', MISCELLANEOUS],
  ['gnome king', `${MISC}, 1 in 40: yes`, 'amulet of life saving', MISCELLANEOUS],
  ['ogre', `${MISC}, 1 in 40: no, one of 3: #1, 5 in 6: yes`, 'potion of speed', MISCELLANEOUS],
  ['lich', `${MISC}, one of 3: #2, 5 in 6: no`, 'wand of make invisible', MISCELLANEOUS],
])('the magic of %s: %s', (name, script, items, part) => expect(dealt(part, name, script)).toBe(items));

test('a peaceful monster gets no invisibility', () =>
  expect(dealt(MISCELLANEOUS, 'lich', `${MISC}, one of 3: #2`, rules, { peaceful: true })).toBe(''));

test.each([
  ['newt', '6 in 50: no, 6 in 100: no', []],
  [
    'ogre',
    '1 in 12: no, 0..1099=999, 1 in 10: no, 6 in 75: no, 6 in 50: no, 6 in 100: no, 1 in 5: yes, 9d5=20',
    ['20 gold piece', 'club'],
  ],
  ['orc shaman', '6 in 50: no, 6 in 100: no, 1 in 5: yes, 9d10=20', ['20 gold piece']],
  [
    'water demon',
    '1..12=4, 0..1099=999, 1 in 10: yes, 1 in 2: yes, 3..5=3, 6 in 75: no, 6 in 50: no, 6 in 100: no',
    ['3 blessed dagger'],
  ],
  [
    'Asmodeus',
    '1 in 17: yes, 1 in 2: yes, 4..8=4, 1 in 17: no, 4..8=4, 6 in 50: no, 6 in 100: no',
    ['wand of fire', 'cursed wand of cold'],
  ],
])('the whole kit of %s', (name, script, items) => {
  const birth = { species: speciesOf(name), level: 6, peaceful: false, hero: HERO };
  expect(underScript(script, (dice) => rules.kits.deal(dice, birth)).carried.map(textOf)).toEqual(items);
});

test('a giant has gems in threes and fours, and none of the best when shallow', () => {
  const birth = {
    species: speciesOf('storm giant'),
    level: 40,
    peaceful: false,
    hero: { ...HERO, depth: 2 },
  };
  const kit = new Kit(seededDice(1), birth, rules, plainItems(rules));
  for (let giants = 0; giants < 20; giants++) kit.deal(belongings['H giant']);
  expect(new Set(kit.items.map(({ count }) => count))).toEqual(new Set([3, 4]));
  expect(new Set(kit.items.map(({ name }) => name)).size).toBe(22 - 9 + 9);
});

// mksobj in mkobj.c: a weapon is good 1 time in 11 and else bad 1 in 10; armour bad 9 in 110, and else good 1 in 10.
test.each([
  ['mace', '0..1099=99, 1 in 3: yes, 1 in 3: no, 1 in 2: yes', { enchantment: 2, blessing: 'blessed' }],
  ['mace', '0..1099=100, 1 in 3: yes x4', { enchantment: -5, blessing: 'cursed' }],
  ['mace', '0..1099=200, 1 in 10: yes, 1 in 2: no', { blessing: 'cursed' }],
  ['helmet', '0..1099=100, 1 in 3: no, 1 in 2: no', { enchantment: 1 }],
  ['helmet', '0..1099=190, 1 in 3: no', { enchantment: -1, blessing: 'cursed' }],
  ['helmet', '0..1099=191, 1 in 10: no', {}],
  ['dart', '0..1099=999, 1 in 10: no, 6..11=7, 1 in 100: yes', { count: 7, poisoned: true }],
  ['potion of speed', '1 in 4: yes, 1 in 2: yes', { blessing: 'blessed' }],
  ['scroll of earth', '1 in 4: no', {}],
  ['wand of fire', '1 in 17: no, 4..8=6', { charges: 6 }],
  ['cream pie', '1 in 6: yes', { count: 2 }],
])('a new %s: %s', (name, script, state) => {
  const plain = plainItems(rules)(name);
  expect(underScript(script, (dice) => rollItem(dice, plain, 17))).toEqual({ ...plain, ...state });
});

// mkobj_erosions in 5.0's mkobj.c.
test.each([
  ['mace', '1 in 100: yes, 1 in 1000: yes', { erodeproof: true, greased: true }],
  [
    'helmet',
    '1 in 100: no, 1 in 80: yes, 8 in 9: yes, 1 in 80: yes, 8 in 9: no x2, 1 in 1000: no',
    { burntOrRusty: 1, rottedOrCorroded: 3 },
  ],
  [
    'bronze plate mail',
    '1 in 100: no, 1 in 80: yes, 8 in 9: no, 8 in 9: yes, 1 in 1000: no',
    { rottedOrCorroded: 2 },
  ],
  ['silver saber', '', {}],
  ['wand of cold', '', {}],
])('in 5.0 a new %s may be worn: %s', (name, script, state) => {
  const plain = plainItems(rules50)(name);
  const item = { ...plain };
  underScript(script, (dice) => KITS_5_0.weather(dice, item));
  expect(item).toEqual({ ...plain, ...state });
});

// m_dowear in worn.c.
describe('what a monster puts on', () => {
  const OUTFIT = {
    shirt: 'T-shirt',
    suit: 'ring mail',
    cloak: 'leather cloak',
    helmet: 'helmet',
    shield: 'small shield',
    boots: 'low boots',
    gloves: 'leather gloves',
  };
  const wornBy = (name, names, version = rules) => {
    const carried = names.map((item) => itemOf(version, item, ''));
    return dressed(version.kits, speciesOf(name, version), { worn: [], carried }).worn.map(
      ({ armor }) => armor.name,
    );
  };

  test.each([
    ['soldier', 'shirt suit cloak helmet shield boots gloves'],
    ['human mummy', 'shirt suit cloak helmet shield boots gloves'],
    ['gnome', 'cloak helmet shield boots gloves'],
    ['ogre', 'helmet shield boots gloves'],
    ['horned devil', 'shield boots gloves'],
    ['plains centaur', 'helmet shield gloves'],
    ['salamander', 'shirt suit cloak helmet shield gloves'],
    ['winged gargoyle', 'helmet shield boots gloves'],
    ['human zombie', ''],
    ['ape', ''],
    ['imp', ''],
  ])('%s: %s', (name, slots) =>
    expect(wornBy(name, Object.values(OUTFIT)).map((item) => item.toLowerCase())).toEqual(
      slots.split(' ').flatMap((slot) => OUTFIT[slot]?.toLowerCase() ?? []),
    ),
  );

  test.each([
    ['soldier', ['ring mail', 'plate mail', 'splint mail'], ['plate mail']],
    ['soldier', ['dented pot', 'helmet'], ['dented pot']],
    ['soldier', ['+5 high boots', 'speed boots'], ['speed boots']],
    ['soldier', ['amulet of ESP', 'amulet of reflection', 'amulet of life saving'], ['amulet of reflection']],
    ['hobbit', ['ring mail', 'elven mithril-coat'], ['elven mithril-coat']],
    ['horned devil', ['elven leather helm'], ['elven leather helm']],
    ['ettin mummy', ['mummy wrapping'], []],
    ['ettin mummy', ['mummy wrapping'], ['mummy wrapping'], rules50],
    ['soldier', ['amulet of guarding', 'amulet of life saving'], ['amulet of life saving'], rules50],
    ['gnome', ['leather cloak'], ['leather cloak'], rules50],
    ['ogre', ['leather cloak'], [], rules50],
  ])('%s, of %s: %s', (name, carried, worn, version = rules) =>
    expect(wornBy(name, carried, version)).toEqual(worn),
  );

  const rule = rulesOf(calling(wearBest));
  const finds = (item, ...wearing) => ({
    monster: { name: 'soldier', wearing },
    first: ({ fight, monster }) => {
      monster.gear = { ...monster.gear, carried: [itemOf(fight.rules, item, '')] };
    },
  });
  const dons = (item, ac, paralyzed) => ({
    foe: { ac, ...(paralyzed && { paralyzed }) },
    items: `${item} put on`,
  });
  rule('a shield takes no time', finds('small shield'), '', dons('small shield', -1));
  rule('boots take 2 turns', finds('low boots'), '', dons('low boots', -1, 2));
  rule(
    'a change of suit under a cloak 10',
    finds('plate mail', 'leather armor', 'leather cloak'),
    '',
    dons('plate mail', -5, 10),
  );
  rule('a cursed piece stays on', finds('plate mail', 'cursed leather armor'), '', {});
  rule(
    'in 5.0 it waits while the hero is close',
    { ...V5, ...finds('helmet'), ...calling(dressesAtLeisure), distance: 3 },
    '',
    {},
  );
  rule(
    'and dresses further off',
    { ...V5, ...finds('helmet'), ...calling(dressesAtLeisure), distance: 4 },
    '',
    dons('helmet', -1, 1),
  );
});

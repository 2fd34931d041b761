import { kindOf, PRIESTS } from '../species.ts';
import type { KitRules, KitTable } from './deal.ts';
import type { Birth } from './kits.ts';
import { DEFENSIVE, MISCELLANEOUS, OFFENSIVE } from './magic.ts';
import { gold, NOTHING, odds, oneOf, type Part, plain, stack, when } from './parts.ts';
import {
  BOW,
  CROSSBOW,
  footSoldier,
  giantsGems,
  HOLY_SHIELD,
  holyWeapon,
  lichWeapon,
  ordinaryArms,
  SUITS,
  uniform,
} from './special.ts';

// What each species is made with in NetHack 3.4, from which the versions and variants list their differences.
// Follows m_initweap and m_initinv in makemon.c.

/** The same entry for each of several keys. */
export function each(keys: readonly string[], part: Part): KitTable {
  return Object.fromEntries(keys.map((key) => [key, part]));
}

export const maybe = (part: Part, otherwise?: Part): Part => odds(1, 2, part, otherwise);
export const third = (part: Part): Part => odds(1, 3, part);
const forRole = (role: string, part: Part): Part =>
  when(({ hero }: Birth) => kindOf(hero.role) === role, part);

// biome-ignore format: a table
export const POLEARMS = [
  'partisan', 'ranseur', 'spetum', 'glaive', 'halberd', 'bardiche', 'voulge', 'fauchard', 'guisarme', 'bill-guisarme',
  'lucern hammer', 'bec de corbin',
];
const officer = (...weapons: string[]): Part => [oneOf(...weapons), odds(1, 4, 'knife')];

const ELF = [
  maybe(oneOf('elven mithril-coat', 'elven cloak')),
  maybe('elven leather helm', odds(1, 4, 'elven boots')),
  maybe('elven dagger'),
  oneOf(
    [odds(1, 4, 'elven shield'), odds(2, 3, 'elven short sword'), 'elven bow', stack('elven arrow', 14)],
    ['elven broadsword', maybe('elven shield')],
    maybe(['elven spear', 'elven shield']),
  ),
];

/** `axe` goes with the shield. */
export function dwarf(axe: Part): Part {
  const atWar = [
    'dwarvish short sword',
    maybe('dwarvish mattock', [axe, 'dwarvish roundshield']),
    'dwarvish iron helm',
    third('dwarvish mithril-coat'),
  ];
  return [
    odds(6, 7, 'dwarvish cloak'),
    odds(6, 7, 'iron shoes'),
    odds(1, 4, atWar, odds(1, 3, 'pick-axe', 'dagger')),
  ];
}

export const HOBBIT_ARMOR = [odds(1, 10, 'elven mithril-coat'), odds(1, 10, 'dwarvish cloak')];

const orc = (part: Part): Part => [maybe('orcish helm'), part];
const MORDOR = ['scimitar', 'orcish shield', 'knife', 'orcish chain mail'].map(third);
const ORCISH_BOW = ['orcish bow', stack('orcish arrow', 14, { poisoned: true })];
const URUK = ['orcish cloak', 'orcish short sword', 'iron shoes', ORCISH_BOW, 'uruk-hai shield'].map(third);

const MACE = plain('mace', (dice) => ({
  enchantment: dice.roll(1, 3),
  blessing: dice.chance(1, 2) ? 'cursed' : undefined,
}));
const VESTMENTS = [
  odds(6, 7, 'robe', odds(2, 3, 'cloak of protection', 'cloak of magic resistance')),
  'small shield',
  gold(({ dice }) => dice.between(20, 29)),
];

// QUIRK: the test for the hero's own leader or nemesis passes any human one. So against a priest all of these have a
// priest's kit, and against a monk a robe. Follows quest_mon_represents_role in makemon.c.
// biome-ignore format: a table
const HUMAN_LEADERS = [
  'Lord Carnarvon', 'Pelias', 'Shaman Karnov', 'Hippocrates', 'King Arthur', 'Grand Master', 'Arch Priest', 'Orion',
  'Master of Thieves', 'Lord Sato', 'Twoflower', 'Norn', 'Neferet the Green',
];
const HUMAN_NEMESES = ['Thoth Amon', 'Master Kaen', 'Master Assassin', 'Ashikaga Takauji', 'Dark One'];

// biome-ignore format: a table
const ARMS: KitTable = {
  '*': ordinaryArms,
  ...each(['@', 'A', 'h', ':', '&'], NOTHING),

  ...each(['soldier', 'watchman'], footSoldier([...POLEARMS, 'lance', 'dwarvish mattock'])),
  sergeant: officer('flail', 'mace'),
  lieutenant: officer('broadsword', 'long sword'),
  ...each(['captain', 'watch captain'], officer('long sword', 'silver saber')),
  '@ mercenary': odds(1, 4, ['dagger', odds(1, 7, 'spear')], odds(1, 7, 'spear', odds(1, 4, 'knife'))),
  K: [odds(1, 4, stack('cream pie', 4)), third(oneOf('club', 'rubber hose'))],

  '@ elf': ELF,
  ...each(['Elvenking', 'elven monarch'], [ELF, odds(2, 3, 'pick-axe'), odds(1, 50, 'crystal ball')]),
  hobbit: [oneOf('dagger', 'elven dagger', 'sling'), HOBBIT_ARMOR],
  'h dwarf': dwarf('axe'),

  o: orc(maybe(oneOf('orcish dagger', 'scimitar'))),
  goblin: orc(maybe('orcish dagger')),
  'orc shaman': orc(NOTHING),
  'Mordor orc': orc(MORDOR),
  'Uruk-hai': orc(URUK),
  'orc-captain': orc(oneOf(MORDOR, URUK)),

  O: odds(1, 12, 'battle-axe', 'club'),
  ...each(['ogre lord', 'ogre leader'], odds(1, 6, 'battle-axe', 'club')),
  ...each(['ogre king', 'ogre tyrant'], odds(1, 3, 'battle-axe', 'club')),
  H: maybe('boulder'),
  ettin: maybe('club'),
  T: maybe(oneOf('ranseur', 'partisan', 'glaive', 'spetum')),
  k: odds(1, 4, stack('dart', 14)),
  C: maybe(CROSSBOW),
  'forest centaur': maybe(BOW),
  W: ['knife', 'long sword'],
  Z: [odds(1, 4, 'leather armor'), odds(1, 4, odds(2, 3, 'knife', 'short sword'))],
  salamander: odds(6, 7, 'spear', odds(2, 3, 'trident', 'stiletto')),

  'A humanoid': [oneOf(holyWeapon('long sword', 'demonbane'), holyWeapon('long sword', 'sunsword')), HOLY_SHIELD],
  '& demon': ordinaryArms,
  balrog: ['bullwhip', 'broadsword', ordinaryArms],
  'horned devil': [odds(3, 4, 'trident', 'bullwhip'), ordinaryArms],
  Orcus: ['wand of death', ordinaryArms],
  Dispater: ['wand of striking', ordinaryArms],
  Yeenoghu: ['flail', ordinaryArms],

  ...each(PRIESTS, MACE),
  ...each([...HUMAN_LEADERS, ...HUMAN_NEMESES], forRole('priest', MACE)),
  Croesus: 'two-handed sword',
};

const RATIONS = [third('K-ration'), maybe('C-ration')];
export const cursed = (name: string): Part => plain(name, () => ({ blessing: 'cursed' }));
const BELL = 'Bell of Opening';
const QUEST_DRESS = [
  forRole('priest', VESTMENTS),
  forRole('monk', odds(10, 11, 'robe', 'cloak of magic resistance')),
];
const SHOP_STOCK = [
  'wand of magic missile',
  'potion of extra healing',
  'potion of healing',
  'wand of striking',
];

// biome-ignore format: a table
const BELONGINGS: KitTable = {
  soldier: [uniform(SUITS.light, 7), RATIONS],
  sergeant: [uniform(SUITS.heavy, 10), RATIONS, third('bugle')],
  lieutenant: [uniform(SUITS.plate, 12), RATIONS, third('bugle')],
  captain: [uniform(SUITS.plate, 13), RATIONS, third('bugle')],
  watchman: [uniform(SUITS.light, 7), odds(2, 3, 'tin whistle')],
  'watch captain': uniform(SUITS.plate, 12),
  guard: uniform(SUITS.heavy, 11),
  shopkeeper: ['skeleton key', oneOf(...SHOP_STOCK.map((_, at) => SHOP_STOCK.slice(at)))],
  ...each(PRIESTS, VESTMENTS),

  n: [maybe('mirror'), maybe('potion of object detection')],
  l: gold(({ dice, birth }) => dice.roll(birth.hero.depth, 30)),
  M: odds(6, 7, 'mummy wrapping'),
  'H giant': giantsGems,
  minotaur: third('wand of digging'),
  Nazgul: cursed('ring of invisibility'),
  'master lich': odds(1, 13, odds(6, 7, 'athame', 'wand of nothing')),
  'arch-lich': third(odds(2, 3, odds(1, 260, lichWeapon('magicbane'), lichWeapon('athame')), lichWeapon('quarterstaff'))),
  'quantum mechanic': odds(1, 20, 'large box'),
  'ice devil': odds(1, 4, 'spear'),

  Asmodeus: ['wand of cold', 'wand of fire'],
  Pestilence: 'potion of sickness',
  'Vlad the Impaler': 'Candelabrum of Invocation',
  ...each(HUMAN_LEADERS, QUEST_DRESS),
  ...each(HUMAN_NEMESES, [BELL, QUEST_DRESS]),
  ...each(['Cyclops', 'Lord Surtur'], [BELL, giantsGems]),
  ...each(['Minion of Huhetotl', 'Chromatic Dragon', 'Ixoth', 'Nalzok', 'Scorpius'], BELL),
};

export const USUAL_KITS: KitRules = {
  arms: ARMS,
  belongings: BELONGINGS,
  offensive: OFFENSIVE,
  defensive: DEFENSIVE,
  miscellaneous: MISCELLANEOUS,
  cloakFits: ({ size }) => size === 'small',
};

import type { Dice } from '../../../chance/index.ts';
import type { Birth, Item, KitRules, Kits, NewItem, Part, Species, Spell } from '../../hack/index.ts';
import {
  byDifficulty,
  byLevel,
  DIGGING,
  FULL_HEALING,
  HOLY_SHIELD,
  harderThan,
  hasFlag,
  holyWeapon,
  itemOf,
  kitsOf,
  lichWeapon,
  odds,
  oneOf,
  rollItem,
  TELEPORTATION,
  third,
  USUAL_KITS,
  when,
} from '../../hack/index.ts';
import { spellsAtBirth } from '../magic/roster.ts';
import type { FiqhackRuleset } from '../ruleset.ts';
import type { FiqhackSpecies } from '../tables.ts';
import { brand } from './melee/brands.ts';
import { playersKit } from './players.ts';

// What FIQHack changes in NetHack 3.4's kits. Follows m_initweap and m_initinv in makemon.c, and the three random items
// in muse.c.

/** Each is tried in turn, by a species above that difficulty, before the common ones. */
const RARE_ATTACKS = [
  [3, 15, 'wand of slow monster'],
  [4, 20, 'scroll of stinking cloud'],
  [5, 25, 'wand of cancellation'],
  [6, 30, 'wand of polymorph'],
  [7, 35, 'wand of death'],
] as const;

/** `easy` is open to any species, and `middling` from difficulty 4. The rest come from 7. */
function offensive(easy: Part, middling: string, harder: string): Part {
  // biome-ignore format: a table
  const common = byDifficulty([
    [0, 'wand of sleep', 'wand of striking', easy],
    [0, 'potion of acid', 'potion of confusion', 'potion of blindness', 'potion of sleeping', 'potion of paralysis'],
    [4, middling],
    [7, harder, 'wand of fire', 'wand of cold', 'wand of lightning'],
  ]);
  const orRare = (rest: Part, [above, oneIn, item]: (typeof RARE_ATTACKS)[number]): Part =>
    when(harderThan(above), odds(1, oneIn, item, rest), rest);
  return RARE_ATTACKS.reduceRight(orRare, common);
}

function defensive(spell: string, wandOneIn: number): Part {
  const summons = odds(1, wandOneIn, `wand of ${spell}`, `scroll of ${spell}`);
  // biome-ignore format: a table
  const common = byDifficulty([
    [0, 'scroll of teleportation', 'scroll of teleportation', TELEPORTATION, `scroll of ${spell}`],
    [0, 'potion of healing', 'potion of extra healing', FULL_HEALING, DIGGING],
    [4, summons],
    [7, TELEPORTATION],
    [9, summons],
  ]);
  return odds(1, 30, 'scroll of genocide', common);
}

const BOOST = oneOf(
  odds(5, 6, 'potion of speed', 'wand of speed monster'),
  odds(5, 6, 'potion of invisibility', 'wand of make invisible'),
  'potion of gain level',
);
const isLiving = ({ species }: Birth): boolean => !hasFlag(species, 'nonliving');
const USEFUL = when(isLiving, odds(1, 40, 'amulet of life saving', BOOST), BOOST);
const MISCELLANEOUS = odds(1, 30, odds(2, 3, 'potion of polymorph', 'wand of polymorph'), USEFUL);

const ANGELIC = [
  oneOf(holyWeapon('long sword', 'demonbane'), holyWeapon('long sword', 'sunsword')),
  HOLY_SHIELD,
];
const LICH_STAFF = odds(1, 260, lichWeapon('magicbane'), lichWeapon('quarterstaff'));

export const KITS_4_3_0: KitRules = {
  ...USUAL_KITS,
  arms: { ...USUAL_KITS.arms, A: ANGELIC },
  belongings: {
    ...USUAL_KITS.belongings,
    G: odds(1, 4, odds(3, 4, 'tallow candle', 'wax candle')),
    'arch-lich': third(odds(2, 3, lichWeapon('athame'), LICH_STAFF)),
  },
  offensive: byLevel(75, offensive('wand of create monster', 'wand of magic missile', 'wand of sleep')),
  defensive: byLevel(50, defensive('create monster', 9)),
  miscellaneous: byLevel(100, MISCELLANEOUS),
  wearsRing: ({ armor }) => armor.properties.includes('invisibility'),
  weather: brand,
};

const OFFENSIVE_DEV = offensive(
  odds(1, 4, 'wand of summoning', 'wand of speed monster'),
  'wand of sleep',
  'wand of magic missile',
);
const DEFENSIVE_DEV = defensive('summoning', 4);

export const KITS_DEV: KitRules = {
  ...KITS_4_3_0,
  belongings: {
    ...KITS_4_3_0.belongings,
    '@ playerMonster': playersKit([OFFENSIVE_DEV, DEFENSIVE_DEV, MISCELLANEOUS]),
  },
  offensive: byLevel(75, OFFENSIVE_DEV),
  defensive: byLevel(50, DEFENSIVE_DEV),
};

/** The book that comes, one time in twenty, with a spell that a new monster rolls. Follows assign_spells in makemon.c. */
export function rollBook(dice: Dice, ruleset: FiqhackRuleset, { symbol }: Species, { name }: Spell): Item[] {
  if (!dice.chance(1, 20)) return [];
  const book: NewItem = rollItem(dice, itemOf(ruleset, `spellbook of ${name}`, ''), 1);
  if (symbol === '&' && book.blessing) book.blessing = 'cursed';
  return [book];
}

export function fiqhackKits(ruleset: FiqhackRuleset, rules: KitRules): Kits {
  return {
    ...kitsOf(ruleset, rules),
    firstItems(dice, species: FiqhackSpecies, level) {
      const books: Item[] = [];
      spellsAtBirth(dice, ruleset, species, level, (spell) =>
        books.push(...rollBook(dice, ruleset, species, spell)),
      );
      return books;
    },
  };
}

import type { KitRules, KitTable } from '../../hack/index.ts';
import {
  BOW,
  cursed,
  dwarf,
  each,
  maybe,
  odds,
  oneOf,
  SUITS,
  third,
  USUAL_KITS,
  uniform,
} from '../../hack/index.ts';

// What NetHack 3.6 changes in kits.

const SMALL_BLADE = odds(2, 3, 'dagger', 'knife');
const LEATHERS = oneOf('leather jacket', 'leather armor');

// biome-ignore format: a table
const ARMS: KitTable = {
  ...USUAL_KITS.arms,
  'h dwarf': dwarf(oneOf('axe', 'dwarvish spear')),
  ninja: [odds(3, 4, 'shuriken', 'dart'), odds(3, 4, 'short sword', 'axe')],
  ...each(['student', 'attendant', 'abbot', 'acolyte', 'guide', 'apprentice'], [
    maybe(SMALL_BLADE), odds(4, 5, odds(2, 3, 'leather jacket', 'leather cloak')),
    odds(2, 3, odds(2, 3, 'low boots', 'high boots')), odds(2, 3, 'potion of healing'),
  ]),
  ...each(['chieftain', 'page', 'roshi', 'warrior'], [
    odds(2, 3, 'long sword', 'short sword'), odds(2, 3, 'chain mail', 'leather armor'),
    maybe(oneOf('low boots', 'high boots')), third('leather cloak'), third(BOW),
  ]),
  hunter: [odds(2, 3, 'short sword', 'dagger'), maybe(LEATHERS), BOW],
  thug: ['club', SMALL_BLADE, maybe('leather gloves'), LEATHERS],
  neanderthal: ['club', 'leather armor'],
};

const BELONGINGS: KitTable = {
  ...USUAL_KITS.belongings,
  guard: [uniform(SUITS.heavy, 11), cursed('tin whistle')],
  G: odds(1, 60, odds(3, 4, 'tallow candle', 'wax candle')),
  ...each(['pony', 'horse', 'warhorse'], odds(1, 100, 'saddle')),
};

export const KITS_3_6: KitRules = { ...USUAL_KITS, arms: ARMS, belongings: BELONGINGS };

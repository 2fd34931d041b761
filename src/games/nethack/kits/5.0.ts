import type { Dice } from '../../../chance/index.ts';
import type { Kit, KitRules, NewItem, Piece, Species } from '../../hack/index.ts';
import {
  each,
  footSoldier,
  HOBBIT_ARMOR,
  HOLY_SHIELD,
  hasPower,
  hasTrait,
  holyWeapon,
  isOddlyShaped,
  odds,
  oneOf,
  POLEARMS,
  stack,
} from '../../hack/index.ts';
import { KITS_3_6 } from './3.6.ts';

// What NetHack 5.0 changes in kits.

const ORGANIC = ['cloth', 'leather', 'wood'];
const BURNS_OR_RUSTS = [...ORGANIC, 'iron', 'plastic', 'glass'];
const ROTS_OR_CORRODES = [...ORGANIC, 'iron', 'copper', 'dragon hide'];

function rollWear(dice: Dice): number | undefined {
  if (!dice.chance(1, 80)) return undefined;
  return dice.chance(8, 9) ? 1 : dice.chance(8, 9) ? 2 : 3;
}

/** Weapons and armour may be made worn, or proof against wear. Follows mkobj_erosions in mkobj.c. */
function weather(dice: Dice, item: NewItem): void {
  if (item.artifact || (item.class !== 'armor' && !item.type?.weapon)) return;
  const material = (item.armor ?? item.type)?.material ?? '';
  const [burns, rots] = [BURNS_OR_RUSTS.includes(material), ROTS_OR_CORRODES.includes(material)];
  if (!burns && !rots) return;
  if (dice.chance(1, 100)) item.erodeproof = true;
  else {
    if (burns) item.burntOrRusty = rollWear(dice);
    if (rots) item.rottedOrCorroded = rollWear(dice);
  }
  if (dice.chance(1, 1_000)) item.greased = true;
}

/** A mummy wrapping stretches over the large and the huge. */
function cloakFits(species: Species, cloak: Piece): boolean {
  const { size, symbol } = species;
  if (!hasTrait(species, 'humanoid') || isOddlyShaped(species) || symbol === 'C') return false;
  return size === 'small' || (size !== 'gigantic' && hasPower(cloak, 'blocks invisibility'));
}

const servesLaw = (kit: Kit): boolean => kit.servesLaw;
const SLING = ['sling', odds(1, 4, stack('flint', 8), stack('rock', 8))];

export const KITS_5_0: KitRules = {
  ...KITS_3_6,
  arms: {
    ...KITS_3_6.arms,
    ...each(['soldier', 'watchman'], footSoldier(POLEARMS)),
    H: [odds(1, 2, 'boulder'), odds(1, 5, oneOf('two-handed sword', 'battle-axe'))],
    hobbit: [oneOf('dagger', 'elven dagger', SLING), HOBBIT_ARMOR],
    'A humanoid': [
      odds(
        2,
        3,
        holyWeapon('long sword', 'sunsword', 0, servesLaw),
        holyWeapon('silver mace', 'demonbane', 3, servesLaw),
      ),
      HOLY_SHIELD,
    ],
  },
  belongings: { ...KITS_3_6.belongings, minotaur: odds(1, 8, 'wand of digging') },
  weather,
  cloakFits,
};

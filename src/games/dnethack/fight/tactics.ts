import type { Species, VariantTactics, WardRules } from '../../hack/index.ts';
import {
  BORROWED_TACTICS,
  detonate,
  fireScroll,
  HERO_SCROLLS,
  POTIONS_OF_VARIANTS,
  raceOf,
  WARDS_OF_VARIANTS,
} from '../../hack/index.ts';

// Where the classic game's hero has other tactics than NetHack's.

/** Demogorgon and Asmodeus are in fact scared now and then. Follows scaryItem and scaryElb in monmove.c. */
const UNAFRAID = ['minotaur', 'elder priest', 'Great Cthulhu', 'chokhmah sephirah', 'Demogorgon', 'Asmodeus'];
/** The symbols of orcs and ogres. */
const FEAR_ANY_WRITER = ['o', 'O'];

export const WARDS: WardRules = {
  ...WARDS_OF_VARIANTS,
  heeds(monster) {
    const { name, symbol, alignment } = monster.species;
    const isLawfulAngel = symbol === 'A' && alignment > 0;
    return WARDS_OF_VARIANTS.heeds(monster) && !isLawfulAngel && !UNAFRAID.includes(name);
  },
  ignoresWord: ({ hero }, { species }) =>
    raceOf(hero) === 'elf' || FEAR_ANY_WRITER.includes(species.symbol)
      ? undefined
      : 'heeds Elbereth only from an elf',
  beforeWriting(fight) {
    if (raceOf(fight.hero) !== 'elf')
      fight.assume('the hero is no elf, so Elbereth scares only orcs and ogres');
  },
};

const HARD_TO_DIG = ['Juiblex', 'Leviathan', 'metroid queen'];

/** Follows zap_dig in dig.c. */
export function digsOut({ name }: Species, hp: number): number {
  return HARD_TO_DIG.includes(name) ? Math.max(0, hp - Math.trunc(0.75 * hp + 1)) : hp - 1;
}

/** It grows with the reader's level, and a blessing weakens it for one whom it would burn. Follows seffects in read.c. */
const fire = fireScroll((fight, source, sign) => {
  const { hero, dice } = fight;
  const level = Math.max(3, hero.level);
  const bias = (hero.properties.has('fire resistance') ? sign : -sign) * (level - 1);
  const damage = Math.trunc((2 * (level + dice.below(level) + bias) + 1) / 3);
  detonate(fight, source, hero, hero, { element: 'fire', damage });
});

export const TACTICS: VariantTactics = {
  potions: POTIONS_OF_VARIANTS,
  scrolls: { ...HERO_SCROLLS, fire },
  borrowed: BORROWED_TACTICS,
  // QUIRK: doengrave allows ten letters for each charge that is left once it has taken one.
  withholds: (_hero, type, { charges }) =>
    type === 'engrave' && charges === 1 ? 'its last charge writes nothing' : undefined,
};

export const NO_WARDS = 'wards, such as the heptagram, which no plan or advice considers';

import type { CombatGame, Species, VariantTactics, WardRules } from '../../hack/index.ts';
import {
  BORROWED_TACTICS,
  detonate,
  fireScroll,
  HERO_SCROLLS,
  hasFlag,
  kindOf,
  POTIONS_OF_VARIANTS,
  raceOf,
  WARDS_OF_VARIANTS,
} from '../../hack/index.ts';

// Where the classic game's hero has other tactics than NetHack's.

/** Demogorgon and Asmodeus are in fact scared now and then. Follows scaryItem and scaryElb in monmove.c. */
// biome-ignore format: a list of names
const UNAFRAID = [
  'minotaur', 'elder priest', 'Great Cthulhu', 'chokhmah sephirah', 'Demogorgon', 'Asmodeus', 'Lamashtu', 'Angel',
];

/** `symbols` are those of the `kinds` that fear Elbereth from any writer. */
export function wardsScaring(symbols: string, kinds: string): WardRules {
  return {
    ...WARDS_OF_VARIANTS,
    heeds(monster) {
      const { species } = monster;
      const servesLaw = (species.symbol === 'A' || hasFlag(species, 'minion')) && species.alignment > 0;
      return WARDS_OF_VARIANTS.heeds(monster) && !servesLaw && !UNAFRAID.includes(kindOf(species));
    },
    ignoresWord: ({ hero }, { species }) =>
      raceOf(hero) === 'elf' || symbols.includes(species.symbol)
        ? undefined
        : 'heeds Elbereth only from an elf',
    beforeWriting(fight) {
      if (raceOf(fight.hero) !== 'elf') fight.assume(`the hero is no elf, so Elbereth scares only ${kinds}`);
    },
  };
}

const HARD_TO_DIG = ['Juiblex', 'Leviathan', 'metroid queen'];

/** Follows zap_dig in dig.c. */
export function digsOut(species: Species, hp: number): number {
  return HARD_TO_DIG.includes(kindOf(species)) ? Math.max(0, hp - Math.trunc(0.75 * hp + 1)) : hp - 1;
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

export type FamilyAdviser = NonNullable<CombatGame['adviser']>;

export const NO_WARDS = 'wards, such as the heptagram, which no plan or advice considers';

/** The family's advice, which names wards first among what it has not tried. */
export function withoutWards(adviser: FamilyAdviser): FamilyAdviser {
  return {
    ...adviser,
    moves(fight, abilities) {
      const { moves, unused } = adviser.moves(fight, abilities);
      return { moves, unused: ['wards', ...unused] };
    },
  };
}

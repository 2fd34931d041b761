import type { Dice } from '../../../chance/index.ts';
import type { Point } from '../../../engine/geometry.ts';
import type { Fight, Monster } from '../creature.ts';
import type { Species } from '../species.ts';

/** What versions do differently in changes of form. */
export interface Forms {
  /** Species that polymorph never gives, besides those that no version does. */
  readonly barred: readonly string[];
  /** Whether a chameleon or the like changes on this turn. */
  shiftsNow(dice: Dice, monster: Monster): boolean;
  /** Whether a vampire that is leaving one shape for another takes its own. */
  prefersOwnShape(dice: Dice): boolean;
  /** Whether a were changes as it attacks. */
  changesInMelee(fight: Fight, isHuman: boolean): boolean;
  /** For each were, a draw of the species that it calls. */
  readonly kin: Readonly<Record<string, (dice: Dice) => string>>;
  /** Where those appear. */
  kinComeTo(fight: Fight, were: Monster): Point;
  /** Whether a hero with lycanthropy is kept from changing just now. */
  holdsBackBeast(fight: Fight): boolean;
  /** The fewest turns that a Rider lies dead. */
  riderRests(rider: Species): number;
}

export const FORMS_3_6: Forms = {
  barred: ['dwarf', 'gnome'],
  shiftsNow: (dice) => dice.chance(1, 6),
  prefersOwnShape: () => false,
  changesInMelee: ({ dice }, isHuman) => dice.chance(1, isHuman ? 5 : 30),
  kin: {
    wererat: (dice) => (dice.chance(2, 3) ? 'sewer rat' : dice.chance(2, 3) ? 'giant rat' : 'rabid rat'),
    werejackal: (dice) => (dice.chance(6, 7) ? 'jackal' : dice.chance(2, 3) ? 'coyote' : 'fox'),
    werewolf: (dice) => (dice.chance(4, 5) ? 'wolf' : dice.chance(1, 2) ? 'warg' : 'winter wolf'),
  },
  kinComeTo: ({ hero }) => hero,
  holdsBackBeast: () => false,
  riderRests: () => 12,
};

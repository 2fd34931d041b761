import { lookUp } from '../../../base/names.ts';
import type { Fight, HeroCreature } from '../creature.ts';
import type { Item } from '../items/item.ts';
import type { Uses } from '../items/using.ts';
import { type HeroCommand, heldItems, itemNamed } from './pack.ts';

/** What a variant's hero does otherwise than NetHack's, beside the `Steps` that it replaces. */
export interface VariantTactics {
  /** By effect. One that is missing is refused as not modelled. */
  readonly potions: Uses;
  readonly scrolls: Uses;
  /** By the type of a step, what `assumed` says once the hero has taken one. */
  readonly borrowed: Readonly<Record<string, string>>;
  /** Why an item is not offered for a type of step. */
  withholds(hero: HeroCreature, type: string, item: Item): string | undefined;
}

/** The family's command, less what the variant withholds, and owning up to what it borrows. */
export function asInVariant(variant: VariantTactics, type: string, command: HeroCommand): HeroCommand {
  const borrowed = variant.borrowed[type];
  const reasonFor = (hero: HeroCreature, name: string): string | undefined => {
    const item = itemNamed(heldItems(hero), name);
    return item && variant.withholds(hero, type, item);
  };
  return {
    ...command,
    names: (fight) => command.names(fight).filter((name) => !reasonFor(fight.hero, name)),
    whyNot(fight, asked) {
      const name = lookUp([...command.names(fight)], asked);
      const reason = name && reasonFor(fight.hero, name);
      return reason ? `${name}: ${reason}` : command.whyNot?.(fight, asked);
    },
    perform(fight: Fight, order) {
      if (borrowed) fight.assume(borrowed);
      command.perform(fight, order);
    },
  };
}

const of36 = (what: string): string => `${what} as in NetHack 3.6`;

/** For the steps that a variant takes over whole, or nearly so. */
export const BORROWED_TACTICS: VariantTactics['borrowed'] = {
  zap: of36('wands work'),
  wrest: of36('wands work'),
  quaff: of36('potions other than gain energy work'),
  read: of36('scrolls other than fire work'),
  eat: of36('food cures'),
  throw: of36('missiles fly and hit'),
  fire: of36('missiles fly and hit'),
  apply: of36('horns work'),
  'put on': of36('rings, amulets and blindfolds work'),
  drop: of36('a scared monster flees'),
  engrave: of36('Elbereth is written and wears away, and guards only the hero who stands on it,'),
  pray: 'a god answers as in NetHack 3.6, but heals only at a seventh of the hit points, or 5',
  climb: of36('monsters follow up the stairs'),
  flee: of36('monsters follow up the stairs'),
};

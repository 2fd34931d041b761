import type { BirthOptions } from '../../base/birth.ts';
import type { Named } from '../../base/names.ts';

/** What a hero of this ruleset can be made of. A list is empty where the game lacks the thing. */
export interface ChoicesFigures {
  /** Each with the spell skills and the weapon skills that it starts with. */
  readonly roles: readonly {
    readonly name: string;
    readonly skills: Readonly<Record<string, string>>;
    readonly weaponSkills: Readonly<Record<string, string>>;
  }[];
  /** Each role and race, with the level at which it gains each property. Empty where the questions add these themselves. */
  readonly gifts: readonly (Named & { readonly gains: Readonly<Record<string, number>> })[];
  readonly spells: readonly string[];
  readonly schools: readonly string[];
  readonly ranks: readonly string[];
  /** The skills of weapons and bare hands, which also have two higher ranks. */
  readonly weaponSkills: readonly string[];
  readonly weaponRanks: readonly string[];
  readonly properties: readonly string[];
  /** What can be worn or wielded. */
  readonly gear: readonly string[];
  /** The potions, scrolls and the like that do something in a fight. */
  readonly supplies: readonly string[];
  readonly gods: readonly string[];
  /** With `hero`: the `races`, `genders` and `alignments` that it can have, and the `maxSkills` in its schools. */
  readonly open?: BirthOptions;
  /** For each of `items` that can be read. It has no `use` if it makes no difference worn or in hand. */
  readonly items: readonly {
    readonly text: string;
    readonly name: string;
    readonly use?: 'wear' | 'wield';
    /** The ruleset has no such item, so it may be misspelt. */
    readonly unknown?: true;
  }[];
}

import type { Hero } from '../../base/hero.ts';
import type { ItemText } from '../../base/item.ts';
import type { Notes } from '../../base/notes.ts';
import type { Property, Skills, WeaponSkills } from '../../games/hack/index.ts';

/** Which game wrote a text. */
export interface Origin {
  /** The rulesets that fit, likeliest first. None for a variant that we lack. */
  readonly rulesets: readonly string[];
  /** The game and version, if the text names them. */
  readonly named?: string;
  /** Where the ruleset is a guess or only the nearest: what it rests on. */
  readonly evidence?: string;
}

export interface ShownSpell {
  readonly name: string;
  readonly level?: number;
  readonly failPercent?: number;
  readonly forgotten?: boolean;
}

export interface ShownItem extends ItemText {
  readonly state: 'worn' | 'wielded' | 'carried';
  /** The name that it was given, which may be an artifact's. */
  readonly given?: string;
  /** What the player calls its kind. `name` is then only its class, as in "a cloak called warm". */
  readonly called?: string;
  /** As the text has it. */
  readonly row: string;
}

/** What a list of the hero's attributes says. */
export interface Traits {
  /** Each property listed, and whether the text says that it is the hero's own. */
  readonly properties: ReadonlyMap<Property, boolean>;
  /** Those of them that are worded as immunity, which FIQHack sets above resistance. */
  readonly immunities: ReadonlySet<Property>;
  readonly speed: 'normal' | 'fast' | 'very fast';
  readonly magicCancellation?: number;
  readonly luck?: number;
  /** Whether it tells of armour class from a god, a spell or a ring. */
  readonly isProtected: boolean;
  /** False for a final list that stops before its last line. */
  readonly isWhole: boolean;
}

/** What any dump or screens say, before any table is consulted. */
interface Reading {
  readonly origin: Origin;
  readonly hero: Hero;
  readonly spells: readonly ShownSpell[];
  readonly notes: Notes;
  /** Each line that looks like gear, a spell or a figure, and was not understood. */
  readonly unread?: readonly string[];
  /** Where the text disagrees with itself, or lacks a part. */
  readonly warnings?: readonly string[];
}

export interface NetHackSheet extends Reading {
  readonly family: 'hack';
  readonly items: readonly ShownItem[];
  /** How much of the inventory is sure to be among `items`: `armor` is all of that class, and maybe more. */
  readonly inventory: 'whole' | 'armor' | 'some' | 'none';
  /** How many items it lists inside containers. */
  readonly stowed: number;
  /** False for pasted screens. */
  readonly isDump: boolean;
  readonly isDead: boolean;
  readonly isPolymorphed: boolean;
  /** False if the spell menu has pages that are not shown. */
  readonly showsAllSpells: boolean;
  readonly skills: Skills;
  /** Whether a school that is not in `skills` is known to be unskilled. */
  readonly showsAllSkills: boolean;
  readonly weaponSkills: WeaponSkills;
  readonly showsAllWeaponSkills: boolean;
  readonly traits: Traits | undefined;
}

export interface TomeSheet extends Reading {
  readonly family: 'angband';
  /** Each book, instrument and stored spell at hand, with an instrument's bonus. */
  readonly books: readonly { readonly name: string; readonly bonus?: number }[];
}

export type Sheet = NetHackSheet | TomeSheet;

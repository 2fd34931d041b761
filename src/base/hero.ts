import type { Notes } from './notes.ts';

/** The dice and bonuses of the hero's weapon. */
export interface Weapon {
  readonly dice: number;
  readonly sides: number;
  readonly toHit?: number;
  readonly toDam?: number;
  /** ToME: blows in a round. */
  readonly blows?: number;
}

/** ToME: a monster that the hero wears, by its race's `name` or `index`. */
export interface WornSymbiote {
  readonly name?: string;
  readonly index?: number;
  readonly level?: number;
  readonly hp?: number;
  readonly hasRebelled?: boolean;
}

export const GENDERS = ['male', 'female'] as const;
export type Gender = (typeof GENDERS)[number];

export const ALIGNMENTS = ['lawful', 'neutral', 'chaotic'] as const;
export type Alignment = (typeof ALIGNMENTS)[number];

/** One shape for every question, as the game shows it. A question ignores what it does not need. */
export interface Hero {
  readonly role?: string;
  readonly race?: string;
  /** dNetHack: male by default. */
  readonly gender?: Gender;
  /** dNetHack: it decides a kensei's chosen weapons. */
  readonly alignment?: Alignment;
  readonly level?: number;
  /** Maximum hit points. */
  readonly hp?: number;
  /** Hit points now, which a fight starts from. By default `hp`. */
  readonly currentHp?: number;
  /** What the status line shows, such as `confused` or `sliming`. A fight starts with them. */
  readonly conditions?: readonly string[];
  /** Energy now; in ToME, mana. */
  readonly energy?: number;
  readonly maxEnergy?: number;
  readonly ac?: number;
  /** dNetHack: damage reduction, as the status line shows it. By default, that of the gear. */
  readonly dr?: number;
  readonly luck?: number;
  readonly depth?: number;

  /** All six attributes have worn gear counted. A query may write NetHack's as the status line does: `"18/50"`. */
  readonly str?: number;
  /** NetHack: the 50 of 18/50, and 100 at the top. It counts only while `str` is 18. */
  readonly strPercent?: number;
  readonly dex?: number;
  readonly con?: number;
  readonly int?: number;
  readonly wis?: number;
  readonly cha?: number;
  /** NetHack: the attributes without gear, where gauntlets of power or a dunce cap hide them. `dress` keeps this. */
  readonly hidden?: Pick<Hero, Attribute | 'strPercent'>;

  /** School or weapon skill to rank (`unskilled`, `basic`, `skilled`, `expert`, `master`, `grand master`), unskilled if absent. In ToME, skill to number. */
  readonly skills?: Readonly<Record<string, string | number>>;
  /** The spells known. In ToME, those that the hero has a book for, or the books. */
  readonly spells?: readonly string[];

  /** Items, as `[2] [blessed or cursed] [+3] name [(0:4)]`. What is worn must be in the ruleset's tables. */
  readonly wearing?: readonly string[];
  /** Any item. One that looks like a slip for an item that matters gets a line in `assumed`. */
  readonly wielding?: string;
  /** Any items, with count, blessing and charges as the inventory words them. */
  readonly carrying?: readonly string[];
  /** Stands in for the wielded item's own figures, and for skill with it. */
  readonly weapon?: Weapon;

  /** Such as `free action`. Only those of role, race or a meal: gear adds its own. */
  readonly properties?: readonly string[];
  /** Only what does not come from gear. */
  readonly magicCancellation?: number;
  /** Without gear: `normal`, `fast` or `very fast`. In ToME, a number. */
  readonly speed?: string | number;

  /** ToME: a race's name, or the worn monster. Its `hp` is rolled unless given. */
  readonly symbiote?: string | WornSymbiote;
  /** ToME: the skill; 50 by default. */
  readonly symbiosis?: number;
  /** ToME: the skill; 50 by default. */
  readonly possession?: number;
  /** ToME: the sum of the hit-point rolls. */
  readonly baseHp?: number;
  /** ToME. */
  readonly maxMana?: number;
  /** ToME: the melee bonus, less the weapon's own. */
  readonly toDam?: number;
  /** ToME; and dNetHack, where it is only noted, as are `insight` and `spirits`. */
  readonly sanity?: number;
  readonly insight?: number;
  /** The spirits bound. */
  readonly spirits?: readonly string[];
  /** ToME: experience points. */
  readonly experience?: number;
  /** ToME: in percent. By default, from `wis` and Spirituality. */
  readonly savingThrow?: number;
  /** ToME: `eru`, `manwe`, `tulkas`, `melkor` or `yavanna`. */
  readonly god?: string;
  /** ToME: what a god's own spells are paid in. */
  readonly piety?: number;
  /** ToME: the summed bonuses of gear to spell power. */
  readonly spellBonus?: number;
  /** ToME: the summed bonuses of gear to mana capacity. */
  readonly manaBonus?: number;
  /** ToME: the weapon's slays and brands, such as `slay evil`, `kill dragon` and `fire brand`. */
  readonly slays?: readonly string[];
  /** ToME: points of stunning. */
  readonly stun?: number;
  /** ToME: what one skill point adds to each skill, as the sheet shows it in brackets. */
  readonly skillGains?: Readonly<Record<string, number>>;
}

export const ATTRIBUTES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const ATTRIBUTE_NAMES: Readonly<Record<Attribute, string>> = {
  str: 'Strength',
  dex: 'Dexterity',
  con: 'Constitution',
  int: 'Intelligence',
  wis: 'Wisdom',
  cha: 'Charisma',
};

/** The hit points that a hero with this maximum starts from. */
export function startingHp({ currentHp }: Hero, maxHp: number, notes: Notes): number {
  if (currentHp === undefined || currentHp <= maxHp) return currentHp ?? maxHp;
  notes.assume(`the hero starts at the maximum of ${maxHp} hit points, not at ${currentHp}`);
  return maxHp;
}

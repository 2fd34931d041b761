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

/** One shape for every question, as the game shows it. A question ignores what it does not need. */
export interface Hero {
  readonly role?: string;
  readonly race?: string;
  readonly level?: number;
  /** The maximum. */
  readonly hp?: number;
  /** Hit points now, which a fight starts from. By default `hp`. */
  readonly currentHp?: number;
  /** What the status line shows, such as `confused` or `sliming`. A fight starts with them. */
  readonly conditions?: readonly string[];
  readonly energy?: number;
  readonly maxEnergy?: number;
  readonly ac?: number;
  readonly luck?: number;
  readonly depth?: number;

  /** The six attributes have worn gear counted. */
  readonly str?: number;
  readonly dex?: number;
  readonly con?: number;
  readonly int?: number;
  readonly wis?: number;
  readonly cha?: number;

  /** School to rank; in ToME, skill to number. */
  readonly skills?: Readonly<Record<string, string | number>>;
  /** The spells known. */
  readonly spells?: readonly string[];

  /** Items are written `[blessed or cursed] [+3] name`. */
  readonly wearing?: readonly string[];
  readonly wielding?: string;
  readonly carrying?: readonly string[];
  readonly weapon?: Weapon;

  /** These three hold only what does not come from gear, which adds to them. */
  readonly properties?: readonly string[];
  readonly magicCancellation?: number;
  /** `normal`, `fast` or `very fast`; in ToME, a number. */
  readonly speed?: string | number;

  /** The rest are ToME's. */
  readonly symbiote?: string | WornSymbiote;
  readonly symbiosis?: number;
  readonly possession?: number;
  readonly baseHp?: number;
  readonly maxMana?: number;
  readonly toDam?: number;
  readonly sanity?: number;
  readonly experience?: number;
  readonly savingThrow?: number;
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

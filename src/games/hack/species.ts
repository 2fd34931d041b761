import type { Named } from '../../base/names.ts';
import type { Dice } from '../../chance/index.ts';
import type { Property } from './property.ts';

export interface Attack {
  /** How it is made: `bite`, `gaze`, `cast` and so on. */
  readonly type: string;
  /** What it does: `physical`, `cold`, `stoning`, `mage spell` and so on. */
  readonly effect: string;
  readonly dice: number;
  readonly sides: number;
}

/** A kind of monster in the NetHack family. A variant extends it with fields of its own. */
export interface Species extends Named {
  readonly symbol: string;
  readonly color: string;
  /** The base level. */
  readonly level: number;
  /** The highest level at which it is made. */
  readonly maxLevel?: number;
  /** The number in the game's table, where that is above 49 and so stands for hit points. */
  readonly listedLevel?: number;
  readonly fixedHp?: number;
  readonly speed: number;
  readonly ac: number;
  /** The percentage behind its saving throw. The all-or-nothing kind is among `properties`. */
  readonly magicResistance: number;
  readonly alignment: number;
  readonly difficulty?: number;
  readonly frequency?: number;
  readonly size?: string;
  readonly attacks: readonly Attack[];
  readonly properties: readonly Property[];
  /** What it is, such as `undead`, `mindless`, `handless`, `eyeless` or `summonedAsNasty`. */
  readonly flags: readonly string[];
  /** How it is built and what it likes, such as `strong`, `wanders` or `likesObjects`. */
  readonly traits?: readonly string[];
  readonly weight?: number;
  /** The game's own species that a pack's is a copy of, and whose rules it keeps. */
  readonly madeLike?: string;
  /** A pack's: the spells that it casts, in place of any list. A repeat makes one likelier. */
  readonly spells?: readonly string[];
  /** A pack's: what it is made with, in place of the usual kit. Each is an item, or a chance of one of several. */
  readonly kit?: readonly (string | { readonly oneOf: readonly string[]; readonly percent?: number })[];
  /** The lesser species that is summoned in its place. */
  readonly nastySubstitute?: string;
}

const CONTACT = ['claw', 'bite', 'kick', 'butt', 'touch', 'sting', 'tentacle', 'weapon', 'hug'];

export function isContact({ type }: Attack): boolean {
  return CONTACT.includes(type);
}

const BRIBED = ['Geryon', 'Dispater', 'Baalzebub', 'Asmodeus'];
const PETS: ReadonlyMap<string, string> = new Map([
  ['knight', 'pony'],
  ['wizard', 'kitten'],
  ...['caveman', 'ranger', 'samurai'].map((role) => [role, 'little dog'] as const),
]);

export function isWizardOfYendor(species: Species | undefined): boolean {
  return kindOf(species) === 'Wizard of Yendor';
}

/** The name by which the rules know a species or a role: for a pack's copy, that of its original. */
export function kindOf(record: (Named & { readonly madeLike?: string }) | undefined): string {
  return record?.madeLike ?? record?.name ?? '';
}

/** Such a demon prince is made peaceful and invisible. */
export function demandsBribe(species: Species): boolean {
  return species.symbol === '&' && BRIBED.includes(kindOf(species));
}

export function isBornInvisible(species: Species): boolean {
  const { properties } = species;
  return (
    kindOf(species) === 'stalker' || kindOf(species) === 'black light' || properties.includes('invisibility')
  );
}

/** The name of a role's kind of pet (dog.c, pet_type). */
export function usualPet(dice: Dice, role: string): string {
  return PETS.get(role) ?? dice.pick(['kitten', 'little dog']);
}

/** How many monsters create monster brings (read.c, seffects). */
export function monstersCreated(dice: Dice): number {
  return 1 + (dice.chance(1, 73) ? dice.roll(1, 4) : 0);
}

export interface Place {
  readonly depth: number;
  /** The hero's. */
  readonly level: number;
  readonly gehennom?: boolean;
}

/** Those that can be made at random in a place, or are up to so much `harder`. Follows rndmonst in makemon.c. */
export function speciesSuiting<S extends Species>(
  monsters: readonly S[],
  { depth, level, gehennom }: Place,
  harder = 0,
): S[] {
  const [least, most] = [Math.trunc(depth / 6), ((depth + level) >> 1) + harder];
  const barred = ['unique', 'notRandom', gehennom ? 'notInGehennom' : 'gehennomOnly'];
  return monsters.filter(
    ({ frequency = 0, difficulty = 0, flags, alignment }) =>
      frequency > 0 &&
      difficulty >= least &&
      difficulty <= most &&
      !(gehennom && alignment > 0 && !flags.includes('alsoInGehennom')) &&
      !barred.some((flag) => flags.includes(flag)),
  );
}

export function randomSpecies<S extends Species>(
  dice: Dice,
  monsters: readonly S[],
  place: Place,
  { harder = 0, weightOf = ({ frequency = 0 }: S): number => frequency } = {},
): S | undefined {
  const suited = speciesSuiting(monsters, place, harder);
  return suited.length > 0 ? dice.weighted(suited, weightOf) : undefined;
}

/** The priests of temples, by each version's names. */
export const PRIESTS = ['aligned priest', 'high priest', 'aligned cleric', 'high cleric'];

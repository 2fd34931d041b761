import type { Named } from './names.ts';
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
  /** The lesser species that is summoned in its place. */
  readonly nastySubstitute?: string;
}

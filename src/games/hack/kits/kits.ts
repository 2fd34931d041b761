import type { Dice } from '../../../chance/index.ts';
import type { Gear } from '../items/gear.ts';
import type { Item, Piece } from '../items/item.ts';
import type { Species } from '../species.ts';

/** What a new monster's kit depends on. */
export interface Birth {
  readonly species: Species;
  readonly level: number;
  /** As it is made, whatever angers it afterwards. */
  readonly peaceful: boolean;
  /** What it has before its kit is dealt. */
  readonly owned?: readonly Item[] | undefined;
  readonly hero: {
    readonly level: number;
    readonly depth: number;
    readonly role?: { readonly name: string } | undefined;
    readonly properties: ReadonlySet<string>;
  };
}

/** How a version equips its monsters. */
export interface Kits {
  /** A new monster's gear, with its armour on and nothing yet in hand. */
  deal(dice: Dice, birth: Birth): Gear;
  /** Whether a cloak fits one that is too small or too big for a suit. */
  cloakFits(species: Species, cloak: Piece): boolean;
  /** Absent where monsters wear no rings. */
  wearsRing?(ring: Piece): boolean;
  /** A birth's `owned`, in a game that deals items along with its spells. */
  firstItems?(dice: Dice, species: Species, level: number): readonly Item[];
}

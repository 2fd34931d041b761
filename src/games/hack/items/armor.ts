import type { Named } from '../../../base/names.ts';
import type { Property } from '../property.ts';

export const ARMOR_SLOTS = ['suit', 'cloak', 'shirt', 'helmet', 'gloves', 'boots', 'shield'] as const;
export const SLOTS = [...ARMOR_SLOTS, 'amulet', 'eyes', 'ring'] as const;
export type Slot = (typeof SLOTS)[number];

export function roomIn(slot: Slot): number {
  return slot === 'ring' ? 2 : 1;
}

/** Anything that can be worn in the NetHack family, jewellery included. */
export interface Armor extends Named {
  readonly slot: Slot;
  /** Points of armour class at +0. */
  readonly ac: number;
  /** Absent for a ring, whose material is dealt with its appearance. */
  readonly material?: string;
  readonly metallic: boolean;
  readonly bulky?: boolean;
  readonly weight: number;
  readonly magicCancellation: number;
  readonly properties: readonly Property[];
  /** Its names while unidentified. If `shuffled`, each game deals it one of them. */
  readonly appearances?: readonly string[];
  readonly shuffled?: boolean;
}

export interface Artifact extends Named {
  /** The item that it is made from. */
  readonly base: string;
  /** Properties in each state. `carried` holds in the other two as well. */
  readonly worn?: readonly Property[];
  readonly wielded: readonly Property[];
  readonly carried: readonly Property[];
}

import type { Attack } from '../../../hack/index.ts';

/** How one type of blow is dealt. Follows xattacky and tohitval in xhity.c. */
export interface Limb {
  /** In squares, if more than 1. */
  readonly reach?: number;
  /** The hand whose weapon it swings. */
  readonly hand?: 'main' | 'other';
  /** A shield or a two-handed weapon prevents it. */
  readonly isOffHand?: boolean;
  /** Armour does not make it miss. */
  readonly touches?: boolean;
  /** Nor does armour lessen it. */
  readonly phases?: boolean;
  /** It cannot miss. One that `follows` is made only after two hits. */
  readonly sure?: 'always' | 'follows';
  /** It is made again until it misses, each time less surely. */
  readonly repeats?: boolean;
  /** With no weapon it adds a fist's die. */
  readonly punches?: boolean;
  readonly toHit?: number;
  /** The plain type of attack by which a log tells it. */
  readonly toldAs?: string;
}

const PLAIN: Limb = {};
const BLADE: Limb = { touches: true, phases: true, toldAs: 'weapon' };
const BITE: Limb = { toldAs: 'bite' };
const LASH: Limb = { toldAs: 'tentacle' };

// biome-ignore format: a table
const LIMBS: ReadonlyMap<string, Limb> = new Map(Object.entries({
  bite: PLAIN, 'secondary bite': BITE, kick: PLAIN, butt: PLAIN, sting: PLAIN, tail: LASH, tongue: LASH, tentacle: PLAIN,
  claw: { punches: true },
  touch: { touches: true },
  vine: { ...LASH, touches: true },
  vomit: { touches: true, toHit: 5, toldAs: 'spit' },
  reach: { ...LASH, reach: 2 },
  'reach bite': { ...BITE, reach: 2 },
  rend: { sure: 'follows', punches: true },
  hug: { sure: 'follows' },
  'automatic hit': { sure: 'always', toldAs: 'touch' },
  weapon: { hand: 'main', punches: true },
  'many-armed weapon': { hand: 'main', punches: true, repeats: true },
  'offhand weapon': { hand: 'other', punches: true, isOffHand: true },
  'extra-arm weapon': { hand: 'other', punches: true },
  'spirit blade': BLADE,
  'offhand spirit blade': { ...BLADE, isOffHand: true },
  'extra-arm spirit blade': BLADE,
  'ethereal blade': BLADE,
  'many-armed spirit blade': { ...BLADE, repeats: true },
} satisfies Record<string, Limb>));

/** Absent for an attack that is no blow. */
export function limbOf({ type }: Attack): Limb | undefined {
  return LIMBS.get(type);
}

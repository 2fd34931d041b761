import { type Gear, propertiesFrom, wears } from '../../../core/gear.ts';

// Follows magic_negation in mhitu.c.

const FULL = 3;

/** Up to 3.4, the best piece worn decides. */
export function bestCancellation({ worn }: Gear, own: number): number {
  return worn.reduce((best, { armor }) => Math.max(best, armor.magicCancellation), own);
}

/** From 3.6, protection from an item adds 1, or 2 with 5.0's amulet of guarding. */
export function cancellationWithProtection(gear: Gear, own: number): number {
  const added = wears(gear, 'amulet of guarding') ? 2 : Number(propertiesFrom(gear).has('protection'));
  return Math.max(own, Math.min(FULL, bestCancellation(gear, 0) + added));
}

import type { Heading } from '../../../engine/geometry.ts';
import type { AnyCreature, Fight } from '../creature.ts';
import { RAYS } from '../effects/rays.ts';
import { fireRay } from '../effects/shapes.ts';
import { plainSource } from '../effects/source.ts';
import type { Item } from './item.ts';
import { changeItem } from './refit.ts';

/** A monster saves against a wand as against a caster of this level (resist in zap.c). */
const WAND_POWER = 12;

/**
 * One zap of a wand that the hero or a monster has. False if it is empty or fires no ray; one whose charges are not
 * known never runs out. Follows weffects in zap.c, and use_offensive in muse.c.
 */
export function zap(fight: Fight, by: AnyCreature, wand: Item, heading: Heading): boolean {
  const { name, type, charges } = wand;
  if (!type?.ray || (charges ?? 1) <= 0) return false;
  if (charges) changeItem(fight, by, wand, { ...wand, charges: charges - 1 }, 'down a charge');
  const source = plainSource(name, 'wand', type.dice ?? 0, WAND_POWER, by === fight.hero);
  fireRay(fight, { source, by, heading }, RAYS[type.ray]);
  return true;
}

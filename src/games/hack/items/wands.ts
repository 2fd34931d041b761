import type { Heading } from '../../../engine/geometry.ts';
import type { AnyCreature, Fight } from '../creature.ts';
import type { RayKind } from '../effects/rays.ts';
import { RAYS } from '../effects/rays.ts';
import { fireRay } from '../effects/shapes.ts';
import { plainSource } from '../effects/source.ts';

/** A monster saves against a wand as against a caster of this level (resist in zap.c). */
const WAND_POWER = 12;

export interface RayWand {
  readonly name: string;
  readonly ray: RayKind;
  readonly dice: number;
}

/** One zap of a wand, by the hero or a monster. Follows weffects in zap.c, and use_offensive in muse.c. */
export function zap(fight: Fight, by: AnyCreature, { name, ray, dice }: RayWand, heading: Heading): void {
  const source = plainSource(name, 'wand', dice, WAND_POWER, by === fight.hero);
  fireRay(fight, { source, by, heading }, RAYS[ray]);
}

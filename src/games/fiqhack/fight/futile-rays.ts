import { withThe } from '../../../engine/actor.ts';
import type { Item, Property, RayKind } from '../../hack/index.ts';
import { EXPERT, RAYS, rankIn, SKILLED } from '../../hack/index.ts';
import type { Fight, Monster } from './creatures.ts';
import { WAND_LEVEL } from './wand-rays.ts';
import { wandLevel } from './wands.ts';

/** How a ray of the hero's fares against reflection and magic resistance. */
interface Strength {
  readonly beatsReflection: boolean;
  readonly isExpert: boolean;
}

/** A skilled cone of cold is a barrage, and no ray at all. A horn has no level. */
function strengthOf({ hero }: Fight, ray: RayKind, item: Item | undefined): Strength {
  if (item) {
    const level = item.class === 'wand' ? wandLevel(hero, item) : WAND_LEVEL.basic;
    return { beatsReflection: level >= WAND_LEVEL.skilled, isExpert: level >= WAND_LEVEL.expert };
  }
  const rank = ray === 'magic missile' || ray === 'cold' ? rankIn(hero.skills, 'attack') : 0;
  return { beatsReflection: rank >= SKILLED, isExpert: rank === EXPERT };
}

/** Why a ray from an `item`, or else from a spell, would do nothing to a foe, by its species alone. */
export function whyRayIsFutile(
  fight: Fight,
  foe: Monster,
  ray: RayKind,
  item: Item | undefined,
): string | undefined {
  const has = (property: Property): boolean => foe.species.properties.includes(property);
  const having = (property: Property): string | undefined =>
    has(property) ? `${withThe(foe.name)} has ${property}` : undefined;
  const { beatsReflection, isExpert } = strengthOf(fight, ray, item);
  if (has('reflection') && !beatsReflection) return `${withThe(foe.name)} reflects rays back at you`;
  if (ray === 'magic missile') {
    // Only the blast of a wand reaches one who reflects it, and magic resistance does stop that.
    const isStopped = fight.rules.magic.stopsMissiles || (item !== undefined && has('reflection'));
    return isStopped && !isExpert ? having('magic resistance') : undefined;
  }
  if (ray !== 'death') return having(RAYS[ray].defence);
  const isUnskilled = item !== undefined && wandLevel(fight.hero, item) === WAND_LEVEL.unskilled;
  const proof = having('death resistance') ?? having('magic resistance');
  if (isExpert && !has('drain resistance')) return undefined;
  return proof ?? (isUnskilled ? 'in unskilled hands a wand of death only drains a level' : undefined);
}

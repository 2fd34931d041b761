import type { Monster } from '../creature.ts';
import type { Property } from '../property.ts';
import { type Gear, propertiesFrom, wornWith } from './gear.ts';

/** All that gear can give a NetHack monster, besides speed and invisibility. */
// biome-ignore format: like properties share a line
const CONFERRED: ReadonlySet<Property> = new Set([
  'magic resistance', 'reflection', 'life saving', 'fire resistance', 'cold resistance', 'shock resistance',
  'sleep resistance', 'poison resistance', 'acid resistance', 'disintegration resistance', 'drain resistance',
  'stoning resistance',
]);

function grants({ worn }: Gear, property: Property): boolean {
  return worn.some(({ armor }) => armor.properties.includes(property));
}

function isPlain({ worn, wielded, carried }: Gear): boolean {
  return (
    !wielded?.artifact &&
    worn.every(({ armor, artifact }) => armor.properties.length === 0 && !artifact) &&
    carried.every(({ artifact }) => !artifact)
  );
}

/** What a NetHack monster gains and loses in changing to other gear. Follows update_mon_intrinsics in worn.c. */
export function conferOn(monster: Monster, gear: Gear): void {
  const before = monster.gear;
  if (wornWith(gear, 'blocks invisibility')) monster.invisible = false;
  if (isPlain(before) && isPlain(gear)) return;
  const conferred = [...propertiesFrom(gear)].filter((property) => CONFERRED.has(property));
  monster.properties = new Set([...monster.species.properties, ...conferred]);
  if (grants(gear, 'speed')) monster.pace = 'fast';
  else if (grants(before, 'speed')) monster.pace = 'normal';
  if (grants(gear, 'invisibility') !== grants(before, 'invisibility'))
    monster.invisible = grants(gear, 'invisibility');
}

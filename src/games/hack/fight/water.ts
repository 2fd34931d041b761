import type { Feature } from '../../../engine/board.ts';
import { COMPASS, type Point, stepFrom } from '../../../engine/geometry.ts';
import { type AnyCreature, type Fight, hasTrait, helplessFor, isMonster, type Monster } from '../creature.ts';
import type { Species } from '../species.ts';

export const POOL: Feature = { name: 'pool', glyph: '}', color: 'blue' };

export function isPool({ board }: Fight, at: Point): boolean {
  return board.featureAt(at)?.name === POOL.name;
}

export function livesInWater({ symbol }: Species): boolean {
  return symbol === ';';
}

function canEnterWater(creature: AnyCreature): boolean {
  const { properties } = creature;
  if (properties.has('flying') || properties.has('levitation')) return true;
  if (!isMonster(creature)) return properties.has('water walking') || !canDrown(creature);
  return hasTrait(creature.species, 'swims') || hasTrait(creature.species, 'clings');
}

export function canDrown({ properties }: AnyCreature): boolean {
  return !properties.has('magical breathing') && !properties.has('swimming');
}

/** Of the squares beside it, those that a monster will step to. An eel keeps to water, if it is in or near any. Follows mfndpos in mon.c. */
export function wetOrDry(fight: Fight, monster: Monster, squares: Point[]): Point[] {
  if (livesInWater(monster.species)) {
    const wet = squares.filter((at) => isPool(fight, at));
    return wet.length > 0 || isPool(fight, monster) ? wet : squares;
  }
  const isAnyWet = squares.some((at) => isPool(fight, at));
  return isAnyWet && !canEnterWater(monster) ? squares.filter((at) => !isPool(fight, at)) : squares;
}

/** An eel on land weakens, and tries to get away, on each of its actions. Follows minliquid in mon.c. */
export function flounder(fight: Fight, monster: Monster): void {
  if (isPool(fight, monster)) return;
  if (monster.hp > 1 && fight.dice.below(monster.hp) > fight.dice.below(8))
    fight.hurt(monster, 1, 'dry land');
  if (!monster.fleeing) fight.addTimer(monster, 'fleeing', 2);
}

/** One who lands in water climbs out beside it, or drowns. Follows drown in trap.c. */
export function fallIntoWater(fight: Fight, creature: AnyCreature): void {
  if (canEnterWater(creature)) return;
  if (!isMonster(creature))
    fight.notModelled("what water does to the hero's items, and a load too heavy to climb out with", {
      deadly: 'sinking under a load',
    });
  const banks = COMPASS.map((heading) => stepFrom(creature, heading)).filter(
    (at) => fight.isFree(at) && !isPool(fight, at),
  );
  if (banks.length > 0 && helplessFor(creature) === 0) fight.move(creature, fight.dice.pick(banks));
  else fight.kill(creature, 'drowning');
}

import { COMPASS, stepFrom } from '../../../core/geometry.ts';
import type { Battle, Fighter, Monster } from './creatures.ts';

/** Follows rloc in teleport.c. */
export function teleportAtRandom(arena: Battle, creature: Fighter | Monster): void {
  const to = arena.randomFreeSquare();
  if (to) arena.move(creature, to, 'teleport');
}

/** Follows tele in teleport.c. */
export function teleportHero(arena: Battle): void {
  if (arena.hero.properties.has('teleport control'))
    arena.notModelled("the hero's choice of where to teleport");
  teleportAtRandom(arena, arena.hero);
}

/** False if no square beside the hero is free. Follows mnexto in mon.c. */
export function teleportToHero(arena: Battle, monster: Monster): boolean {
  const beside = COMPASS.map((heading) => stepFrom(arena.hero, heading)).filter((at) => arena.isFree(at));
  return beside.length > 0 && arena.move(monster, arena.dice.pick(beside), 'teleport');
}

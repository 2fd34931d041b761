import type { Order } from '../../../engine/game.ts';
import type { Point } from '../../../engine/geometry.ts';
import { COMPASS, stepFrom } from '../../../engine/geometry.ts';
import type { AnyCreature, Fight, Monster } from '../creature.ts';
import { isMonster } from '../creature.ts';

/** Follows rloc in teleport.c. */
export function teleportAtRandom(fight: Fight, creature: AnyCreature): void {
  const to = fight.randomFreeSquare();
  if (to) fight.move(creature, to, 'teleport');
}

/** Follows tele in teleport.c. */
export function teleportHero(fight: Fight): void {
  if (fight.hero.properties.has('teleport control'))
    fight.notModelled("the hero's choice of where to teleport");
  teleportAtRandom(fight, fight.hero);
}

/** To a square, or else to a free one beside it. False if there is none. Follows mnearto in mon.c. */
export function teleportNear(fight: Fight, monster: Monster, to: Point): boolean {
  if (fight.isFree(to)) return fight.move(monster, to, 'teleport');
  const beside = COMPASS.map((heading) => stepFrom(to, heading)).filter((at) => fight.isFree(at));
  return beside.length > 0 && fight.move(monster, fight.dice.pick(beside), 'teleport');
}

/** Follows mnexto in mon.c. */
export function teleportToHero(fight: Fight, monster: Monster): boolean {
  return teleportNear(fight, monster, fight.hero);
}

export function teleport(fight: Fight, creature: AnyCreature): void {
  if (isMonster(creature)) teleportAtRandom(fight, creature);
  else teleportHero(fight);
}

/** One time in five it goes nowhere. Follows random_teleport_level in teleport.c. */
export function teleportOffLevel(fight: Fight, creature: AnyCreature): void {
  if (fight.dice.chance(4, 5)) fight.remove(creature, 'for another level');
}

/** Does what may teleport the hero. If a plan's step does, the fight is over, as the hero would land far away. */
export function escapeBy(fight: Fight, { isStep }: Order, teleporting: () => void): void {
  const { hero } = fight;
  const { x, y } = hero;
  teleporting();
  if (!isStep || (hero.x === x && hero.y === y)) return;
  fight.notModelled('that some levels forbid teleporting', { deadly: 'levels that forbid teleporting' });
  fight.remove(hero, 'by teleport');
}

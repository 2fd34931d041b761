import { distance, type Point } from '../../../../engine/geometry.ts';
import { closestFree } from '../../../../engine/routes.ts';
import { engulferOf, isWizardOfYendor, stairsOf, teleportAtRandom } from '../../../hack/index.ts';
import { type Fight, has, type Monster } from '../creatures.ts';
import { isBoundFor, locateHero } from './goals.ts';

// An engulfer takes the hero with it (rloc_to in teleport.c), so here both stay where they are.

/** To a square, or to the nearest that is free. Follows mnearto in mon.c. */
export function teleportNear(fight: Fight, monster: Monster, to: Point): void {
  const squares = distance(monster, to) > 0 && engulferOf(fight) !== monster ? closestFree(fight, to) : [];
  if (squares.length > 0 && fight.move(monster, fight.dice.pick(squares), 'teleport'))
    locateHero(fight, monster);
}

/** Anywhere, but the Wizard makes for the stairs. Follows rloc in teleport.c. */
export function teleportAway(fight: Fight, monster: Monster): void {
  if (engulferOf(fight) === monster) return;
  const stairs = isWizardOfYendor(monster.species) ? stairsOf(fight) : undefined;
  if (stairs && (fight.isFree(stairs) || distance(monster, stairs) === 0))
    fight.move(monster, stairs, 'teleport');
  else teleportAtRandom(fight, monster);
  locateHero(fight, monster);
}

/** With control, it goes where it was making for, or to the stairs if it wants to escape. Follows mon_tele. */
export function teleportItself(
  fight: Fight,
  monster: Monster,
  hasControl = has(monster, 'teleport control'),
): void {
  const { goal } = monster;
  const stairs =
    hasControl && goal?.is === 'escape' && monster.side === 'hostile' ? stairsOf(fight) : undefined;
  if (stairs && distance(monster, stairs) === 0) return;
  if (stairs && fight.isFree(stairs)) teleportNear(fight, monster, stairs);
  else {
    teleportAway(fight, monster);
    if (hasControl && isBoundFor(goal)) teleportNear(fight, monster, goal);
  }
}

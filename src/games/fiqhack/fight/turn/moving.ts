import { distance, type Point, squaredDistance } from '../../../../engine/geometry.ts';
import {
  guessOf,
  helplessFor,
  isCovetous,
  isFleeing,
  itemsAt,
  routineOf,
  takeUp,
  wants,
  wearBest,
} from '../../../hack/index.ts';
import { type Fight, has, type Monster } from '../creatures.ts';
import { isLinedUp } from '../melee/missiles.ts';
import { chooseGoal, isBoundFor } from './goals.ts';
import { strikeMonster } from './grudges.ts';
import { chooseSquare, type Sense } from './stepping.ts';
import { teleportAway, teleportItself } from './teleports.ts';

// Follows m_move in monmove.c.

const TELEPORT_COST = 15;

/** True if that took its action. One that stays where it is may still strike. */
export function moveMonster(fight: Fight, monster: Monster): boolean {
  const { hero, dice } = fight;
  const routine = routineOf(monster.species);
  if (!fight.setting.moves || (hero.gulpsLeft !== undefined && hero.heldBy === monster.id)) return false;
  const lurks = routine.hidesUnder && monster.side === 'hostile' && itemsAt(fight, monster).length > 0;
  if ((lurks && dice.chance(9, 10)) || (isCovetous(fight, monster) && isBoundFor(monster.goal))) return false;
  if (teleportsAtWill(fight, monster) || (hero.gulpsLeft !== undefined && !isFleeing(monster))) return true;
  const isAimless =
    !monster.goal || fight.rules.moving.staggers(fight, monster) || (routine.isErratic && dice.chance(1, 3));
  const sense = isAimless ? 0 : isFleeing(monster) || monster.goal?.is === 'escape' ? -1 : 1;
  if (!isCharging(fight, monster, sense) && picksUp(fight, monster)) return true;
  if (monster.hasNewGear && dice.chance(1, 5) && dresses(fight, monster)) return true;
  return step(fight, monster, sense);
}

function teleportsAtWill(fight: Fight, monster: Monster): boolean {
  if (monster.energy < TELEPORT_COST || monster.cancelled || !has(monster, 'teleportation')) return false;
  if (!monster.goal && !fight.dice.chance(1, 25)) return false;
  monster.energy -= TELEPORT_COST;
  teleportItself(fight, monster);
  return true;
}

/** One that is making for the hero along a line, within a throw, has no eye for items. */
function isCharging(fight: Fight, monster: Monster, sense: Sense): boolean {
  const guess = guessOf(monster);
  const isWithinThrow = !monster.hasLostHero && distance(monster, guess) <= (fight.hero.str >> 1) + 1;
  return sense === 1 && isWithinThrow && isLinedUp(fight, monster, guess);
}

/** It takes all that it wants from its square at once. Follows mpickstuff in mon.c. */
function picksUp(fight: Fight, monster: Monster): boolean {
  if (fight.level.items.length === 0 || has(monster, 'levitation')) return false;
  const { gear } = monster;
  for (const lying of itemsAt(fight, monster)) {
    if (!wants(monster, lying.item)) continue;
    takeUp(fight, monster, lying);
    monster.hasNewGear ||= lying.item.armor !== undefined;
  }
  return monster.gear !== gear;
}

function dresses(fight: Fight, monster: Monster): boolean {
  monster.hasNewGear = wearBest(fight, monster);
  return helplessFor(monster) > 0;
}

function step(fight: Fight, monster: Monster, sense: Sense): boolean {
  const { hero, dice } = fight;
  const leap = fight.rules.moving.leapOf(fight, monster);
  const { to, goal } = chooseSquare(fight, monster, sense, leap?.reachSquared ?? 0);
  if (!to) {
    const vanishes = routineOf(monster.species).keepsOutOfLine && dice.chance(1, 2);
    if (vanishes) teleportAway(fight, monster);
    return vanishes;
  }
  if (leap && distance(monster, to) > 1) {
    leap.take(to);
    return true;
  }
  // Only one that has lost the hero, or never minded, has another goal to think of.
  const isIdle = monster.hasLostHero || monster.side !== 'hostile';
  const gain = sense * (squaredDistance(monster, goal) - squaredDistance(to, goal));
  if (isIdle && sense !== 0 && gain <= 0 && dice.chance(1, 2)) {
    monster.goal = undefined;
    chooseGoal(fight, monster);
  }
  if (!monster.hasLostHero && distance(to, guessOf(monster)) === 0) return false;
  if (distance(to, hero) === 0)
    Object.assign(monster, { hasLostHero: false, guessX: hero.x, guessY: hero.y });
  else enter(fight, monster, to);
  return true;
}

function enter(fight: Fight, monster: Monster, to: Point): void {
  const other = fight.monsterAt(to);
  if (other && (other.side !== 'peaceful' || monster.side !== 'hostile'))
    strikeMonster(fight, monster, other);
  else if (other ? fight.swap(monster, other) : fight.move(monster, to)) picksUp(fight, monster);
}

import { turnsLeft } from '../../../engine/actor.ts';
import type { Point } from '../../../engine/geometry.ts';
import { isBeside, squaredDistance } from '../../../engine/geometry.ts';
import { castAtHero, castInPassing } from '../casting/monster/in-fight.ts';
import {
  canSee,
  effectiveAc,
  type Fight,
  guessOf,
  helplessFor,
  isSheltered,
  type Monster,
} from '../creature.ts';
import { gate } from '../effects/summons.ts';
import { changeAndCall } from '../forms/weres.ts';
import type { Item } from '../items/item.ts';
import { useOffensive } from '../minds/using-items.ts';
import { wieldForMelee } from '../minds/wielding.ts';
import { burst } from './bursts.ts';
import { gulp, swallow } from './engulf.ts';
import { gaze } from './gazes.ts';
import { land, noteLeftOut } from './landing.ts';
import { attackFromAfar } from './ranged.ts';
import { isBesideGuess, type Move, routineOf } from './routine.ts';
import { artifactToHit, weaponToHit } from './weapons.ts';

const REACH_SQUARED = 64;

/** All of a monster's attacks on the hero, near or far, for one action. Follows mattacku in mhitu.c. */
export function attackHero(fight: Fight, monster: Monster): void {
  const { hero } = fight;
  if (hero.gulpsLeft !== undefined && hero.heldBy !== monster.id) return;
  let isNear = isBesideGuess(monster);
  if (!isNear && squaredDistance(monster, guessOf(monster)) > REACH_SQUARED) return;
  const toHit = isNear ? toHitOf(fight, monster) : 0;
  if (isNear && fight.setting.natural && routineOf(monster.species).isWere) changeAndCall(fight, monster);
  const { moves, isDemon } = routineOf(monster.species);
  if (isNear && isDemon && fight.setting.melee && !monster.trueForm) gate(fight, monster);
  if (isSheltered(hero) || useOffensive(fight, monster)) return;
  let landedInARow = 0;
  let struckAir = false;
  for (let index = 0; index < moves.length; index++) {
    const move = adapted(fight, monster, moves[index] as Move, landedInARow);
    // One that has struck at an empty square gives up all but its spells.
    if (struckAir && move.manner !== 'cast') continue;
    struckAir ||= isNear && move.manner === 'blow' && !hasFound(monster, hero);
    if (!isNear) attackFromAfar(fight, monster, move.attack);
    const landed = isNear && tryMove(fight, monster, move, toHit, index, landedInARow);
    landedInARow = landed ? landedInARow + 1 : 0;
    if (landed && hero.timers.length > 0) stir(fight);
    if (hero.gone || monster.gone || isDone(monster)) return;
    if (!landed || isBeside(monster, hero)) continue;
    // One that has knocked the hero back goes on from afar, if it saw where to.
    if (!hasFound(monster, hero)) return;
    isNear = false;
  }
}

function toHitOf({ hero, dice }: Fight, monster: Monster): number {
  const edge = (helplessFor(hero) > 0 ? 4 : 0) - (canSee(monster, hero) ? 0 : 2) - (monster.trap ? 2 : 0);
  return Math.max(1, 10 + monster.level + effectiveAc(hero.ac, dice) + edge);
}

export function hasFound({ guessX, guessY }: Monster, hero: Point): boolean {
  return guessX === hero.x && guessY === hero.y;
}

/** Whether a blow has ended its attacks for this action, as a theft does. */
export function isDone(monster: Monster): boolean {
  if (monster.mindset.length === 0 || !monster.mindset.includes('done attacking')) return false;
  monster.mindset = monster.mindset.filter((change) => change !== 'done attacking');
  return true;
}

/** Follows getmattk. */
function adapted(fight: Fight, monster: Monster, move: Move, landedInARow: number): Move {
  const { afterLanding } = move;
  return afterLanding !== undefined && landedInARow > 0
    ? afterLanding
    : fight.rules.adaptMove(fight, monster, move);
}

function tryMove(
  fight: Fight,
  monster: Monster,
  move: Move,
  toHit: number,
  index: number,
  landedInARow: number,
): boolean {
  const { hero } = fight;
  const { manner, attack } = move;
  if (hero.gulpsLeft !== undefined) {
    if (manner === 'engulf') gulp(fight, monster, attack);
    return false;
  }
  const isFound = hasFound(monster, hero);
  // A spell that needs a target is wasted on an empty square.
  if (manner === 'cast') return isFound ? castAtHero(fight, monster, attack) : castInPassing(fight, monster);
  if (!fight.setting.melee) return false;
  if (attack.type === 'weapon') {
    if (wieldForMelee(fight, monster)) return false;
    if (isFound && monster.gear.wielded)
      return swing(fight, monster, move, monster.gear.wielded, toHit, index);
  }
  if (manner === 'blow' || manner === 'engulf') {
    const isAble = isFound && (manner === 'blow' || monster.cooldown === 0);
    const hit = isAble && fight.dice.chance(toHit - 1, 20 + index);
    fight.emit?.({ type: 'attacked', actor: monster, target: hero, attack: attack.type, hit });
    if (hit && manner === 'blow') land(fight, monster, move);
    else if (hit) swallow(fight, monster, attack);
    return hit;
  }
  if (manner === 'hug' && (hero.heldBy === monster.id || landedInARow >= 2)) {
    fight.emit?.({ type: 'attacked', actor: monster, target: hero, attack: attack.type, hit: true });
    land(fight, monster, move);
    return true;
  }
  if (manner === 'gaze') gaze(fight, monster, attack);
  else if (manner === 'explode' && isBeside(monster, hero)) burst(fight, monster, attack);
  else if (manner === 'explode' && !monster.cancelled) fight.kill(monster, 'its own burst');
  else if (manner === 'none') noteLeftOut(fight, monster, attack);
  return false;
}

function swing(
  fight: Fight,
  monster: Monster,
  move: Move,
  weapon: Item,
  toHit: number,
  index: number,
): boolean {
  const { hero, dice } = fight;
  const aim = toHit + weaponToHit(weapon, hero) + artifactToHit(dice, weapon, hero);
  const roll = dice.roll(1, 20 + index);
  const hit = aim > roll;
  fight.emit?.({ type: 'attacked', actor: monster, target: hero, attack: 'weapon', hit });
  if (hit) land(fight, monster, move, { weapon, roll });
  return hit;
}

/** A blow may wake a hero who did not fall asleep only this turn. */
export function stir(fight: Fight): void {
  const { hero, turn, dice } = fight;
  if (turnsLeft(hero, 'asleep') > 0 && hero.sleptAt < turn && dice.chance(1, 10))
    fight.setTimer(hero, 'asleep', 1);
}

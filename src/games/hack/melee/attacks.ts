import { turnsLeft } from '../../../engine/actor.ts';
import { isBeside } from '../../../engine/geometry.ts';
import { castAtHero } from '../casting/monster/in-fight.ts';
import { canSee, effectiveAc, type Fight, helplessFor, type Monster } from '../creature.ts';
import { gate } from '../effects/summons.ts';
import { changeAndCall } from '../forms/weres.ts';
import { burst } from './bursts.ts';
import { gulp, swallow } from './engulf.ts';
import { gaze } from './gazes.ts';
import { land, noteLeftOut } from './landing.ts';
import { attackFromAfar } from './ranged.ts';
import { type Move, routineOf } from './routine.ts';

/** All of a monster's attacks on the hero, near or far, for one action. Follows mattacku in mhitu.c. */
export function attackHero(fight: Fight, monster: Monster): void {
  const { hero } = fight;
  if (hero.gulpsLeft !== undefined && hero.heldBy !== monster.id) return;
  if (!isBeside(monster, hero)) {
    attackFromAfar(fight, monster);
    return;
  }
  const edge = (helplessFor(hero) > 0 ? 4 : 0) - (canSee(monster, hero) ? 0 : 2) - (monster.trap ? 2 : 0);
  const toHit = Math.max(1, 10 + monster.level + effectiveAc(hero.ac, fight.dice) + edge);
  if (fight.setting.natural && routineOf(monster.species).isWere) changeAndCall(fight, monster);
  const { moves, isDemon } = routineOf(monster.species);
  if (isDemon && fight.setting.melee && !monster.trueForm) gate(fight, monster);
  let landedInARow = 0;
  for (let index = 0; index < moves.length; index++) {
    const move = adapted(fight, monster, moves[index] as Move, landedInARow);
    const landed = tryMove(fight, monster, move, toHit, index, landedInARow);
    landedInARow = landed ? landedInARow + 1 : 0;
    if (landed && hero.timers.length > 0) stir(fight);
    if (hero.gone || monster.gone || !isBeside(monster, hero) || isDone(monster)) return;
  }
}

function isDone(monster: Monster): boolean {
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
  if (manner === 'cast') return castAtHero(fight, monster, attack);
  if (!fight.setting.melee) return false;
  if (manner === 'blow' || manner === 'engulf') {
    const isAble =
      monster.guessX === hero.x && monster.guessY === hero.y && (manner === 'blow' || monster.cooldown === 0);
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
  else if (manner === 'explode') burst(fight, monster, attack);
  else if (manner === 'none') noteLeftOut(fight, monster, attack);
  return false;
}

/** A blow may wake a hero who did not fall asleep only this turn. */
function stir(fight: Fight): void {
  const { hero, turn, dice } = fight;
  if (turnsLeft(hero, 'asleep') > 0 && hero.sleptAt < turn && dice.chance(1, 10))
    fight.setTimer(hero, 'asleep', 1);
}

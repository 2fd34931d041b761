import { turnsLeft } from '../../../../core/actor.ts';
import { isBeside } from '../../../../core/geometry.ts';
import { castAtHero } from '../caster.ts';
import { type Battle, canSee, effectiveAc, helplessFor, type Monster } from '../creatures.ts';
import type { CombatRules } from '../rules.ts';
import { gate } from '../summons.ts';
import { burst } from './bursts.ts';
import { gulp, swallow } from './engulf.ts';
import { gaze } from './gazes.ts';
import { land, noteLeftOut } from './landing.ts';
import { attackFromAfar } from './ranged.ts';
import { jabOf, type Move, routineOf } from './routine.ts';

/** All of a monster's attacks on the hero, near or far, for one action. Follows mattacku in mhitu.c. */
export function attackHero(rules: CombatRules, arena: Battle, monster: Monster): void {
  const { hero } = arena;
  if (hero.gulpsLeft !== undefined && hero.heldBy !== monster.id) return;
  if (!isBeside(monster, hero)) {
    attackFromAfar(rules, arena, monster);
    return;
  }
  const edge = (helplessFor(hero) > 0 ? 4 : 0) - (canSee(monster, hero) ? 0 : 2) - (monster.trap ? 2 : 0);
  const toHit = Math.max(1, 10 + monster.level + effectiveAc(hero.ac, arena.dice) + edge);
  const { moves, isDemon } = routineOf(monster.species);
  if (isDemon && arena.setting.melee) gate(rules, arena, monster);
  let landedInARow = 0;
  for (let index = 0; index < moves.length; index++) {
    const move = adapted(rules, arena, moves[index] as Move, landedInARow);
    const landed = tryMove(rules, arena, monster, move, toHit, index, landedInARow);
    landedInARow = landed ? landedInARow + 1 : 0;
    if (landed && hero.timers.length > 0) stir(arena);
    if (hero.gone || monster.gone || !isBeside(monster, hero) || isDone(monster)) return;
  }
}

function isDone(monster: Monster): boolean {
  if (monster.mindset.length === 0 || !monster.mindset.includes('done attacking')) return false;
  monster.mindset = monster.mindset.filter((change) => change !== 'done attacking');
  return true;
}

/** Follows getmattk. */
function adapted({ combat }: CombatRules, { hero }: Battle, move: Move, landedInARow: number): Move {
  const { afterLanding, unchilled } = move;
  if (afterLanding !== undefined && landedInARow > 0) return afterLanding;
  return unchilled !== undefined && combat.adaptsTouch && hero.properties.has('cold resistance')
    ? unchilled
    : move;
}

function tryMove(
  rules: CombatRules,
  arena: Battle,
  monster: Monster,
  move: Move,
  toHit: number,
  index: number,
  landedInARow: number,
): boolean {
  const { hero } = arena;
  const { manner, attack } = move;
  if (hero.gulpsLeft !== undefined) {
    if (manner === 'engulf') gulp(rules.combat, arena, monster, attack);
    return false;
  }
  if (manner === 'cast') return castAtHero(rules, arena, monster, attack);
  if (!arena.setting.melee) return false;
  if (manner === 'engulf' && monster.cooldown > 0 && rules.combat.engulfersJab)
    return tryMove(rules, arena, monster, jabOf(attack), toHit, index, landedInARow);
  if (manner === 'blow' || manner === 'engulf') {
    const isAble =
      monster.guessX === hero.x && monster.guessY === hero.y && (manner === 'blow' || monster.cooldown === 0);
    const hit = isAble && arena.dice.chance(toHit - 1, 20 + index);
    arena.emit?.({ type: 'attacked', actor: monster, target: hero, attack: attack.type, hit });
    if (hit && manner === 'blow') land(rules, arena, monster, move);
    else if (hit) swallow(rules.combat, arena, monster, attack);
    return hit;
  }
  if (manner === 'hug' && (hero.heldBy === monster.id || landedInARow >= 2)) {
    arena.emit?.({ type: 'attacked', actor: monster, target: hero, attack: attack.type, hit: true });
    land(rules, arena, monster, move);
    return true;
  }
  if (manner === 'gaze') gaze(rules, arena, monster, attack);
  else if (manner === 'explode') burst(rules, arena, monster, attack);
  else if (manner === 'none') noteLeftOut(arena, monster, attack);
  return false;
}

/** A blow may wake a hero who did not fall asleep only this turn. */
function stir(arena: Battle): void {
  const { hero, turn, dice } = arena;
  if (turnsLeft(hero, 'asleep') > 0 && hero.sleptAt < turn && dice.chance(1, 10))
    arena.setTimer(hero, 'asleep', 1);
}

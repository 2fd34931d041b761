import type { Dice } from '../../../../chance/index.ts';
import { turnsLeft } from '../../../../core/actor.ts';
import { wornOn } from '../../../../core/gear.ts';
import { headingTo, isBeside, stepFrom } from '../../../../core/geometry.ts';
import type { Attack } from '../../../../core/species.ts';
import { half } from '../../monster-magic/harm.ts';
import { afflict, lowerMaxHp } from '../afflictions.ts';
import { castAtHero } from '../caster.ts';
import { type Battle, canSee, type Fighter, hasFlag, helplessFor, type Monster } from '../creatures.ts';
import { attackLeftOut } from '../left-out.ts';
import type { CombatRules } from '../rules.ts';
import { gate } from '../summons.ts';
import { type Blow, isHarmless } from './blows.ts';
import { burst } from './bursts.ts';
import { gaze } from './gazes.ts';
import { attackFromAfar } from './ranged.ts';
import { type Move, routineOf } from './routine.ts';

/** A negative armour class counts for a random part of itself. */
export function effectiveAc(ac: number, dice: Dice): number {
  return ac >= 0 ? ac : -1 - dice.below(-ac);
}

/** All of a monster's attacks on the hero, near or far, for one action. Follows mattacku in mhitu.c. */
export function attackHero(rules: CombatRules, arena: Battle, monster: Monster): void {
  const { hero } = arena;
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
  if (manner === 'cast') return castAtHero(rules, arena, monster, attack);
  if (!arena.setting.melee) return false;
  if (manner === 'blow') {
    const hit =
      monster.guessX === hero.x && monster.guessY === hero.y && arena.dice.chance(toHit - 1, 20 + index);
    arena.emit?.({ type: 'attacked', actor: monster, target: hero, attack: attack.type, hit });
    if (hit) land(rules, arena, monster, move);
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

function noteLeftOut(arena: Battle, { species }: Monster, attack: Attack): void {
  // A sampled answer has these notes already, from the species.
  const note = arena.emit && attackLeftOut(species, attack);
  if (note) arena.notModelled(note);
}

/** Follows hitmu. Armour and half physical damage lessen every kind of blow, cold and fire too. */
function land(rules: CombatRules, arena: Battle, monster: Monster, { attack, effect }: Move): void {
  const { hero, dice } = arena;
  const blow: Blow = {
    rules,
    arena,
    monster,
    attack,
    damage: dice.roll(attack.dice, attack.sides),
    withers: false,
  };
  if (effect) effect(blow);
  else noteLeftOut(arena, monster, attack);
  if (blow.damage === 0 || hero.gone || (!effect && isHarmless(attack, hero))) return;
  const softened = hero.ac < 0 ? Math.max(1, blow.damage + effectiveAc(hero.ac, dice)) : blow.damage;
  const damage = isCushioned(hero, monster) ? half(softened) : softened;
  if (blow.withers) wither(arena, damage);
  arena.hurt(hero, damage, monster.name, monster);
  if (rules.combat.knockback && arena.setting.moves) knockBack(arena, monster, attack);
}

/** A priest's Mitre of Holiness does against the undead and demons what half physical damage does against all. */
function isCushioned({ properties, role, gear }: Fighter, { species }: Monster): boolean {
  if (properties.has('half physical damage')) return true;
  if (role.name !== 'priest' || wornOn(gear, 'helmet')?.artifact?.name !== 'mitre of holiness') return false;
  return hasFlag(species, 'undead') || hasFlag(species, 'demon');
}

/** Death's touch takes from the maximum too, the more so the higher that stands for the hero's level. */
function wither(arena: Battle, damage: number): void {
  const { maxHp, level } = arena.hero;
  const sure = maxHp > 10 * level ? damage >> 1 : maxHp > 5 * level ? damage >> 2 : 0;
  lowerMaxHp(arena, maxHp > 25 * level ? damage : sure + arena.dice.below((damage >> 1) + 1), level);
}

/** A blow may wake a hero who did not fall asleep only this turn. */
function stir(arena: Battle): void {
  const { hero, turn, dice } = arena;
  if (turnsLeft(hero, 'asleep') > 0 && hero.sleptAt < turn && dice.chance(1, 10))
    arena.setTimer(hero, 'asleep', 1);
}

/** Follows mhitm_knockback in 5.0's uhitm.c. */
function knockBack(arena: Battle, monster: Monster, { type, effect }: Attack): void {
  const { hero, dice } = arena;
  const { size, attacks } = monster.species;
  if ((size !== 'huge' && size !== 'gigantic') || effect !== 'physical' || hero.gone) return;
  const clings = attacks.some(
    (other) => ['hug', 'engulf'].includes(other.type) || ['stick', 'wrap'].includes(other.effect),
  );
  if (clings || !['claw', 'kick', 'butt', 'weapon'].includes(type) || !dice.chance(1, 6)) return;
  const heading = headingTo(monster, hero);
  const squares = dice.chance(1, 3) ? 2 : 1;
  if (!arena.isFree(stepFrom(hero, heading))) return;
  const to = stepFrom(hero, heading, squares);
  arena.move(hero, arena.isFree(to) ? to : stepFrom(hero, heading), 'thrown');
  if (turnsLeft(hero, 'stunned') === 0 && dice.chance(1, 4)) afflict(arena, hero, 'stunned', squares + 1);
}

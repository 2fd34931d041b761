import { turnsLeft } from '../../../../core/actor.ts';
import { wornOn } from '../../../../core/gear.ts';
import { headingTo, stepFrom } from '../../../../core/geometry.ts';
import type { Attack } from '../../../../core/species.ts';
import { half } from '../../monster-magic/harm.ts';
import { afflict, lowerMaxHp } from '../afflictions.ts';
import { type Battle, effectiveAc, type Fighter, hasFlag, type Monster } from '../creatures.ts';
import { attackLeftOut } from '../left-out.ts';
import type { CombatRules } from '../rules.ts';
import { type Blow, isHarmless } from './blows.ts';
import type { Move } from './routine.ts';

export function noteLeftOut(arena: Battle, { species }: Monster, attack: Attack): void {
  // A sampled answer has these notes already, from the species.
  const note = arena.emit && attackLeftOut(species, attack);
  if (note) arena.notModelled(note);
}

/** Follows hitmu. Armour and half physical damage lessen every kind of blow, cold and fire too. */
export function land(rules: CombatRules, arena: Battle, monster: Monster, { attack, effect }: Move): void {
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

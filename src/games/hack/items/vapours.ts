import { turnsLeft } from '../../../engine/actor.ts';
import { distance } from '../../../engine/geometry.ts';
import type { AnyCreature, Fight, Monster } from '../creature.ts';
import { hasFlag, helplessFor, isMonster, lessened } from '../creature.ts';
import { afflict, guarded } from '../effects/afflictions.ts';
import { LONGEST_MONSTER_TIMER, saves } from '../effects/source.ts';
import { isInvented } from '../invented/deeds.ts';
import { dose, POTION_POWER } from '../invented/using.ts';
import type { Property } from '../property.ts';
import { kindOf } from '../species.ts';
import type { Item } from './item.ts';

const HEALING_VAPOURS = ['healing', 'extra healing', 'full healing'];

/** A whiff of a potion that has boiled or broken. Follows potionbreathe in potion.c. */
export function breatheVapour(fight: Fight, { name, type, blessing }: Item): void {
  const { hero, dice } = fight;
  const kind = type?.vapour;
  const healing = HEALING_VAPOURS.indexOf(kind ?? '') + 1;
  const isFree = (): boolean => guarded(fight, hero, 'free action', 'vapour');
  if (healing > 0) {
    fight.heal(hero, healing);
    if (healing + (blessing === 'blessed' ? 1 : blessing === 'cursed' ? -1 : 0) >= 2)
      fight.setTimer(hero, 'blinded', 0);
  } else if (kind === 'confusion') afflict(fight, hero, 'confused', dice.roll(1, 5));
  else if (kind === 'blindness') afflict(fight, hero, 'blinded', dice.roll(1, 5));
  else if (kind === 'speed') fight.addTimer(hero, 'very fast', dice.roll(1, 5));
  else if (kind === 'paralysis' && !isFree()) afflict(fight, hero, 'paralyzed', dice.roll(1, 5));
  else if (kind === 'sleep' && !isFree() && !guarded(fight, hero, 'sleep resistance', 'vapour'))
    afflict(fight, hero, 'asleep', dice.roll(1, 5));
  else if (kind === 'sickness' && kindOf(hero.role) !== 'healer')
    fight.hurt(hero, Math.min(5, hero.hp - 1), 'vapour');
  else if (!type || kind === 'ability') fight.notModelled(`the vapour of a boiled ${name}`);
}

export function acidDamage({ dice }: Fight, { blessing }: Item): number {
  return dice.roll(blessing === 'cursed' ? 2 : 1, blessing === 'blessed' ? 4 : 8);
}

function splashHero(fight: Fight, thrower: AnyCreature, potion: Item): void {
  const { hero, dice } = fight;
  const hurt = (damage: number, cause: string): void =>
    fight.hurt(hero, lessened(hero, 'half physical damage', damage), cause, thrower);
  hurt(dice.roll(1, 2), 'thrown potion');
  if (potion.type?.effect === 'acid' && !hero.gone && !guarded(fight, hero, 'acid resistance', potion.name))
    hurt(acidDamage(fight, potion), 'potion of acid');
}

function splashMonster(fight: Fight, thrower: AnyCreature, monster: Monster, potion: Item): void {
  const { dice } = fight;
  const effect = potion.type?.effect;
  const target = fight.rules.targetOf(fight, monster, thrower);
  const succumbs = (defence?: Property): boolean =>
    !(defence && guarded(fight, monster, defence, potion.name)) && !saves(dice, monster, POTION_POWER);
  if (monster.hp > 1 && dice.chance(4, 5)) fight.hurt(monster, 1, 'thrown potion', thrower);
  if (effect === 'acid') {
    if (succumbs('acid resistance')) target.hurt(acidDamage(fight, potion), 'potion of acid');
  } else if (effect === 'sleep') {
    if (succumbs('sleep resistance')) target.afflict('asleep', dice.roll(1, 12), 'longer');
  } else if (effect === 'paralysis') {
    if (helplessFor(monster) === 0) target.afflict('paralyzed', dice.roll(1, 25), 'longer');
  } else if (effect === 'confusion') monster.confused ||= succumbs();
  else if (effect !== 'blindness') {
    if (!potion.type?.does) fight.notModelled(`what a thrown ${potion.name} does to a monster`);
  } else if (!hasFlag(monster.species, 'eyeless')) {
    const turns = turnsLeft(monster, 'blinded') + dice.between(64, 95) + (succumbs() ? dice.below(32) : 0);
    target.afflict('blinded', Math.min(LONGEST_MONSTER_TIMER, turns), 'replace');
  }
}

/** A thrown potion breaks on a creature, and a hero who is that near breathes it. Follows potionhit in potion.c. */
export function shatter(fight: Fight, thrower: AnyCreature, victim: AnyCreature, potion: Item): void {
  const { hero, dice } = fight;
  if (isMonster(victim)) splashMonster(fight, thrower, victim, potion);
  else splashHero(fight, thrower, potion);
  if (isInvented(potion.type)) dose(fight, potion.type, victim, thrower);
  if (!hero.gone && (victim === hero || (distance(victim, hero) === 1 && dice.chance(4, 5))))
    breatheVapour(fight, potion);
}

import { turnsLeft } from '../../../../engine/actor.ts';
import { distance } from '../../../../engine/geometry.ts';
import type { Item, Property, Use, Uses } from '../../../hack/index.ts';
import {
  acidDamage,
  afflict,
  blessingSign,
  breatheVapour,
  detectionTurns,
  dose,
  hasFlag,
  helplessFor,
  isInvented,
  isMonster,
  makeInvisible,
  POTIONS_OF_VARIANTS,
  plainSource,
  saves,
  wornWith,
} from '../../../hack/index.ts';
import { type Creature, type Fight, has, type Monster } from '../creatures.ts';
import { countOnSelf } from '../spells/cast.ts';
import { putToSleep } from '../spells/effects.ts';
import { targetOf } from '../target.ts';

// Follows peffects, potionhit and potionbreathe in potion.c.

type Drink = (fight: Fight, drinker: Creature, potion: Item) => void;

/** A monster saves against a potion as against a caster of this level. */
const POTION_POWER = 6;
const VAPOUR_TURNS = 5;

const speed: Drink = (fight, drinker, potion) => {
  fight.setTimer(drinker, 'very fast', 100 + 60 * blessingSign(potion) + fight.dice.below(10));
  countOnSelf({ fight, caster: drinker }, 'hasted');
  if (potion.blessing !== 'blessed') return;
  fight.setTimer(drinker, 'slowed', 0);
  targetOf(fight, drinker).setFast(true);
};

const invisibility: Drink = (fight, drinker, { blessing }) => {
  if (blessing === 'cursed' || wornWith(drinker.gear, 'blocks invisibility')) return;
  if (blessing === 'blessed') makeInvisible(fight, drinker);
  else fight.setTimer(drinker, 'invisible', fight.dice.between(31, 45));
  countOnSelf({ fight, caster: drinker }, 'invisible');
};

const gainEnergy: Drink = (fight, drinker, potion) => {
  const sign = blessingSign(potion);
  const by = (sign < 0 ? -1 : 1) * (fight.dice.between(2, 6) + (sign > 0 ? 5 : 0));
  if (sign >= 0) drinker.cancelled = false;
  drinker.maxEnergy = Math.max(0, drinker.maxEnergy + by);
  drinker.energy = Math.max(0, drinker.energy + by);
  fight.emit?.({ type: 'changed', actor: drinker, what: 'energy', by });
};

const { sickness: _sickness, ...borrowed } = POTIONS_OF_VARIANTS;

/** The hero's. */
export const POTIONS: Uses = { ...borrowed, speed, invisibility, 'gain energy': gainEnergy };

function gainLevel(fight: Fight, monster: Monster, { blessing }: Item): void {
  if (blessing !== 'cursed') fight.rules.growth.byPotion(fight, monster);
  else if (fight.hero.depth > 1) {
    fight.countAffliction('casterEscaped');
    fight.remove(monster, 'through the ceiling');
  }
}

/** It outlasts any fight. */
function seeInvisible(fight: Fight, monster: Monster, { blessing }: Item): void {
  if (blessing !== 'cursed') fight.setTimer(monster, 'blinded', 0);
  monster.properties = new Set<Property>([...monster.properties, 'see invisible']);
}

export const MONSTERS_POTIONS: Uses = {
  ...POTIONS,
  'gain level': gainLevel,
  'see invisible': seeInvisible,
  'detect monsters': (fight: Fight, monster: Monster) =>
    fight.addTimer(monster, 'detecting', detectionTurns(fight.dice, turnsLeft(monster, 'detecting'))),
  polymorph(fight: Fight, monster: Monster) {
    if (!has(monster, 'unchanging')) targetOf(fight, monster).polymorph();
  },
  // Only Pestilence drinks it.
  sickness: borrowed['full healing'] as Use,
};

function breathe(fight: Fight, potion: Item): void {
  const { hero, dice } = fight;
  const vapour = potion.type?.vapour;
  if (vapour === 'sleep')
    putToSleep(dice, plainSource('vapour', 'burst', 0, 0), targetOf(fight, hero), () => VAPOUR_TURNS);
  else if (vapour === 'blindness') afflict(fight, hero, 'blinded', dice.roll(1, 5), 'replace');
  else if (vapour !== 'paralysis') breatheVapour(fight, potion);
  else if (has(hero, 'free action'))
    fight.emit?.({ type: 'unharmed', actor: hero, what: 'vapour', why: 'free action' });
  else afflict(fight, hero, 'paralyzed', VAPOUR_TURNS);
}

function splashMonster(fight: Fight, thrower: Monster, monster: Monster, potion: Item): void {
  const { dice } = fight;
  const saved = (): boolean => saves(dice, monster, POTION_POWER);
  const source = plainSource(potion.name, 'burst', 0, POTION_POWER);
  const effect = potion.type?.effect;
  if (monster.hp > 1 && dice.chance(4, 5)) fight.hurt(monster, 1, 'thrown potion', thrower);
  if (effect === 'acid' && !has(monster, 'acid resistance')) {
    const damage = acidDamage(fight, potion);
    fight.hurt(monster, saved() ? (damage + 1) >> 1 : damage, 'potion of acid', thrower);
  } else if (effect === 'sleep')
    putToSleep(dice, source, targetOf(fight, monster, thrower), () => dice.roll(1, 12));
  else if (effect === 'paralysis' && helplessFor(monster) === 0)
    afflict(fight, monster, 'paralyzed', dice.roll(1, 25));
  else if (effect === 'confusion' && !saved())
    afflict(fight, monster, 'confused', dice.roll(3, 8), 'replace');
  else if (effect === 'blindness' && !hasFlag(monster.species, 'eyeless'))
    afflict(fight, monster, 'blinded', dice.between(64, 95) + (saved() ? 0 : dice.below(32)), 'replace');
}

/** A monster's potion breaks on a creature, and a hero who is that near breathes it. */
export function shatter(fight: Fight, thrower: Monster, victim: Creature, potion: Item): void {
  const { hero, dice } = fight;
  if (isMonster(victim)) splashMonster(fight, thrower, victim, potion);
  else {
    fight.hurt(hero, dice.roll(1, 2), 'thrown potion', thrower);
    if (potion.type?.effect === 'acid' && !has(hero, 'acid resistance'))
      fight.hurt(hero, acidDamage(fight, potion), 'potion of acid', thrower);
  }
  if (isInvented(potion.type)) dose(fight, potion.type, victim, thrower);
  if (!hero.gone && (victim === hero || (distance(victim, hero) === 1 && dice.chance(4, 5))))
    breathe(fight, potion);
}

import { turnsLeft } from '../../../engine/actor.ts';
import { type AnyCreature, type Fight, hasFlag, isMonster, type Monster } from '../creature.ts';
import {
  afflict,
  changeDexterity,
  expel,
  LIMPING,
  lowerAttribute,
  rouse,
  SUFFOCATING,
  setNutrition,
  slowHero,
} from '../effects/afflictions.ts';
import { runClouds } from '../effects/clouds.ts';
import { returnToOwnForm } from '../forms/hero-form.ts';
import { changeUnbidden } from '../forms/lycanthropy.ts';
import { shiftShape } from '../forms/shapeshifters.ts';
import { changeWithTime } from '../forms/weres.ts';
import { takeAway } from '../items/refit.ts';
import { routineOf } from '../melee/routine.ts';
import { AWAITING_LOOT, makeOff } from '../melee/theft.ts';
import { raiseCorpses } from './revival.ts';

/** Countdowns that kill when they run out, with the cause of death. */
export const FATAL: ReadonlyMap<string, string> = new Map([
  ['stoning', 'stoning'],
  ['sliming', 'sliming'],
  ['sick', 'illness'],
  ['strangled', 'strangling'],
  [SUFFOCATING, 'drowning'],
  ['zombifying', 'zombification'],
  ['in lava', 'lava'],
]);

export function mendsNow({ turn }: Pick<Fight, 'turn'>, { properties }: AnyCreature): boolean {
  return turn % 20 === 0 || properties.has('regeneration');
}

/** Follows mon_regen in monmove.c. */
export function monsterUpkeep(fight: Fight, monster: Monster): void {
  if (monster.cooldown > 0) monster.cooldown--;
  if (monster.mindset.length > 0)
    monster.mindset = monster.mindset.filter((change) => change !== 'after a summons');
  if (monster.hp < monster.maxHp && mendsNow(fight, monster)) monster.hp++;
  if (monster.trueForm) shiftShape(fight, monster, monster.trueForm);
  else if (fight.setting.natural && routineOf(monster.species).isWere) changeWithTime(fight, monster);
  if (monster.timers.length > 0) fight.runTimers(monster);
}

/** Follows nh_timeout in timeout.c, and regen_hp in allmain.c. */
export function heroUpkeep(fight: Fight): void {
  const { hero } = fight;
  if ((hero.timers.length > 0 || fight.level.clouds.length > 0) && fight.setting.timers) countDown(fight);
  if (fight.level.corpses.length > 0) raiseCorpses(fight);
  if (hero.hp < hero.maxHp && !hero.gone && fight.setting.healing) {
    const gain = hero.form
      ? Number(mendsNow(fight, hero))
      : fight.rules.combat.healing(hero, fight.turn, fight.dice);
    hero.hp = Math.min(hero.maxHp, hero.hp + gain);
  }
  if (fight.setting.natural && !hero.gone) changeUnbidden(fight);
}

function countDown(fight: Fight): void {
  const { hero } = fight;
  stiffen(fight);
  const isFreed = turnsLeft(hero, 'paralyzed') <= 1;
  fight.runTimers(hero);
  if (fight.level.clouds.length > 0 && !hero.gone) runClouds(fight);
  // A life that is saved between turns costs no turn.
  if (isFreed && turnsLeft(hero, 'paralyzed') === 1) fight.setTimer(hero, 'paralyzed', 0);
}

/** Whichever countdown nears its end first stops the other. Follows stoned_dialogue and slime_dialogue in timeout.c. */
function stiffen(fight: Fight): void {
  const { hero } = fight;
  const stoning = turnsLeft(hero, 'stoning');
  const sliming = turnsLeft(hero, 'sliming');
  if (stoning === 5 || sliming === 7 || sliming === 6) slowHero(fight);
  if (stoning === 3) afflict(fight, hero, 'paralyzed', 3);
  if (stoning === 2) fight.setTimer(hero, 'sliming', 0);
  else if (stoning > 0 && (sliming === 3 || sliming === 2)) fight.setTimer(hero, 'stoning', 0);
}

export function timerExpired(fight: Fight, creature: AnyCreature, condition: string): void {
  const cause = FATAL.get(condition);
  if (cause) fight.kill(creature, cause);
  else if (condition === 'polymorphed' && !creature.properties.has('unchanging')) returnToOwnForm(fight);
  else if (condition === AWAITING_LOOT && isMonster(creature)) makeOff(fight, creature);
  else if (condition === LIMPING) changeDexterity(fight, 1);
}

/** True if a worn amulet of life saving was there to be spent. */
function spendAmulet(fight: Fight, wearer: AnyCreature): boolean {
  const amulet = wearer.gear.worn.find(({ armor }) => armor.properties.includes('life saving'));
  if (!amulet) return false;
  fight.emit?.({ type: 'lifeSaved', actor: wearer });
  takeAway(fight, wearer, amulet, 'used up');
  return true;
}

/** It does nothing for the lifeless, but for a vampire that can shift. Follows lifesaved_monster in mon.c. */
export function saveMonstersLife(fight: Fight, monster: Monster): boolean {
  if (monster.gear.worn.length === 0 || (hasFlag(monster.species, 'nonliving') && !monster.trueForm))
    return false;
  if (!spendAmulet(fight, monster)) return false;
  rouse(fight, monster);
  monster.hp = monster.maxHp;
  return true;
}

/** Follows done and savelife in end.c. */
export function saveLife(fight: Fight): boolean {
  const { hero } = fight;
  if (!spendAmulet(fight, hero)) return false;
  fight.countAffliction('lifeSaved');
  lowerAttribute(fight, 'con', 1);
  hero.maxHp = Math.max(hero.maxHp, fight.rules.combat.savedMaxHp(hero.level));
  hero.hp = fight.rules.combat.savedHp(hero);
  if (hero.mind.nutrition < 500) setNutrition(fight, fight.rules.combat.savedNutrition);
  fight.setTimer(hero, 'asleep', 0);
  fight.setTimer(hero, 'paralyzed', fight.rules.combat.savedTurnsLost);
  if (hero.heldBy !== 0) expel(fight);
  return true;
}

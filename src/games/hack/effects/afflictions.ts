import type { Attribute } from '../../../base/hero.ts';
import { ATTRIBUTE_NAMES } from '../../../base/hero.ts';
import { strengthAt, strengthSteps } from '../../../base/hero-strength.ts';
import { turnsLeft } from '../../../engine/actor.ts';
import type { AnyCreature } from '../creature.ts';
import { engulferOf, type Fight, helplessFor, holderOf, isMonster, type Monster } from '../creature.ts';
import { fixerOf } from '../items/dressing.ts';
import { showDefence } from '../minds/memory.ts';
import type { Property } from '../property.ts';
import { LOWEST_ATTRIBUTE } from './harm.ts';
import type { Lasting } from './source.ts';
import type { Affliction, Stacking } from './target.ts';

/** Whether a creature has a protection; if so, it is seen to work. */
export function guarded(fight: Fight, creature: AnyCreature, property: Property, what: string): boolean {
  if (!creature.properties.has(property)) return false;
  fight.emit?.({ type: 'unharmed', actor: creature, what, why: property });
  if (creature === fight.hero) showDefence(fight, property);
  return true;
}

function stacked({ rules }: Fight, left: number, turns: number, stacking: Stacking): number {
  if (left === 0 || stacking === 'replace') return turns;
  if (stacking === 'add') return left + turns;
  return stacking === 'longer' ? Math.max(left, turns) : rules.worsenIllness(left);
}

/** Starts or lengthens a timed affliction, and counts it if it is the hero's. */
export function afflict(
  fight: Fight,
  creature: AnyCreature,
  affliction: Affliction,
  turns: number,
  stacking: Stacking = 'add',
): void {
  if (turns <= 0 || creature.gone) return;
  if (affliction === 'paralyzed' || affliction === 'asleep') {
    // There is one count of helplessness, and the longer cause has it (hack.c, nomul).
    if (turns < helplessFor(creature)) return;
    fight.setTimer(creature, affliction === 'asleep' ? 'paralyzed' : 'asleep', 0);
    fight.setTimer(creature, affliction, turns);
    if (affliction === 'asleep' && creature === fight.hero) fight.hero.sleptAt = fight.turn;
  } else
    fight.setTimer(creature, affliction, stacked(fight, turnsLeft(creature, affliction), turns, stacking));
  if (creature === fight.hero) fight.countAffliction(affliction);
}

/** Sleep from a spell freezes a monster just as paralysis does, so one stirring ends both. */
export function rouse(fight: Fight, creature: AnyCreature): void {
  fight.setTimer(creature, 'asleep', 0);
  fight.setTimer(creature, 'paralyzed', 0);
}

/** Follows aggravate in wizard.c. */
export function aggravate(fight: Fight): void {
  for (const monster of fight.monsters())
    if (helplessFor(monster) > 0 && fight.dice.chance(1, 5)) rouse(fight, monster);
}

export function hold(fight: Fight, monster: Monster): void {
  if (fight.hero.heldBy !== 0) return;
  fight.hero.heldBy = monster.id;
  fight.countAffliction('held');
  fight.emit?.({ type: 'afflicted', actor: fight.hero, condition: 'held' });
}

/** The countdown of a hero who cannot breathe inside an engulfer. */
export const SUFFOCATING = 'suffocating';

/** Follows unstuck in mon.c. */
export function release(fight: Fight): void {
  const { hero, dice } = fight;
  const condition = hero.gulpsLeft === undefined ? 'held' : 'engulfed';
  const holder = holderOf(fight);
  if (holder && fight.rules.restsAfterHold(holder, condition === 'engulfed'))
    holder.cooldown ||= dice.roll(1, 2);
  hero.heldBy = 0;
  hero.gulpsLeft = undefined;
  fight.emit?.({ type: 'recovered', actor: hero, condition });
  fight.setTimer(hero, SUFFOCATING, 0);
}

/** An engulfer lets go, and lands on any square beside the hero. Follows expels in mhitu.c. */
export function expel(fight: Fight): void {
  const engulfer = engulferOf(fight);
  release(fight);
  if (!engulfer || !fight.setting.moves) return;
  const squares = fight.board
    .around(fight.hero, 1)
    .filter((at) => fight.isFree(at) || fight.actorAt(at) === engulfer);
  fight.move(engulfer, fight.dice.pick(squares), 'thrown');
}

export const LIMPING = 'limping';

/** A point of Dexterity is gone until the leg heals. Follows set_wounded_legs in do.c. */
export function woundLegs(fight: Fight, turns: number): void {
  const { hero } = fight;
  const left = turnsLeft(hero, LIMPING);
  if (left === 0) changeDexterity(fight, -1);
  fight.setTimer(hero, LIMPING, Math.max(left, turns));
  fight.notModelled('the burden that a wounded leg can bring');
}

export function changeDexterity(fight: Fight, by: number): void {
  fight.hero.dex += by;
  fight.emit?.({ type: 'changed', actor: fight.hero, what: ATTRIBUTE_NAMES.dex, by });
}

export function setNutrition({ hero }: Fight, nutrition: number): void {
  hero.mind = { ...hero.mind, nutrition };
}

/** Follows diseasemu in mhitu.c. False if the hero resists. */
export function infect(fight: Fight): boolean {
  const { hero, dice } = fight;
  if (guarded(fight, hero, 'sickness resistance', 'disease')) return false;
  afflict(fight, hero, 'sick', 20 + dice.below(hero.con), 'hasten');
  return true;
}

/** Speed from gear stays (mhitu.c, u_slow_down). */
export function slowHero(fight: Fight): void {
  const { hero } = fight;
  fight.setTimer(hero, 'very fast', 0);
  if (!hero.fast) return;
  hero.fast = false;
  fight.countAffliction('slowed');
  fight.emit?.({ type: 'recovered', actor: hero, condition: 'fast' });
}

export function lowerAttribute(fight: Fight, attribute: Attribute, amount: number): void {
  const { hero } = fight;
  const steps = attribute === 'str' ? strengthSteps(hero) : hero[attribute];
  const loss = Math.min(amount, steps - LOWEST_ATTRIBUTE);
  if (loss <= 0 || guarded(fight, hero, 'sustain ability', 'weakening')) return;
  if (attribute === 'str') {
    fight.countAffliction('weakened');
    // Gauntlets of power hide the loss.
    if (fixerOf('str', hero.gear.worn)) return;
    Object.assign(hero, strengthAt(steps - loss));
  } else hero[attribute] -= loss;
  fight.emit?.({ type: 'changed', actor: hero, what: ATTRIBUTE_NAMES[attribute], by: -loss });
}

/** Lowers the maximum, not below `least`. The caller brings hit points down with it. */
export function lowerMaxHp(fight: Fight, amount: number, least = 1): void {
  const { hero } = fight;
  const loss = Math.min(amount, hero.maxHp - least);
  if (loss <= 0) return;
  hero.maxHp -= loss;
  fight.countAffliction('maxHpLost');
  fight.emit?.({ type: 'changed', actor: hero, what: 'maximum hit points', by: -loss });
}

/** A shortfall comes off the maximum (trap.c, drain_en). */
export function drainEnergy(fight: Fight, rolled: number): void {
  const { hero, dice, rules } = fight;
  if (hero.maxEnergy === 0) return;
  const amount = rules.combat.energyDrained(dice, hero, rolled);
  const loss = Math.min(amount, hero.energy);
  if (amount > loss)
    hero.maxEnergy = Math.max(0, hero.maxEnergy - rules.combat.maxEnergyDrained(dice, amount - loss));
  hero.energy -= loss;
  if (loss > 0) fight.emit?.({ type: 'changed', actor: hero, what: 'energy', by: -loss });
}

/** Takes a level, and the energy that came with it. Its hit points are left to the caller. */
export function lowerLevel(fight: Fight): void {
  const { hero } = fight;
  hero.level--;
  fight.countAffliction('levelDrained');
  fight.emit?.({ type: 'changed', actor: hero, what: 'level', by: -1 });
  if (hero.maxEnergy === 0 || !fight.setting.acts) return;
  const { energyGain } = fight.rules;
  if (!energyGain) {
    fight.notModelled('the energy that is lost with a level');
    return;
  }
  const loss = Math.min(hero.maxEnergy, energyGain(fight.dice, hero));
  hero.maxEnergy -= loss;
  hero.energy = Math.max(0, hero.energy - loss);
  fight.emit?.({ type: 'changed', actor: hero, what: 'maximum energy', by: -loss });
}

/** What a poison takes when it is not deadly: hit points from a range, or dice of an attribute. */
type Dose = Record<'harm' | 'weakening', readonly [number, number]>;
const FULL_DOSE: Dose = { harm: [6, 15], weakening: [2, 2] };
/** The smear on a missile. */
export const TIPPED: Dose = { harm: [1, 6], weakening: [1, 1] };

/** Follows poisoned in attrib.c. One dose in `deadlyOneIn` is deadly. */
export function poison(fight: Fight, attribute: Attribute, deadlyOneIn: number, dose = FULL_DOSE): void {
  const { hero, dice } = fight;
  if (guarded(fight, hero, 'poison resistance', 'poison')) return;
  fight.countAffliction('poisoned');
  fight.emit?.({ type: 'afflicted', actor: hero, condition: 'poisoned' });
  const draw = dice.below(deadlyOneIn);
  if (draw > 5) fight.hurt(hero, dice.between(...dose.harm), 'poison');
  else if (draw > 0) lowerAttribute(fight, attribute, dice.roll(...dose.weakening));
  else fight.rules.deadlyPoison(fight, attribute);
}

/** Follows losexp in exper.c. The game remembers what each level brought; here it is drawn as it once was. */
export function drainLevel(fight: Fight): void {
  const { hero } = fight;
  if (hero.level === 1) {
    fight.kill(hero, 'drain life');
    return;
  }
  lowerLevel(fight);
  const gain = fight.rules.combat.hpGain(fight.dice, hero);
  const least = fight.rules.combat.leastMaxHp(hero.level, hero.maxHp);
  // QUIRK: in 5.0 a fall that stops at the floor first caps hit points there, and then takes them again.
  if (hero.maxHp - gain < least) hero.hp = Math.min(hero.hp, least);
  lowerMaxHp(fight, gain, least);
  hero.hp = Math.min(Math.max(1, hero.hp - gain), hero.maxHp);
}

export function drainMonsterLevel(fight: Fight, monster: Monster, maxHp: number): void {
  monster.level--;
  monster.maxHp = Math.max(monster.hp, monster.maxHp - maxHp);
  fight.emit?.({ type: 'changed', actor: monster, what: 'level', by: -1 });
}

export function changeMonster(fight: Fight, monster: Monster, state: Lasting): void {
  if (state === 'slowed') monster.pace = monster.pace === 'fast' ? 'normal' : 'slow';
  else monster[state] = true;
  fight.emit?.({ type: 'afflicted', actor: monster, condition: state });
  if (state !== 'fleeing') return;
  letGo(fight, monster);
  fight.rules.afterFright(fight, monster);
}

export function letGo(fight: Fight, monster: Monster): void {
  if (fight.hero.heldBy === monster.id) release(fight);
}

/** Follows wakeup in mon.c. */
export function anger(fight: Fight, creature: AnyCreature): void {
  if (!isMonster(creature)) return;
  creature.dozing = false;
  if (fight.level.engravings.length > 0) fight.rules.wards.afterAttack(fight, creature);
  if (creature.side === 'peaceful') fight.setSide(creature, 'hostile');
}

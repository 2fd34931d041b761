import { type Actor, turnsLeft } from '../../../core/actor.ts';
import type { Attribute } from '../../../core/hero.ts';
import { ATTRIBUTE_NAMES } from '../../../core/hero.ts';
import type { Property } from '../../../core/property.ts';
import type { Affliction, Stacking } from '../../../core/target.ts';
import { hpGain } from '../hit-points.ts';
import { LOWEST_ATTRIBUTE } from '../monster-magic/harm.ts';
import { type Battle, engulferOf, type Fighter, helplessFor, type Monster } from './creatures.ts';
import type { CombatRules } from './rules.ts';

/** Whether a creature has a protection; if so, it is seen to work. */
export function guarded(
  arena: Battle,
  creature: Fighter | Monster,
  property: Property,
  what: string,
): boolean {
  if (!creature.properties.has(property)) return false;
  arena.emit?.({ type: 'unharmed', actor: creature, what, why: property });
  return true;
}

function stacked(creature: Actor, affliction: Affliction, turns: number, stacking: Stacking): number {
  const left = turnsLeft(creature, affliction);
  if (left === 0 || stacking === 'replace') return turns;
  if (stacking === 'add') return left + turns;
  return stacking === 'longer' ? Math.max(left, turns) : Math.trunc(left / 3) + 1;
}

/** Starts or lengthens a timed affliction, and counts it if it is the hero's. */
export function afflict(
  arena: Battle,
  creature: Fighter | Monster,
  affliction: Affliction,
  turns: number,
  stacking: Stacking = 'add',
): void {
  if (turns <= 0 || creature.gone) return;
  if (affliction === 'paralyzed' || affliction === 'asleep') {
    // There is one count of helplessness, and the longer cause has it (hack.c, nomul).
    if (turns < helplessFor(creature)) return;
    arena.setTimer(creature, affliction === 'asleep' ? 'paralyzed' : 'asleep', 0);
    arena.setTimer(creature, affliction, turns);
    if (affliction === 'asleep' && creature === arena.hero) arena.hero.sleptAt = arena.turn;
  } else arena.setTimer(creature, affliction, stacked(creature, affliction, turns, stacking));
  if (creature === arena.hero) arena.countAffliction(affliction);
}

/** Sleep from a spell freezes a monster just as paralysis does, so one stirring ends both. */
export function rouse(arena: Battle, monster: Monster): void {
  arena.setTimer(monster, 'asleep', 0);
  arena.setTimer(monster, 'paralyzed', 0);
}

/** Follows aggravate in wizard.c. */
export function aggravate(arena: Battle): void {
  for (const monster of arena.monsters())
    if (helplessFor(monster) > 0 && arena.dice.chance(1, 5)) rouse(arena, monster);
}

export function hold(arena: Battle, monster: Monster): void {
  if (arena.hero.heldBy !== 0) return;
  arena.hero.heldBy = monster.id;
  arena.countAffliction('held');
  arena.emit?.({ type: 'afflicted', actor: arena.hero, condition: 'held' });
}

/** An engulfer needs a turn or two before it can swallow again. Follows unstuck in mon.c. */
export function release(arena: Battle): void {
  const { hero, dice } = arena;
  const condition = hero.gulpsLeft === undefined ? 'held' : 'engulfed';
  const engulfer = engulferOf(arena);
  if (engulfer) engulfer.cooldown ||= dice.roll(1, 2);
  hero.heldBy = 0;
  hero.gulpsLeft = undefined;
  arena.emit?.({ type: 'recovered', actor: hero, condition });
}

/** Follows diseasemu in mhitu.c. False if the hero resists. */
export function infect(arena: Battle): boolean {
  const { hero, dice } = arena;
  if (guarded(arena, hero, 'sickness resistance', 'disease')) return false;
  afflict(arena, hero, 'sick', 20 + dice.below(hero.con), 'hasten');
  return true;
}

/** Speed from gear stays (mhitu.c, u_slow_down). */
export function slowHero(arena: Battle): void {
  const { hero } = arena;
  arena.setTimer(hero, 'very fast', 0);
  if (!hero.fast) return;
  hero.fast = false;
  arena.countAffliction('slowed');
  arena.emit?.({ type: 'recovered', actor: hero, condition: 'fast' });
}

export function lowerAttribute(arena: Battle, attribute: Attribute, amount: number): void {
  const { hero } = arena;
  const loss = Math.min(amount, hero[attribute] - LOWEST_ATTRIBUTE);
  if (loss <= 0 || guarded(arena, hero, 'sustain ability', 'weakening')) return;
  hero[attribute] -= loss;
  if (attribute === 'str') arena.countAffliction('weakened');
  arena.emit?.({ type: 'changed', actor: hero, what: ATTRIBUTE_NAMES[attribute], by: -loss });
}

/** Lowers the maximum, not below `least`. The caller brings hit points down with it. */
export function lowerMaxHp(arena: Battle, amount: number, least = 1): void {
  const { hero } = arena;
  const loss = Math.min(amount, hero.maxHp - least);
  if (loss <= 0) return;
  hero.maxHp -= loss;
  arena.countAffliction('maxHpLost');
  arena.emit?.({ type: 'changed', actor: hero, what: 'maximum hit points', by: -loss });
}

/** A shortfall comes off the maximum (trap.c, drain_en). */
export function drainEnergy(arena: Battle, amount: number): void {
  const { hero } = arena;
  const loss = Math.min(amount, hero.energy);
  hero.maxEnergy = Math.max(0, hero.maxEnergy - (amount - loss));
  hero.energy -= loss;
  if (loss > 0) arena.emit?.({ type: 'changed', actor: hero, what: 'energy', by: -loss });
}

/** Takes a level, and the energy that came with it. Its hit points are left to the caller. */
export function lowerLevel({ energyGain }: CombatRules, arena: Battle): void {
  const { hero } = arena;
  hero.level--;
  arena.countAffliction('levelDrained');
  arena.emit?.({ type: 'changed', actor: hero, what: 'level', by: -1 });
  if (hero.maxEnergy === 0 || !arena.setting.acts) return;
  if (!energyGain) {
    arena.notModelled('the energy that is lost with a level');
    return;
  }
  const loss = Math.min(hero.maxEnergy, energyGain(arena.dice, hero));
  hero.maxEnergy -= loss;
  hero.energy = Math.max(0, hero.energy - loss);
  arena.emit?.({ type: 'changed', actor: hero, what: 'maximum energy', by: -loss });
}

/** Follows poisoned in attrib.c. One dose in `deadlyOneIn` is deadly. */
export function poison(
  { combat }: CombatRules,
  arena: Battle,
  attribute: Attribute,
  deadlyOneIn: number,
): void {
  const { hero, dice } = arena;
  if (guarded(arena, hero, 'poison resistance', 'poison')) return;
  arena.countAffliction('poisoned');
  arena.emit?.({ type: 'afflicted', actor: hero, condition: 'poisoned' });
  const draw = dice.below(deadlyOneIn);
  if (draw > 5) arena.hurt(hero, dice.between(6, 15), 'poison');
  else if (draw > 0) lowerAttribute(arena, attribute, dice.roll(2, 2));
  else if (combat.instantDeaths) arena.kill(hero, 'poison');
  else {
    const damage = 6 + dice.roll(4, 6);
    arena.hurt(hero, damage, 'poison');
    if (hero.gone) return;
    lowerMaxHp(arena, damage >> 1, Math.max(hero.level, 3));
    hero.hp = Math.min(hero.hp, hero.maxHp);
    lowerAttribute(arena, attribute, 3);
    if (attribute !== 'con') lowerAttribute(arena, 'con', 1);
  }
}

/** Follows losexp in exper.c. The game remembers what each level brought; here it is drawn as it once was. */
export function drainLevel(rules: CombatRules, arena: Battle): void {
  const { hero } = arena;
  if (hero.level === 1) {
    arena.kill(hero, 'drain life');
    return;
  }
  lowerLevel(rules, arena);
  const gain = hpGain(arena.dice, hero);
  const least = rules.combat.leastMaxHp(hero.level, hero.maxHp);
  // QUIRK: in 5.0 a fall that stops at the floor first caps hit points there, and then takes them again.
  if (hero.maxHp - gain < least) hero.hp = Math.min(hero.hp, least);
  lowerMaxHp(arena, gain, least);
  hero.hp = Math.min(Math.max(1, hero.hp - gain), hero.maxHp);
}

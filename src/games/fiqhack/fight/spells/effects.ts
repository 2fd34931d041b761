import type { Dice } from '../../../../chance/index.ts';
import {
  afterHalfSpell,
  type EffectTarget,
  half,
  isProof,
  kindOf,
  LONGEST_MONSTER_TIMER,
  type Ray,
  rollDamage,
  type Source,
  type Species,
  saves,
  shrugsOff,
  statOf,
  suffers,
  type TargetEffect,
  targetSaves,
} from '../../../hack/index.ts';
import { type Element, IMMUNITY, PARTIAL } from '../creatures.ts';

// What a ray, a beam or a blast does to one creature. Follows zap_hit_mon, bhitm and cancel_monst in zap.c, and explode
// in explode.c.

/** What FIQHack's effects can do besides the family's. A target that lacks a method is spared that part. */
export interface FiqhackTarget extends EffectTarget {
  /** Whether it sent the effect itself. */
  readonly isCaster?: boolean;
  readonly isCastersFriend?: boolean;
  /** Unlike `asMonster`, the hero has it too: the player monster of the same role. */
  readonly asSpecies?: { readonly species: Species; readonly level: number; readonly hp: number };
  /** The name of the suit that it wears. */
  readonly suit?: string | undefined;
  changeSpeed?(to: 'slowed' | 'very fast', turns: number, stacking: 'add' | 'replace'): void;
  /** Gives or takes the speed that has no time limit. What comes with its species stays. */
  setFast?(isFast: boolean, endsHaste?: boolean): void;
  /** `Infinity` is for good. */
  fade?(turns: number): void;
  /** False if it was not invisible. */
  reveal?(): boolean;
  teleport?(): void;
  /** Into the species that is named, or else a random one. */
  polymorph?(into?: string): void;
}

export type Effect = (dice: Dice, source: Source, target: FiqhackTarget) => void;
export type Heat = 'fire' | 'cold';

const nameOf = ({ asMonster }: EffectTarget): string => kindOf(asMonster?.species);

/** Wholly or in part. */
function resists(target: EffectTarget, element: Element): boolean {
  return target.has(IMMUNITY[element]) || target.has(PARTIAL[element]);
}

/** Follows golemeffects in mon.c. */
export function affectGolem(
  dice: Dice,
  target: FiqhackTarget,
  element: Heat | 'shock',
  damage: number,
): void {
  const name = nameOf(target);
  const isShock = element === 'shock';
  if (name === (isShock ? 'iron golem' : 'flesh golem'))
    target.changeSpeed?.('slowed', dice.roll(3, 8), 'replace');
  else if (name === 'flesh golem') target.heal?.(Math.trunc(damage / 6));
  else if (name === 'iron golem' && element === 'fire') target.heal?.(damage);
}

/** A wand's level runs from 1 for unskilled to 5 for master. */
export type RaySource = Source & { readonly wandLevel?: number };

export const isFumbled = ({ wandLevel }: RaySource): boolean => wandLevel === 1;

/** Against a ray, the hero has a saving throw too. */
export function hurtByRay(
  dice: Dice,
  source: Source,
  target: FiqhackTarget,
  rolled: number,
  partial = false,
): void {
  const saver = target.asSpecies ?? target.asMonster;
  const full = source.boost(rolled) * (kindOf(saver?.species) === 'knight' ? 1 : source.might);
  if (full <= 0) return;
  const left = saver && saves(dice, saver, source.power) ? full >> 1 : full;
  const damage = source.kind === 'breath' ? left : afterHalfSpell(target, left);
  const most = isFumbled(source) ? Math.trunc((40 * statOf(target, 'maxHp') + 1) / 100) : Infinity;
  target.hurt(Math.min(most, partial ? damage >> 1 : damage), source.name);
}

/** Magic resistance lessens an expert's missiles, and either `stops` anyone else's or does nothing. */
export function missileRay(byExpert: boolean, stops: boolean): Ray {
  const hit: Effect = (dice, source, target) => {
    const pierces = byExpert && !(target.isCaster && source.kind === 'spell');
    if (stops && !pierces && isProof(source, target, 'magic resistance')) return;
    const damage = dice.roll(source.dice, 6);
    hurtByRay(dice, source, target, pierces && target.has('magic resistance') ? (damage >> 1) + 1 : damage);
  };
  return { defence: 'magic resistance', hit };
}

function heatRay(element: Heat, opposite: Heat): Ray {
  const hit: Effect = (dice, source, target) => {
    const partial = resists(target, element);
    const extra = !partial && resists(target, opposite) ? dice.roll(source.dice, 3) : 0;
    const damage = rollDamage(dice, source) + extra;
    if (element === 'fire') target.rid?.('sliming');
    if (!isFumbled(source)) target.exposeItems?.(element, damage, 'ray');
    affectGolem(dice, target, element, damage);
    if (!isProof(source, target, IMMUNITY[element])) hurtByRay(dice, source, target, damage, partial);
  };
  return { defence: IMMUNITY[element], hit };
}

export const COLD_RAY = heatRay('cold', 'fire');
export const FIRE_RAY = heatRay('fire', 'cold');

/** What lightning does once its damage is rolled. */
export function shock(dice: Dice, source: Source, target: EffectTarget, damage: number): void {
  affectGolem(dice, target, 'shock', damage);
  if (!isFumbled(source)) target.exposeItems?.('shock', damage, 'ray');
  if (!isProof(source, target, 'shock resistance'))
    hurtByRay(dice, source, target, damage, target.has('partial shock resistance'));
}

export const sleepLeft = (target: EffectTarget, turns: number): number =>
  resists(target, 'sleep') ? Math.trunc((turns + 2) / 3) : turns;

export function putToSleep(dice: Dice, source: Source, target: EffectTarget, roll: () => number): void {
  if (isProof(source, target, 'sleep resistance') || shrugsOff(dice, source, target)) return;
  if (suffers(target, 'asleep') || suffers(target, 'paralyzed')) return;
  const turns = sleepLeft(target, roll());
  target.afflict('asleep', target.asMonster ? Math.min(turns, LONGEST_MONSTER_TIMER) : turns, 'longer');
}

export const SLEEP_RAY: Ray = {
  defence: 'sleep resistance',
  hit: (dice, source, target) => putToSleep(dice, source, target, () => dice.roll(source.dice, 6)),
};

function death(heedsMagicResistance: boolean): TargetEffect {
  return (_dice, source, target) => {
    if (nameOf(target) === 'Death') return target.thrive?.();
    if (isProof(source, target, 'death resistance')) return;
    if (!heedsMagicResistance || !isProof(source, target, 'magic resistance'))
      target.hurt(Infinity, source.name);
  };
}

/** Magic resistance does not save one who points it at themselves. */
export const DEATH_RAY: Ray = { defence: 'magic resistance', hit: death(true), atSelf: death(false) };

export function blast(element: Heat, damage: number): TargetEffect {
  return (dice, source, target) => {
    if (element === 'fire') target.rid?.('sliming');
    target.exposeItems?.(element, damage, 'blast');
    if (isProof(source, target, IMMUNITY[element])) return affectGolem(dice, target, element, damage);
    if (!target.asMonster)
      return void target.hurt(resists(target, element) ? half(damage) : damage, source.name);
    const taken = targetSaves(dice, source, target) || resists(target, element) ? damage >> 1 : damage;
    target.hurt(resists(target, element === 'fire' ? 'cold' : 'fire') ? 2 * taken : taken, source.name);
  };
}

export function hurtByBeam(dice: Dice, source: Source, target: EffectTarget, damage: number): void {
  target.hurt(targetSaves(dice, source, target) ? (damage >> 1) + 1 : damage, source.name);
}

export const forceBolt: Effect = (dice, source, target) => {
  if (isProof(source, target, 'magic resistance')) return;
  if (!target.isCaster && !dice.chance(9 + statOf(target, 'ac'), 20))
    target.noteSpared?.(source.name, 'missed');
  else hurtByBeam(dice, source, target, source.boost(source.might * dice.roll(2, 12)));
};

export const drainLife: TargetEffect = (dice, source, target) => {
  if (!isProof(source, target, 'drain resistance') && !shrugsOff(dice, source, target)) target.loseLevel?.(0);
};

export const slowing =
  (turns: (dice: Dice, target: FiqhackTarget) => number): Effect =>
  (dice, { name }, target) => {
    const { suit } = target;
    if (suit?.startsWith('blue dragon')) target.noteSpared?.(name, suit);
    else if (target.has('free action') && dice.chance(2, 3)) target.noteSpared?.(name, 'free action');
    else target.changeSpeed?.('slowed', turns(dice, target), 'add');
  };

export const slowMonster = slowing((dice) => dice.roll(3, 8));

export const speedMonster: Effect = (dice, _source, target) =>
  target.changeSpeed?.('very fast', dice.between(51, 150), 'add');

/** The chance that a resistant target is cancelled, by the rank from basic to a master's wand. */
// biome-ignore format: a table
const CANCELS: readonly (readonly [number, number])[] = [[1, 5], [1, 3], [1, 2], [2, 3]];

export function cancellation(rank: number): Effect {
  return (dice, source, target) => {
    if (!target.isCaster && (target.has('magic resistance') || targetSaves(dice, source, target))) {
      const odds = CANCELS[rank - 1];
      if (!odds || !dice.chance(...odds)) return target.noteSpared?.(source.name, 'resisted');
    }
    target.become?.('cancelled');
    if (nameOf(target) === 'clay golem') target.hurt(Infinity, source.name);
  };
}

export function stunAndScare(dice: Dice, target: EffectTarget): void {
  target.afflict('stunned', afterHalfSpell(target, dice.roll(6, 4)), 'add');
  target.become?.('fleeing');
}

export const turnUndead: TargetEffect = (dice, source, target) => {
  if (target.asMonster?.species.flags.includes('undead') && !shrugsOff(dice, source, target))
    stunAndScare(dice, target);
};

export function healing(sides: number): Effect {
  return (dice, source, target) => {
    const amount = dice.roll(6, sides);
    if (nameOf(target) === 'Pestilence') return hurtByBeam(dice, source, target, amount);
    target.heal?.(amount);
    if (!target.isCaster) target.rid?.('blinded');
  };
}

export const teleportAway: Effect = (_dice, _source, target) => target.teleport?.();

/**
 * A better wand has more `tries` at a form, and may spare a friend the shock. QUIRK: it stops once a friend is the
 * weaker for it, or a foe the stronger.
 */
export function polymorphing(tries: number, sparesFriends: boolean): Effect {
  return (dice, source, target) => {
    const { asMonster, isCastersFriend } = target;
    if (isProof(source, target, 'unchanging')) return;
    if ((!target.isCaster && isProof(source, target, 'magic resistance')) || shrugsOff(dice, source, target))
      return;
    if (!asMonster) return target.polymorph?.();
    const risksShock =
      !asMonster.species.flags.includes('shapeshifter') && !(sparesFriends && isCastersFriend);
    if (risksShock && dice.chance(1, 25)) return void target.hurt(Infinity, source.name);
    const { level } = asMonster;
    for (let left = tries; left > 0; left--) {
      target.polymorph?.();
      if (isCastersFriend ? asMonster.level < level : asMonster.level > level) return;
    }
  };
}

export const polymorph: Effect = polymorphing(1, false);

export const stoneToFlesh: Effect = (_dice, _source, target) => {
  target.rid?.('stoning');
  if (nameOf(target) === 'stone golem') target.polymorph?.('flesh golem');
};

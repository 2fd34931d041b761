import type { Dice } from '../../../chance/index.ts';
import type { Property } from '../../../core/property.ts';
import { half } from '../monster-magic/harm.ts';
import { LONGEST_MONSTER_TIMER } from '../zaps.ts';
import { type HeroCast, type Lasting, potency, type Strike, saves, type Victim, withBonus } from './cast.ts';

// What each attack spell does to one monster. Follows bhitm and zhitm in zap.c, and explode in explode.c.

const MOST_HP = 999;

/** True, and the victim is told, if this property stops the spell. */
export function isProof({ spell }: HeroCast, victim: Victim, property: Property): boolean {
  if (victim.has(property)) victim.spared?.(spell, property);
  return victim.has(property);
}

/** True, and the victim is told, if it makes its saving throw. */
export function shrugsOff(dice: Dice, cast: HeroCast, victim: Victim): boolean {
  const saved = saves(dice, cast, victim);
  if (saved) victim.spared?.(cast.spell, 'resisted');
  return saved;
}

export const forceBolt: Strike = (dice, cast, victim) => {
  if (isProof(cast, victim, 'magic resistance')) return;
  if (!dice.chance(9 + victim.ac, 20)) return victim.spared?.(cast.spell, 'missed');
  const damage = withBonus(cast, cast.might * dice.roll(2, 12));
  victim.hurt(saves(dice, cast, victim) ? half(damage) : damage, cast.spell);
};

export const drainLife: Strike = (dice, cast, victim) => {
  if (isProof(cast, victim, 'drain resistance')) return;
  const damage = withBonus(cast, cast.might * hpOfOneLevel(dice, victim));
  if (saves(dice, cast, victim)) victim.hurt(half(damage), cast.spell);
  // QUIRK: the failed saving throw deals the damage, and then the spell deals it again.
  else if (victim.hurt(victim.level < 1 ? Infinity : 2 * damage, cast.spell)) victim.loseLevel(damage);
};

/** Follows monhp_per_lvl in makemon.c. */
function hpOfOneLevel(dice: Dice, { species, level }: Victim): number {
  if (species.flags.includes('golem')) return Math.trunc((species.fixedHp ?? 0) / species.level);
  if (species.listedLevel !== undefined) return dice.between(5, 8);
  if (species.flags.includes('adultDragon')) return dice.between(4, 8);
  return dice.between(1, level === 0 ? 4 : 8);
}

export const turnUndead: Strike = (dice, cast, victim) => {
  if (!victim.species.flags.includes('undead')) return victim.spared?.(cast.spell, 'immune');
  const damage = withBonus(cast, cast.might * dice.between(1, 8));
  if (saves(dice, cast, victim)) victim.hurt(half(damage), cast.spell);
  else if (victim.hurt(damage, cast.spell)) victim.become('fleeing');
};

function unlessSaved(state: Lasting): Strike {
  return (dice, cast, victim) => {
    if (!shrugsOff(dice, cast, victim)) victim.become(state);
  };
}

export const slowMonster: Strike = unlessSaved('slowed');
export const causeFear: Strike = unlessSaved('fleeing');

export const cancellation: Strike = (dice, cast, victim) => {
  if (shrugsOff(dice, cast, victim)) return;
  if (victim.species.name === 'clay golem') victim.hurt(Infinity, cast.spell);
  else victim.become('cancelled');
};

/** Unlike a beam's, a ray's damage is doubled after the bonus, and a save rounds it down. */
function zap(dice: Dice, cast: HeroCast, victim: Victim, damage: number): void {
  const full = cast.might * damage;
  victim.hurt(saves(dice, cast, victim) ? Math.trunc(full / 2) : full, cast.spell);
}

export const magicMissile: Strike = (dice, cast, victim) => {
  if (isProof(cast, victim, 'magic resistance')) return;
  zap(dice, cast, victim, withBonus(cast, dice.roll(potency(cast), 6)));
};

export const coldRay: Strike = (dice, cast, victim) => {
  if (isProof(cast, victim, 'cold resistance')) return;
  const extraDice = victim.has('fire resistance') ? potency(cast) : 0;
  const damage = dice.outcome((draw) =>
    cast.rules.coldRay(draw.roll(potency(cast), 6), draw.roll(extraDice, 3), (sum) => withBonus(cast, sum)),
  );
  zap(dice, cast, victim, damage);
};

export const lightningSpark: Strike = (dice, cast, victim) => {
  const resisted = isProof(cast, victim, 'shock resistance');
  const damage = withBonus(cast, dice.roll(2, 6));
  if (!resisted) zap(dice, cast, victim, damage);
};

export const sleepRay: Strike = (dice, cast, victim) => {
  if (isProof(cast, victim, 'sleep resistance') || shrugsOff(dice, cast, victim)) return;
  victim.sleep(Math.min(LONGEST_MONSTER_TIMER, dice.roll(potency(cast), 25)));
};

export const deathRay: Strike = (_dice, cast, victim) => {
  const { name, flags } = victim.species;
  if (name === 'Death') return victim.thrive();
  if (flags.includes('nonliving') || flags.includes('demon')) return victim.spared?.(cast.spell, 'immune');
  if (!isProof(cast, victim, 'magic resistance')) victim.hurt(Infinity, cast.spell);
};

export type Element = 'fire' | 'cold';

/** The one blast of a fireball that is thrown by the unskilled. */
export function fireballDamage(dice: Dice): number {
  return dice.roll(12, 6);
}

/** A skilled fireball or cone of cold: so many blasts, each of the same damage. */
export function barrage(dice: Dice, cast: HeroCast): { blasts: number; damage: number } {
  return { blasts: dice.between(2, 9), damage: withBonus(cast, potency(cast)) };
}

/** One blast on one monster. Tells whether it still lives. */
export function blast(dice: Dice, cast: HeroCast, victim: Victim, element: Element, damage: number): boolean {
  if (isProof(cast, victim, `${element} resistance`)) {
    if (victim.species.name === 'flesh golem') victim.become('slowed');
    if (victim.species.name === 'iron golem' && element === 'fire') victim.heal(damage);
    return true;
  }
  const taken = saves(dice, cast, victim) ? half(damage) : damage;
  const isVulnerable = victim.has(element === 'fire' ? 'cold resistance' : 'fire resistance');
  return victim.hurt(isVulnerable ? 2 * taken : taken, cast.spell);
}

/** The maximum hit points that a death ray leaves to Death. */
export function thrivenHp(maxHp: number): number {
  return Math.max(maxHp, Math.min(MOST_HP, maxHp + (maxHp >> 1)));
}

import type { Dice } from '../../../chance/index.ts';
import { type HeroCreature, isFleeing, type Monster } from '../creature.ts';
import { TRAINING, type Training } from './skills.ts';

export type Grip = 'one hand' | 'two hands' | 'two punches';

/** What versions differ in, in the hero's blow. */
export interface BlowRules {
  /** In a variant whose own blow is not modelled: the game whose rules stand in. */
  readonly borrowedFrom?: string;
  readonly training: readonly Training[];
  /** What the hero's level adds to hit, if not the whole of it. */
  levelToHit?(hero: HeroCreature): number;
  /** What is left of a hit's damage, where a monster's body can lessen it. */
  pastDefences?(dice: Dice, hero: HeroCreature, monster: Monster, damage: number): number;
  /** The least Strength that is +2 to hit, as the 50 of 18/50 (weapon.c, abon). */
  readonly surerFrom: number;
  /** What Strength's bonus to damage comes to. */
  gripped(bonus: number, grip: Grip): number;
  /** The least roll for damage to which skill adds. */
  readonly skillFrom: number;
  /** The least that penalties leave of a blow that could hurt a shade. */
  readonly leastToShade: number;
  punchesTwice(dice: Dice, rank: number): boolean;
  /** Whether a rogue strikes it from behind. */
  isOpenToBackstab(monster: Monster, hero: HeroCreature): boolean;
  /** What the wielder regains of the hit points that a blade drains. */
  lifeStolen(drained: number): number;
  /** Whether an armed blow that has hurt a monster throws it back. */
  knocksBack(dice: Dice, hero: HeroCreature, monster: Monster): boolean;
}

export const blows36: BlowRules = {
  training: TRAINING,
  surerFrom: 51,
  gripped: (bonus) => bonus,
  skillFrom: 2,
  leastToShade: 0,
  punchesTwice: () => false,
  isOpenToBackstab: isFleeing,
  lifeStolen: (drained) => drained >> 1,
  knocksBack: () => false,
};

/** A ruleset that has no blow of its own goes by 3.6's roles. */
export function trainingOf(ruleset: {
  readonly id: string;
  readonly combat?: { readonly blows: BlowRules };
}): readonly Training[] {
  return ruleset.combat?.blows.training ?? TRAINING;
}

import type { Setting } from '../../../engine/arena.ts';
import type { AnyCreature, Fight, Monster } from '../creature.ts';
import { type Omission, speciesLeftOut } from '../fight/left-out.ts';
import type { Species } from '../species.ts';
import { attackHero } from './attacks.ts';
import { burstOnDeath } from './bursts.ts';
import { retaliate } from './passive.ts';

/** How a version plays the attacks in a species' record. */
export interface AttackRules {
  /** All of a monster's attacks on the hero, near or far, for one action. */
  attackHero(fight: Fight, monster: Monster): void;
  /** After the hero has struck at it. */
  retaliate(fight: Fight, monster: Monster, hit: boolean): void;
  afterDeath(fight: Fight, monster: Monster, by: AnyCreature | undefined): void;
  /** What a species would do in the real game, and does not here. `hasGear` if its gear was given. */
  leftOut(species: Species, setting: Setting, hasGear?: boolean): Omission[];
}

export const ATTACKS_3_6: AttackRules = {
  attackHero,
  retaliate(fight, monster, hit) {
    const passive = monster.species.attacks.find(({ type }) => type === 'passive');
    if (passive) retaliate(fight, monster, passive, hit);
  },
  afterDeath: burstOnDeath,
  leftOut: speciesLeftOut,
};

import { once } from '../../base/ruleset.ts';
import type { Species } from '../hack/index.ts';
import records from './data/3.25/bestiary.json?raw';
import type { DNetHackAttack } from './tables.ts';

/** A species of 3.25, with what its fights read. */
export interface Fighter extends Species {
  readonly attacks: readonly DNetHackAttack[];
  /** The sides of a hit die, if not 8. */
  readonly hitDie?: number;
  /** What its size, its training and its diet add to the roll to hit. */
  readonly toHit?: number;
  /** What each level adds, if not three quarters. */
  readonly toHitPerLevel?: number;
  /** The damage that its chest, belly, head, legs and arms take off a blow. */
  readonly dr?: readonly number[];
}

/**
 * In the game's order: every caster, every species that is made at random or summoned, and those that NetHack has too.
 * A caster's record has only what the ruleset's own lacks.
 */
export const bestiary = once<Fighter>(() => JSON.parse(records));

export const nonCasters = once<Fighter>(() => bestiary().filter(({ attacks }) => attacks));

import type { Attribute } from '../../../base/hero.ts';
import type { Rule } from '../../../chance/index.ts';
import type { MonsterSpell } from '../tables.ts';

export type Condition =
  | 'blinded'
  | 'confused'
  | 'afraid'
  | 'paralyzed'
  | 'slowed'
  | 'hallucinating'
  | 'stunned'
  | 'poisoned'
  | 'cut';

/** What may happen to the hero, and takes no hit points there and then. */
export type Mishap = 'disenchanted' | 'cursed' | 'pack harmed' | 'stats swapped' | 'polymorphed' | 'amnesia';

export const POLYMORPH = 'the polymorph that 1 unresisted nuke in 20 brings, which may itself hurt';

/** So many squares at random, beside the caster, or off the level. */
export type Destination = number | 'caster' | 'level';

/**
 * The hero, as an element or a spell meets them: in a fight, or as the solver's tally. A size is handed over as a rule,
 * so that the solver, which only asks whether a thing happens, need not try every roll.
 */
export interface Target {
  readonly savingThrow: number;
  readonly experience: number;
  has(property: string): boolean;
  isBlind(): boolean;
  /** Nothing came of it, because of a property, or else `resisted` or `reflected`. */
  spared(why: string): void;
  hurt(amount: number): void;
  /** What is left of acid, lightning, fire, cold or time after resistance, with all that a blow of it would do. */
  hurtAsByBlow(element: string, loss: number): void;
  /** Takes a share of the present hit points, and leaves at least 1. */
  hurtByShare(percent: number): void;
  heal(amount: number): void;
  loseSanity(points: number): void;
  loseExperience(points: number): void;
  /** Adds turns or points, or with `afresh` puts them in place of any that are left. */
  afflict(condition: Condition, size: Rule<number>, afresh?: boolean): void;
  /** Unless it is sustained. */
  drainStat(stat: Attribute, times: Rule<number>): void;
  teleport(to: Destination): void;
  /** Two squares from the caster, if they are free. Returns how many it was. */
  throwBack(): number;
  suffer(mishap: Mishap): void;
}

/** A spell on its way: what it can do to the hero, to its caster and to the room. */
export interface Casting extends Target {
  /** A bolt or a ball at the hero, which may meet others too. */
  project(spell: MonsterSpell, element: string, amount: number, radius: number): void;
  /** The caster feeds on what it takes. */
  drainMana(points: Rule<number>): void;
  healCaster(amount: number): void;
  hasteCaster(gain: number): void;
  teleportCaster(range: number): void;
  aggravate(): void;
  summon(summons: string, count: number): void;
  darken(): void;
  setTraps(): void;
}

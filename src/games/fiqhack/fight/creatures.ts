import type { Attribute } from '../../../base/hero.ts';
import { remembered } from '../../../base/remembered.ts';
import { type Timer, turnsLeft } from '../../../engine/actor.ts';
import type { Arena } from '../../../engine/arena.ts';
import type { Point } from '../../../engine/geometry.ts';
import type {
  HeroCreature as FamilyHero,
  Monster as FamilyMonster,
  FamilyRules,
  Gear,
  Level,
  Property,
  Skills,
  Spell,
} from '../../hack/index.ts';
import { hasPower, isMonster, itemsOf, NO_GEAR } from '../../hack/index.ts';
import type { FiqhackRuleset } from '../ruleset.ts';
import type { Aptitude, FiqhackRole, FiqhackSpecies } from '../tables.ts';
import type { Growth } from './levels.ts';
import type { Magic } from './magic/steps.ts';
import type { MeleeRules } from './melee/versions.ts';
import type { Kind, Known } from './spells/known.ts';
import type { MovingRules } from './turn/versions.ts';

// Besides NetHack's timers, the rules here heed `slowed`, `very fast`, `detecting` and `protected`, on anyone.

declare module '../../../engine/arena.ts' {
  interface Setting {
    /**
     * FIQHack's `threat` weighs spells alone: a level that they drain leaves the hero's hit points, and a monster
     * that they turn into another is out of the fight.
     */
    readonly weighsSpells?: boolean;
  }
}

/** A property that comes with a species or a role, from some level on. */
export interface Gift {
  readonly property: Property;
  readonly level: number;
}

/** What the hero and a monster have alike. Lists are shared between trials: replace them, and never change them. */
interface SpellUser {
  /** The hero's is the player monster of the same role. */
  species: FiqhackSpecies;
  int: number;
  wis: number;
  energy: number;
  maxEnergy: number;
  /** In the game's order. */
  maintained: readonly Spell[];
  /** The points of armour class that the protection spell gives. They are counted in `ac`. */
  ward: number;
  gifts: readonly Gift[];
  /** From gear. */
  veryFast: boolean;
}

export interface HeroCreature extends FamilyHero, SpellUser {
  readonly role: FiqhackRole;
  spells: readonly Spell[];
  /** What restore ability brings back. */
  readonly peak: Readonly<Record<Attribute, number>>;
  /** The book in hand, and the hit points with which the last turn at it began. */
  study: { readonly spell: Spell; readonly hp: number } | undefined;
}

export interface Monster extends FamilyMonster, SpellUser {
  species: FiqhackSpecies;
  role: Aptitude;
  skills: Skills;
  /** In the game's order. */
  repertoire: readonly Known[];
  /** Whether double trouble has been cast by it, or has made it. */
  doubled: boolean;
  /** Whether it is of the hero's sex. This is drawn only for one that seduces. */
  sameSex: boolean;
  /** Absent, it drifts. */
  goal: Goal | undefined;
  /** Whether it has no idea where the hero is, and its guess is stale. */
  hasLostHero: boolean;
  /** The id of the monster that it serves. */
  master: number | undefined;
  /** The id of the monster that it has fallen out with. */
  angryAt: number | undefined;
}

/** The square that a monster is making for, or with `escape` getting away from. */
export interface Goal extends Point {
  readonly is: 'foe' | 'item' | 'wander' | 'escape';
}

export type Creature = HeroCreature | Monster;
export interface Fight extends Arena<HeroCreature, Monster> {
  readonly rules: Rules;
  readonly level: Level;
}

/** What a FIQHack fight reads: the family's rules, and its own. */
export interface Rules extends FamilyRules {
  readonly ruleset: FiqhackRuleset;
  readonly magic: Magic;
  readonly melee: MeleeRules;
  readonly moving: MovingRules;
  readonly growth: Growth;
  kindOf(spell: Spell): Kind;
}

export type Element = 'fire' | 'cold' | 'shock' | 'sleep' | 'poison' | 'acid';

export const IMMUNITY = {
  fire: 'fire resistance',
  cold: 'cold resistance',
  shock: 'shock resistance',
  sleep: 'sleep resistance',
  poison: 'poison resistance',
  acid: 'acid resistance',
} as const;
export const PARTIAL = {
  fire: 'partial fire resistance',
  cold: 'partial cold resistance',
  shock: 'partial shock resistance',
  sleep: 'partial sleep resistance',
  poison: 'partial poison resistance',
  // No meal or level gives it.
  acid: 'acid resistance',
} as const;

export function isGifted({ gifts, level }: Creature, property: Property): boolean {
  for (let i = 0; i < gifts.length; i++) {
    const gift = gifts[i] as Gift;
    if (gift.property === property && gift.level <= level) return true;
  }
  return false;
}

export function has(creature: Creature, property: Property): boolean {
  return creature.properties.has(property) || isGifted(creature, property);
}

export function suffers(creature: Creature, condition: string): boolean {
  return turnsLeft(creature, condition) > 0;
}

/** Lengthens a running condition with no event, since upkeep every turn would flood a log. */
export function prolong({ timers }: Creature, condition: string, turns: number): void {
  for (let i = 0; i < timers.length; i++) {
    const timer = timers[i] as Timer;
    if (timer.name !== condition) continue;
    timer.turns += turns;
    return;
  }
  timers.push({ name: condition, turns });
}

export function isConfused(creature: Creature): boolean {
  return suffers(creature, 'confused') || (isMonster(creature) && creature.confused);
}

export function isHurt({ hp, maxHp }: Creature): boolean {
  return 100 * hp < 35 * maxHp;
}

/** Whether speed monster would do anything for it. */
export function canBeHasted(creature: Creature): boolean {
  return !creature.veryFast && !suffers(creature, 'very fast') && !suffers(creature, 'slowed');
}

export function hasAmulet({ gear }: Creature): boolean {
  return gear !== NO_GEAR && holdsAmulet(gear);
}

const holdsAmulet = remembered((gear: Gear) => itemsOf(gear).some((item) => hasPower(item, 'drains energy')));

/** Its movement points for one turn. Slowness suspends haste. Follows mcalcmove in mon.c. */
export function speedOf(creature: Creature): number {
  const { speed } = creature.species;
  if (suffers(creature, 'slowed')) return (speed + 1) >> 1;
  if (creature.veryFast || suffers(creature, 'very fast')) return Math.trunc((5 * speed + 1) / 3);
  return isFast(creature) ? Math.trunc((4 * speed + 2) / 3) : speed;
}

function isFast(creature: Creature): boolean {
  return (
    isGifted(creature, 'speed') || (isMonster(creature) ? creature.properties.has('speed') : creature.fast)
  );
}

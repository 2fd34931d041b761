import type { Attribute, Weapon } from '../../base/hero.ts';
import type { Dice } from '../../chance/index.ts';
import { type Actor, type Timer, turnsLeft } from '../../engine/actor.ts';
import type { Arena } from '../../engine/arena.ts';
import type { Point } from '../../engine/geometry.ts';
import type { Mind } from './casting/hero/mind.ts';
import type { Skills } from './casting/spellcaster.ts';
import { half } from './effects/harm.ts';
import type { CasterChange } from './effects/target.ts';
import type { Level } from './fight/level.ts';
import type { FamilyRules } from './fight/rules.ts';
import type { HeroForm } from './forms/hero-form.ts';
import type { Gear } from './items/gear.ts';
import type { WeaponSkills } from './melee/skills.ts';
import type { Property } from './property.ts';
import type { RoleOrRace } from './roles.ts';
import type { Species } from './species.ts';
import { kindOf } from './species.ts';

// Besides the afflictions of a `Target`, the rules here heed timers named `very fast`, `invisible` and `detecting` on
// the hero, and `invisible` and `fleeing` on a monster.

/** Sets, lists and gear are shared by every trial: replace them, and never change them in place. */
export interface Creature extends Actor {
  level: number;
  ac: number;
  properties: ReadonlySet<Property>;
  /** Changed through `refit`, which keeps all that depends on it in step. */
  gear: Gear;
  cancelled: boolean;
  /** For good. */
  invisible: boolean;
  /** In a variant that has traps: the one that holds it, and the tries that it takes to get free. */
  trap?: { readonly in: 'webbed' | 'inPit'; tries: number } | undefined;
}

export interface Monster extends Creature {
  species: Species;
  /** What a shapeshifter really is, for as long as it can shift. */
  trueForm: Species | undefined;
  pace: 'slow' | 'normal' | 'fast';
  /** Turns until its next spell, breath or special gaze. */
  cooldown: number;
  /** Until it happens to get over it. */
  confused: boolean;
  fleeing: boolean;
  /** Whether it has ever attacked with a wand or a horn, in a version where the first try misses. */
  hasZapped: boolean;
  /** What its casting has left on its mind. */
  mindset: readonly CasterChange[];
  /** The hero's defences that it has watched work, in a version whose monsters remember. */
  defencesSeen: readonly Property[];
  /** Where it believes the hero to be. */
  guessX: number;
  guessY: number;
  /** The last few squares that it stepped from, the latest first, by their place on the board. */
  track: readonly number[];
  /** Asleep as it was made, until something disturbs it. */
  dozing: boolean;
  /** It has picked up something that it may want to put on. */
  hasNewGear: boolean;
  /** False until it first thinks of a weapon, and once it has found its own welded. */
  changesWeapons: boolean;
}

/** How the hero stands with the gods. */
export interface Standing {
  /** Whether a prayer now would not be too soon. */
  readonly canPray: boolean;
  /** The alignment record. */
  readonly record: number;
  /** `unsure` counts as the dungeon, and is noted. */
  readonly place: 'dungeon' | 'Gehennom' | 'unsure';
}

export const USUAL_STANDING: Standing = { canPray: false, record: 10, place: 'dungeon' };

export interface HeroCreature extends Creature, Record<Attribute, number> {
  readonly role: RoleOrRace;
  /** Absent for a human. */
  readonly race: RoleOrRace | undefined;
  readonly skills: Skills;
  readonly weaponSkills: WeaponSkills;
  /** The 50 of Strength 18/50. */
  strPercent: number;
  luck: number;
  /** The difficulty of the place. */
  readonly depth: number;
  energy: number;
  maxEnergy: number;
  /** Dice that stand in for whatever is wielded. */
  weapon: Weapon | undefined;
  /** How many more hits may confuse a monster. */
  confusingBlows: number;
  /** What the hero would have with no gear. */
  innate: { readonly properties: readonly Property[]; readonly magicCancellation: number };
  magicCancellation: number;
  /** The hero's own speed, which can be lost. */
  fast: boolean;
  /** From gear. */
  veryFast: boolean;
  /** The id of the monster that has hold of the hero, or 0. */
  heldBy: number;
  /** Inside the monster that has hold: how many more of its gulps it takes to be let out. */
  gulpsLeft: number | undefined;
  /** Where the hero stood before the last step, until the next blow. */
  cameFrom: Point | undefined;
  /** Absent in the hero's own form. */
  form: HeroForm | undefined;
  /** The beast that a hero with lycanthropy turns into. */
  wereForm: Species | undefined;
  /** The turn on which the hero last fell asleep. */
  sleptAt: number;
  standing: Standing;
  /** The race as it was given, in a game whose tables have none. */
  readonly unlistedRace?: string | undefined;
  /** While a meal goes on: the hit points at the last bite. */
  hpAtBite?: number | undefined;
  /** Shared between trials for a hero who only waits. */
  mind: Mind;
}

/** What an attribute that is not given stands at. */
export const ORDINARY_ATTRIBUTE = 12;

export type AnyCreature = HeroCreature | Monster;

export interface Fight extends Arena<HeroCreature, Monster> {
  readonly rules: FamilyRules;
  readonly level: Level;
}

export function isMonster(creature: AnyCreature): creature is Monster {
  return creature.id !== 0;
}

export function hasFlag({ flags }: Species, flag: string): boolean {
  return flags.includes(flag);
}

export function hasTrait({ traits }: Species, trait: string): boolean {
  return traits?.includes(trait) ?? false;
}

/** Turns that are left of paralysis, sleep, or a task that cannot be broken off. */
export function helplessFor(creature: Actor): number {
  const { timers } = creature;
  for (let i = 0; i < timers.length; i++) {
    const { name, turns } = timers[i] as Timer;
    if (name === 'paralyzed' || name === 'asleep' || name === 'praying' || name === 'engraving') return turns;
  }
  return 0;
}

export function raceOf({ race, unlistedRace }: HeroCreature): string {
  return race?.name ?? unlistedRace ?? 'human';
}

/** Whether a prayer that is not too soon finds favour. Follows can_pray in pray.c. */
export function isHeard({ luck, standing }: HeroCreature): boolean {
  return luck >= 0 && standing.record >= 0 && standing.place !== 'Gehennom';
}

/** While such a prayer lasts, monsters hold off, and the hero's countdowns and healing stand still. */
export function isSheltered(hero: HeroCreature): boolean {
  return hero.timers.length > 0 && turnsLeft(hero, 'praying') > 0 && isHeard(hero);
}

export function isBlind(creature: Creature): boolean {
  return turnsLeft(creature, 'blinded') > 0 || creature.properties.has('blindness');
}

export function isInvisible(creature: Creature): boolean {
  return creature.invisible || turnsLeft(creature, 'invisible') > 0;
}

export function isConfused(monster: Monster): boolean {
  return monster.confused || turnsLeft(monster, 'confused') > 0;
}

export function isFleeing(monster: Monster): boolean {
  return monster.fleeing || turnsLeft(monster, 'fleeing') > 0;
}

/** With the eyes, given a line of sight. */
export function canSee(viewer: Creature, other: Creature): boolean {
  return !isBlind(viewer) && (!isInvisible(other) || viewer.properties.has('see invisible'));
}

export function guessOf({ guessX, guessY }: Monster): Point {
  return { x: guessX, y: guessY };
}

export function squaredToGuess({ x, y, guessX, guessY }: Monster): number {
  return (x - guessX) ** 2 + (y - guessY) ** 2;
}

export function holderOf(fight: Fight): Monster | undefined {
  const { heldBy } = fight.hero;
  return heldBy === 0 ? undefined : fight.monsters().find(({ id }) => id === heldBy);
}

/** A square holds one creature, so an engulfer stays beside the hero who is inside it. */
export function engulferOf(fight: Fight): Monster | undefined {
  return fight.hero.gulpsLeft === undefined ? undefined : holderOf(fight);
}

export function isWhirl(species: Species): boolean {
  return species.symbol === 'v' || kindOf(species) === 'air elemental';
}

/** Harm that this kind of half damage, if the creature has it, halves. */
export function lessened(
  { properties }: Creature,
  by: 'half physical damage' | 'half spell damage',
  damage: number,
): number {
  return properties.has(by) ? half(damage) : damage;
}

/** A negative armour class counts for a random part of itself (mhitu.c, mattacku and hitmu). */
export function effectiveAc(ac: number, dice: Dice): number {
  return ac >= 0 ? ac : -1 - dice.below(-ac);
}

/** What a creature would have with no gear. */
export function ownProperties(creature: AnyCreature): readonly Property[] {
  return isMonster(creature) ? creature.species.properties : creature.innate.properties;
}

/** A death ray does nothing to it. */
export function isLifeless(species: Species): boolean {
  return hasFlag(species, 'nonliving') || hasFlag(species, 'demon');
}

export function hasGear({ gear }: Creature): boolean {
  return gear.carried.length > 0 || gear.worn.length > 0 || gear.wielded !== undefined;
}

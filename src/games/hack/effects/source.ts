import type { Attribute } from '../../../base/hero.ts';
import type { Dice } from '../../../chance/dice.ts';
import type { Element } from '../items/item-harm.ts';
import type { Property } from '../property.ts';
import type { Species } from '../species.ts';
import type { Target } from './target.ts';

/** Where an effect comes from. A spell, a wand and a breath differ only in these figures. */
export interface Source {
  /** What a death is put down to: `cone of cold`, `fire breath`. */
  readonly name: string;
  readonly kind: 'spell' | 'wand' | 'breath' | 'burst';
  readonly byHero: boolean;
  /** The dice of a ray. */
  readonly dice: number;
  /** Of a ray's dice, if not the usual for its kind. */
  readonly sides?: number;
  /** The damage, where a pack's own effect gives it in place of those dice. */
  roll?(dice: Dice): number;
  /** The level against which a monster makes its saving throw. */
  readonly power: number;
  /** Added to a ray's roll to hit a monster. */
  readonly aim: number;
  /** It misses whoever is in its way. */
  readonly goesWide?: boolean;
  /** What the damage to a monster is multiplied by. */
  readonly might: number;
  /** The damage to a monster, given the dice and what its own weakness adds. */
  boost(damage: number, extra?: number): number;
}

/**
 * What an effect can do to a hero or a monster, beyond what another game's `Target` need offer. The effect has applied
 * every resistance, so a target does as it is told, and one that lacks a method is spared that part.
 */
export interface EffectTarget extends Target {
  /** Absent for a hero, who has no saving throw. */
  readonly asMonster?: { readonly species: Species; readonly level: number } | undefined;
  /** Told why `what` did nothing: `missed`, `resisted`, `immune`, or the property that stopped it. */
  noteSpared?(what: string, why: string): void;
  heal?(amount: number): void;
  /** `slowed` makes a fast creature normal, and a normal monster slow. */
  become?(state: Lasting): void;
  /** A monster loses this much of its maximum hit points with the level. */
  loseLevel?(maxHp: number): void;
  /** Gains half its maximum hit points, and is healed. */
  thrive?(): void;
  /** One dose in `deadlyOneIn` is deadly. */
  poison?(attribute: Attribute, deadlyOneIn: number): void;
  /** A ray may reach its items, and a blast always does. `strength` is the damage before any resistance. */
  exposeItems?(element: Element, strength: number, to: 'ray' | 'blast' | 'touch'): void;
  /** A ray of acid may reach its weapon and armour. */
  corrodeGear?(): void;
  /** True if its armour is disintegrated in its place. */
  shedArmor?(): boolean;
}

/** What an effect can leave a creature, with no time limit. */
export type Lasting = 'slowed' | 'fleeing' | 'cancelled';

/** What happens to one creature that a spell, a wand or a breath reaches. */
export type TargetEffect = (dice: Dice, source: Source, target: EffectTarget) => void;

const unboosted = (damage: number, extra = 0): number => damage + extra;

/** Any source but the hero's own spell. */
export function plainSource(
  name: string,
  kind: Source['kind'],
  dice: number,
  power: number,
  byHero = false,
): Source {
  return { name, kind, byHero, dice, power, aim: 0, might: 1, boost: unboosted };
}

/** The most turns for which a monster can be frozen or blinded. */
export const LONGEST_MONSTER_TIMER = 127;

/** A monster's saving throw against an effect of this power. Follows resist in zap.c. */
export function saves(
  dice: Dice,
  { species, level }: { readonly species: Species; readonly level: number },
  power: number,
): boolean {
  const defence = level < 1 && species.flags.includes('playerMonster') ? power : level;
  return dice.chance(species.magicResistance, 100 + power - Math.min(50, Math.max(1, defence)));
}

export function targetSaves(dice: Dice, source: Source, { asMonster }: EffectTarget): boolean {
  return asMonster !== undefined && saves(dice, asMonster, source.power);
}

/** True, and the target is told, if it makes its saving throw. */
export function shrugsOff(dice: Dice, source: Source, target: EffectTarget): boolean {
  const saved = targetSaves(dice, source, target);
  if (saved) target.noteSpared?.(source.name, 'resisted');
  return saved;
}

/** True, and the target is told, if this property stops the effect. */
export function isProof({ name }: Source, target: EffectTarget, property: Property): boolean {
  if (!target.has(property)) return false;
  target.noteSpared?.(name, property);
  return true;
}

import type { Dice } from '../../../chance/index.ts';
import { owns } from '../../../core/gear.ts';
import type { Property } from '../../../core/property.ts';
import type { Species } from '../../../core/species.ts';
import { rankIn, type Spell, type Spellcaster } from '../../../core/spellcasting.ts';
import { saves as savesAgainst } from '../zaps.ts';
import type { HeroSpells } from './effect-versions.ts';

/** One successful cast: all that its effect knows of the hero. */
export interface HeroCast {
  readonly rules: HeroSpells;
  /** The spell's name. */
  readonly spell: string;
  readonly level: number;
  readonly int: number;
  readonly dex: number;
  /** In the spell's school, from 0 for unskilled to 3 for expert. */
  readonly rank: number;
  /** 2 for a knight with the Magic Mirror of Merlin, else 1. */
  readonly might: number;
}

/** What a spell can leave a monster, with no time limit. */
export type Lasting = 'slowed' | 'fleeing' | 'cancelled';

/** A monster as the hero's attack spells see it. The rule has applied every resistance, so it does as it is told. */
export interface Victim {
  readonly species: Species;
  readonly level: number;
  readonly ac: number;
  has(property: Property): boolean;
  /** Takes off hit points, and tells whether it still lives. `Infinity` kills outright. */
  hurt(amount: number, cause: string): boolean;
  heal(amount: number): void;
  /** Has no effect on one that already cannot move. */
  sleep(turns: number): void;
  /** `slowed` makes a fast monster normal, and any other slow. */
  become(state: Lasting): void;
  /** Loses a level, and this much of its maximum hit points. */
  loseLevel(maxHp: number): void;
  /** Gains half its maximum hit points, and is healed. */
  thrive(): void;
  /** Told why a spell did nothing: `missed`, `resisted`, `immune`, or the property that stopped it. */
  spared?(spell: string, why: string): void;
}

/** What a spell does to one monster that it reaches. */
export type Strike = (dice: Dice, cast: HeroCast, victim: Victim) => void;

export const SKILLED = 2;
export const EXPERT = 3;

export function heroCastOf(
  rules: HeroSpells,
  caster: Omit<Spellcaster, 'wis'>,
  dex: number,
  spell: Spell,
): HeroCast {
  const hasMirror = caster.role.name === 'knight' && owns(caster.gear, 'magic mirror of merlin');
  const { level, int, skills } = caster;
  return {
    rules,
    spell: spell.name,
    level,
    int,
    dex,
    rank: rankIn(skills, spell.school),
    might: hasMirror ? 2 : 1,
  };
}

export function isSkilled({ rank }: HeroCast): boolean {
  return rank >= SKILLED;
}

/** The dice of a ray, and the damage of one skilled blast. */
export function potency({ level }: { readonly level: number }): number {
  return (level >> 1) + 1;
}

/** Follows spell_damage_bonus in zap.c. */
export function withBonus({ int, level }: HeroCast, damage: number): number {
  if (int <= 9) return Math.max(1, damage - 3);
  if (int <= 13 || level < 5) return damage;
  if (int <= 18) return damage + 1;
  return damage + (int <= 24 || level < 14 ? 2 : 3);
}

/** A monster's saving throw. A player monster of level 0 defends at the hero's level. */
export function saves(
  dice: Dice,
  cast: HeroCast,
  { species, level }: Pick<Victim, 'species' | 'level'>,
): boolean {
  const defence = level < 1 && species.flags.includes('playerMonster') ? cast.level : level;
  return savesAgainst(dice, { species, level: defence }, cast.level);
}

const AIM_BY_RANK = [-4, 0, 2, 3];

/** Follows spell_hit_bonus in zap.c. */
export function aimBonus({ rank, dex }: HeroCast): number {
  return (AIM_BY_RANK[rank] as number) + dexterityBonus(dex);
}

/** To hit, with a ray or a weapon alike (weapon.c, abon). */
export function dexterityBonus(dex: number): number {
  return dex < 8 ? (dex >> 1) - 4 : Math.max(0, dex - 14);
}

import type { Gear, Wardrobe } from './gear.ts';
import type { Named } from './names.ts';
import type { Ruleset } from './ruleset.ts';

export const SCHOOLS = [
  'attack',
  'healing',
  'divination',
  'enchantment',
  'clerical',
  'escape',
  'matter',
] as const;
export type School = (typeof SCHOOLS)[number];

/** From worst to best. */
export const RANKS = ['unskilled', 'basic', 'skilled', 'expert'] as const;
export type Rank = (typeof RANKS)[number];

/** An absent school is unskilled. */
export type Skills = Readonly<Partial<Record<School, Rank>>>;

/** A spell from a book, in the NetHack family. */
export interface Spell extends Named {
  readonly level: number;
  /** Absent in a version that has no spell skills. */
  readonly school?: School;
  readonly direction: 'none' | 'beam' | 'ray';
  /** Whether a role's `emergency` term applies. */
  readonly emergency: boolean;
  /** How long its book takes to study. */
  readonly readTurns: number;
  /** For a pack's own spell: the built-in spell whose effect it has. Absent, its effect goes by its name. */
  readonly effect?: string;
}

/** What every version knows of a role. */
export interface CastingRole extends Named {
  readonly specialSpell: string;
  /** The attribute that it casts by; Int if absent. */
  readonly stat?: 'int' | 'wis';
  /** The best rank in each school. An absent school is restricted. */
  readonly maxSkills?: Skills;
}

/** A hero as the casting rules see one, with every name resolved. */
export interface Spellcaster<R extends CastingRole = CastingRole> {
  readonly role: R;
  readonly level: number;
  readonly int: number;
  readonly wis: number;
  readonly skills: Skills;
  readonly gear: Gear;
}

/** One term of a failure formula, recorded by the rule as it runs. */
export interface Term {
  /** The running figure that it belongs to: `penalty`, `difficulty`, `chance` or `success`. */
  readonly part: string;
  /** What it is, in a player's words. */
  readonly term: string;
  /** What it adds to that figure. The terms of a part add up to it. */
  readonly value: number;
}

/** A ruleset in which the hero casts from books. */
export interface CastingRuleset<R extends CastingRole = CastingRole> extends Ruleset {
  readonly tables: Wardrobe['tables'] & { readonly roles: readonly R[]; readonly spells: readonly Spell[] };
  /** Given `terms`, it records there each term of its formula. */
  failPercent(caster: Spellcaster<R>, spell: Spell, terms?: Term[]): number;
  energyCost(caster: Spellcaster<R>, spell: Spell): number;
  /** From 0 to 3, given what the hero has without gear. */
  magicCancellation(gear: Gear, own: number): number;
}

/** From 0 for unskilled to 3 for expert. */
export function rankIn(skills: Skills, school: School | undefined): number {
  return school ? RANKS.indexOf(skills[school] ?? 'unskilled') : 0;
}

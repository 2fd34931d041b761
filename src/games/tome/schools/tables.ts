import type { Named } from '../../../base/names.ts';

export const GODS = ['eru', 'manwe', 'tulkas', 'melkor', 'yavanna'] as const;
export type God = (typeof GODS)[number];

type Fraction = readonly [numerator: number, denominator: number];

/** Whole points of each skill. */
export type SkillNeeds = Readonly<Record<string, number>>;

export interface School extends Named {
  readonly skill: string;
  /** Whether Spell-power adds to its spells. */
  readonly spellPower: boolean;
  /** Whether Sorcery can stand in for its skill. */
  readonly sorcery: boolean;
  /** The share of Prayer that can stand in for its skill, for a follower of each god. */
  readonly fromPrayer?: Readonly<Partial<Record<God, Fraction>>>;
  /** Only this god's followers have it. */
  readonly god?: God;
  readonly needsSkills?: SkillNeeds;
  readonly needsWielded?: string;
  readonly bonusTimesHeroLevel?: Fraction;
}

export interface SchoolSpell extends Named {
  readonly schools: readonly string[];
  /** The skill at which it is of level 1. */
  readonly level: number;
  /** Its cost at level 0 and at level 50. QUIRK: the game keeps each in a byte, so some of these are what is left over 256. */
  readonly mana: number;
  readonly maxMana: number;
  readonly fail: number;
  readonly stat: 'int' | 'wis' | 'cha';
  readonly paidIn: 'mana' | 'piety';
  readonly whileBlind?: boolean;
  readonly whileConfused?: boolean;
  readonly needsSkills?: SkillNeeds;
  /** The bonus that a song's instrument needs. */
  readonly instrument?: number;
}

export interface Book extends Named {
  readonly spells: readonly string[];
}

export interface Skill extends Named {
  /** The percent of a skill point that each of these skills gets too. Only those that casting reads are listed. */
  readonly raises?: Readonly<Record<string, number>>;
}

export interface Equipment extends Named {
  readonly slot: 'weapon' | 'body' | 'cloak' | 'shield' | 'head' | 'hands' | 'feet';
  /** In tenths of a pound. */
  readonly weight: number;
  readonly edged?: boolean;
}

/** A class or a subrace, with the percent of mana that it adds. */
export interface ManaSource extends Named {
  readonly manaPercent: number;
}

export interface SchoolTables {
  readonly schools: readonly School[];
  readonly spells: readonly SchoolSpell[];
  readonly books: readonly Book[];
  readonly skills: readonly Skill[];
  readonly equipment: readonly Equipment[];
  readonly classes: readonly ManaSource[];
  readonly subraces: readonly ManaSource[];
}

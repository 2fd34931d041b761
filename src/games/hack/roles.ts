import type { Named } from '../../base/names.ts';
import type { Dice } from '../../chance/index.ts';
import type { CastingRole, School, Spell } from './casting/spellcaster.ts';
import type { Armor, Artifact, ItemType } from './items/records.ts';
import type { Species } from './species.ts';

/** `fixed`, plus a draw whose size comes from `random`. */
export interface Growth {
  readonly fixed: number;
  readonly random: number;
}

/** At the start, and with each level below and from the role's `cutoffLevel`. */
export interface GrowthByLevel {
  readonly start: Growth;
  readonly low: Growth;
  readonly high: Growth;
}

/** The terms of a caster's penalty; lower is better. */
export interface Penalties {
  readonly base: number;
  readonly emergency: number;
  readonly shield: number;
  readonly suit: number;
}

export interface Role extends CastingRole, Penalties {
  readonly stat: 'int' | 'wis';
  readonly specialBonus: number;
  readonly energyFactor: { readonly times: number; readonly over: number };
  /** A school that it casts as if its armour were not metal. */
  readonly ignoresMetalIn?: School;
  /** 3.2 has none of the rest. */
  readonly startsBasicIn?: readonly School[];
  readonly races?: readonly string[];
  readonly cutoffLevel?: number;
  readonly energy?: GrowthByLevel;
  /** Only in the versions that have encounters. */
  readonly hp?: GrowthByLevel;
}

export interface Race extends Named {
  readonly energy: GrowthByLevel;
  readonly hp?: GrowthByLevel;
}

export interface HeroTables {
  readonly roles: readonly Role[];
  /** Empty in 3.2, where elf is a role. */
  readonly races: readonly Race[];
  readonly spells: readonly Spell[];
  readonly armor: readonly Armor[];
  readonly artifacts: readonly Artifact[];
  readonly items: readonly ItemType[];
}

export interface MonsterTables {
  /** In the game's order. Each were-creature has two records of one name, the animal first. */
  readonly monsters: readonly Species[];
}

/** A role or a race, with the hit points that a level brings below the role's cutoff and from there on. */
export interface RoleOrRace extends Named {
  readonly cutoffLevel?: number;
  readonly hp?: { readonly low: Growth; readonly high: Growth };
}

interface LevellingHero {
  readonly role: RoleOrRace;
  /** Absent for a human. */
  readonly race?: RoleOrRace | undefined;
  /** The level being left. */
  readonly level: number;
  readonly con: number;
}

const HUMAN_HP = { low: { fixed: 0, random: 2 }, high: { fixed: 1, random: 0 } };
const ORDINARY_HP = { low: { fixed: 0, random: 8 }, high: { fixed: 1, random: 0 } };

function constitutionBonus(con: number): number {
  if (con <= 6) return con <= 3 ? -2 : -1;
  if (con <= 16) return con <= 14 ? 0 : 1;
  return Math.min(4, con - 15);
}

/** Follows newhp in attrib.c. */
export function hpGain(dice: Dice, { role, race, level, con }: LevellingHero): number {
  const stage = level < (role.cutoffLevel ?? 10) ? 'low' : 'high';
  const [ofRole, ofRace] = [(role.hp ?? ORDINARY_HP)[stage], (race?.hp ?? HUMAN_HP)[stage]];
  const drawn = dice.outcome((each) => each.roll(1, ofRole.random) + each.roll(1, ofRace.random));
  return Math.max(1, ofRole.fixed + ofRace.fixed + drawn + constitutionBonus(con));
}

import type { Dice } from '../../chance/index.ts';
import type { Blow, Race } from './tables.ts';

export interface Wearer {
  readonly level: number;
  readonly symbiosis: number;
}

export interface Absorption {
  readonly heroDamage: number;
  /** What the symbiote has left: 0 if it died. */
  readonly symbioteHp: number;
}

/** By race flag, in the order of the properties' names (`calc_wield_monster` in xtra1.c). */
const GIFTS = new Map([
  ['invisible', 'invisibility'],
  ['flies', 'levitation'],
  ['reflecting', 'reflection'],
  ['aquatic', 'water breathing'],
]);

const UNMARKING_EFFECTS = new Set(['none', 'insanity', 'hallucinate', 'parasite', 'abomination']);

/** `do_cmd_symbiotic` in cmd7.c. */
export function isWearable({ flags }: Race): boolean {
  return flags.includes('never moves') && !flags.includes('special');
}

export function symbioteProperties({ flags }: Race): string[] {
  return [...GIFTS].filter(([flag]) => flags.includes(flag)).map(([, property]) => property);
}

/** Whether the symbiote takes a hit that is meant for the hero (`take_hit` in spells1.c). */
export function stepsIn(dice: Dice, { symbiosis }: Wearer, marked: boolean): boolean {
  return !marked && dice.chance(5 + symbiosis, 100);
}

/** QUIRK: a symbiote that dies of the hit saves the hero none of it. */
export function absorb(damage: number, symbioteHp: number): Absorption {
  return symbioteHp > damage
    ? { heroDamage: 0, symbioteHp: symbioteHp - damage }
    : { heroDamage: damage, symbioteHp: 0 };
}

/** Tried every 10 game turns (`process_world` in dungeon.c). The levels that a symbiote has gained do not count. */
export function rebels(dice: Dice, race: Race, { level, symbiosis }: Wearer): boolean {
  return dice.chance(race.level - 2 * level - symbiosis - 1, 1000);
}

/**
 * Whether a rebel's landed blow sets the mark that keeps it from absorbing its own blows.
 * QUIRK: the mark is cleared only by absorbing, so it stays until the program is restarted.
 */
export function leavesMark({ effect }: Blow): boolean {
  return !UNMARKING_EFFECTS.has(effect);
}

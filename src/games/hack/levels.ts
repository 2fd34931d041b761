import type { Hero } from '../../base/hero.ts';
import type { Notes } from '../../base/notes.ts';
import { levelOf } from './casting/spellcaster.ts';
import type { Species } from './species.ts';
import { isWizardOfYendor } from './species.ts';

const HIGHEST_LEVEL = 49;

/** The level of a newly made monster, at a place of this difficulty (makemon.c, adj_lev). */
export function levelMade(species: Species, difficulty: number, heroLevel: number): number {
  const base = species.level;
  if (hasFixedLevel(species)) return base;
  const forDepth = difficulty < base ? -1 : Math.floor((difficulty - base) / 5);
  const forHero = Math.max(0, Math.floor((heroLevel - base) / 4));
  return Math.max(0, Math.min(base + forDepth + forHero, highestLevel(species)));
}

/** The Wizard of Yendor gains a level for each of his deaths. */
export function levelAfterDeaths(species: Species, deaths: number): number {
  return Math.min(HIGHEST_LEVEL, species.level + deaths);
}

export function highestLevel(species: Species): number {
  if (species.maxLevel !== undefined) return species.maxLevel;
  if (isWizardOfYendor(species)) return HIGHEST_LEVEL;
  return hasFixedLevel(species)
    ? species.level
    : Math.min(HIGHEST_LEVEL, Math.floor((3 * species.level) / 2));
}

function hasFixedLevel(species: Species): boolean {
  return species.listedLevel !== undefined || isWizardOfYendor(species);
}

const USUAL_SANCTUM_DEPTH = 50;

/** The Planes have a depth below 1, and are harder than any level. Follows level_difficulty in dungeon.c. */
export function difficultyAt(depth: number, heroLevel: number, notes: Notes): number {
  if (depth >= 1) return depth;
  notes.assume(`the hero is on the Planes, and the Sanctum was at depth ${USUAL_SANCTUM_DEPTH}`);
  return USUAL_SANCTUM_DEPTH + (heroLevel >> 1);
}

/** The level of a monster that is given none: as it is made at the hero's depth, or else its base level. */
export function levelMet(species: Species, hero: Hero, notes: Notes, made = levelMade): number {
  const { depth } = hero;
  if (depth === undefined) {
    notes.assume(`${species.name} is at its base level, ${species.level}`);
    return species.level;
  }
  const heroLevel = levelOf({ level: notes.orDefault(hero.level, 1, "the hero's level") });
  const level = made(species, difficultyAt(depth, heroLevel, notes), heroLevel);
  notes.assume(`${species.name} is level ${level}, as made at depth ${depth} for a level ${heroLevel} hero`);
  return level;
}

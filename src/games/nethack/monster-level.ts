import type { Species } from '../../core/species.ts';
import { isWizardOfYendor } from './species.ts';

const HIGHEST_LEVEL = 49;

/** The level of a newly made monster, at a place of this difficulty (makemon.c, adj_lev). */
export function levelAt(species: Species, difficulty: number, heroLevel: number): number {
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

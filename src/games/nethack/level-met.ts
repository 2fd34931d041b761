import type { Hero } from '../../core/hero.ts';
import type { Notes } from '../../core/notes.ts';
import type { Species } from '../../core/species.ts';
import { levelOf } from '../../core/spellcaster.ts';
import { levelAt } from './monster-level.ts';

const USUAL_SANCTUM_DEPTH = 50;

/** The Planes have a depth below 1, and are harder than any level. Follows level_difficulty in dungeon.c. */
export function difficultyAt(depth: number, heroLevel: number, notes: Notes): number {
  if (depth >= 1) return depth;
  notes.assume(`the hero is on the Planes, and the Sanctum was at depth ${USUAL_SANCTUM_DEPTH}`);
  return USUAL_SANCTUM_DEPTH + (heroLevel >> 1);
}

/** The level of a monster that is given none: as it is made at the hero's depth, or else its base level. */
export function levelMet(species: Species, hero: Hero, notes: Notes): number {
  const { depth } = hero;
  if (depth === undefined) {
    notes.assume(`${species.name} is at its base level, ${species.level}`);
    return species.level;
  }
  const heroLevel = levelOf({ level: notes.orDefault(hero.level, 1, "the hero's level") });
  const level = levelAt(species, difficultyAt(depth, heroLevel, notes), heroLevel);
  notes.assume(`${species.name} is level ${level}, as made at depth ${depth} for a level ${heroLevel} hero`);
  return level;
}

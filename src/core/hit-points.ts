import type { Hero } from './hero.ts';
import type { Notes } from './notes.ts';

/** The hit points that a hero with this maximum starts from. */
export function startingHp({ currentHp }: Hero, maxHp: number, notes: Notes): number {
  if (currentHp === undefined || currentHp <= maxHp) return currentHp ?? maxHp;
  notes.assume(`the hero starts at the maximum of ${maxHp} hit points, not at ${currentHp}`);
  return maxHp;
}

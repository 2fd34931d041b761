import type { Dice } from '../../chance/index.ts';
import { hasFlag, hasTrait } from './creature.ts';
import type { Combat } from './fight/combat.ts';
import { demandsBribe, kindOf, type Place, PRIESTS, type Species, speciesSuiting } from './species.ts';

/** The kinds that are always at peace with a hero of each race, and those that never are. */
const RACES: Readonly<Record<string, { readonly friends: string[]; readonly enemies: string[] }>> = {
  human: { friends: [], enemies: ['gnome', 'orc'] },
  elf: { friends: ['elf'], enemies: ['orc'] },
  dwarf: { friends: ['dwarf', 'gnome'], enemies: ['orc'] },
  gnome: { friends: ['dwarf', 'gnome'], enemies: ['human'] },
  orc: { friends: [], enemies: ['human', 'elf', 'dwarf'] },
};

/** For one that serves a god drawn at random, and may be a renegade. */
const SERVANT_AT_PEACE = 4 / 9;

/** The chance of being made peaceful towards a neutral hero whose alignment record is 10. Follows makemon in makemon.c. */
export function peacefulChance(species: Species, race = 'human'): number {
  const kind = kindOf(species);
  if (PRIESTS.includes(kind)) return SERVANT_AT_PEACE;
  if (kind === 'Angel') return SERVANT_AT_PEACE / 3;
  if (kind === 'gray unicorn' || demandsBribe(species)) return 1;
  return peaceMinded(species, race);
}

/** Follows peace_minded in makemon.c. */
export function peaceMinded(species: Species, race: string): number {
  if (hasFlag(species, 'alwaysHostile')) return 0;
  if (hasFlag(species, 'alwaysPeaceful') || kindOf(species) === 'erinys') return 1;
  const isKind = (kind: string): boolean => hasTrait(species, kind) || hasFlag(species, kind);
  if (RACES[race]?.friends.some(isKind)) return 1;
  if (RACES[race]?.enemies.some(isKind) || species.alignment !== 0) return 0;
  return hasFlag(species, 'minion') ? 1 : 25 / 52;
}

/** The dice that may be rolled for a random monster's companions, all equally likely. 0 brings none. */
export function companyDice(species: Species): readonly number[] {
  const large = hasTrait(species, 'largeGroup') ? [10, 10, 3] : [0, 0, 0];
  return hasTrait(species, 'smallGroup') ? [3, 3, 3, ...large] : large;
}

/** A hero of low level meets smaller groups. Follows m_initgrp in makemon.c. */
export function companionsFor(roll: number, heroLevel: number): number {
  return Math.max(1, Math.trunc(roll / (heroLevel < 3 ? 4 : heroLevel < 5 ? 2 : 1)));
}

/** How many more come with a monster that is made at random, less those that would have been peaceful. */
export function rollCompanions(dice: Dice, species: Species, heroLevel: number, race = 'human'): number {
  const sides = dice.pick(companyDice(species));
  if (sides === 0) return 0;
  const hostile = Math.round(1e6 * (1 - peaceMinded(species, race)));
  return dice.count(companionsFor(dice.roll(1, sides), heroLevel), hostile, 1e6);
}

export interface SpeciesMet<S extends Species = Species> {
  readonly species: S;
  /** Its share of the random monsters and groups. */
  readonly share: number;
  /** The chance of each size of group, by that size, before any companion is left out for being peaceful. */
  readonly groupSizes: readonly number[];
}

/** How often a species is made at random, and in what company. */
export interface Draws {
  weightOf(species: Species): number;
  groupSizes(species: Species, place: Place): number[];
}

const USUAL_DRAWS: Draws = {
  weightOf: ({ frequency = 0 }) => frequency,
  groupSizes: (species, { level }) => groupSizes(species, level),
};

/** Every species that can be made at random in a place. Follows rndmonst in makemon.c. */
export function speciesMet<S extends Species>(
  { tables, combat }: { readonly tables: { readonly monsters: readonly S[] }; readonly combat: Combat },
  place: Place,
  draws = USUAL_DRAWS,
): SpeciesMet<S>[] {
  const weightOf = (species: S): number =>
    draws.weightOf(species) +
    (place.gehennom && species.properties.includes('fire resistance') ? combat.heatFavours : 0);
  const suited = speciesSuiting(tables.monsters, place);
  const total = suited.reduce((sum, species) => sum + weightOf(species), 0);
  return suited.map((species) => ({
    species,
    share: weightOf(species) / total,
    groupSizes: draws.groupSizes(species, place),
  }));
}

export function groupSizes(species: Species, heroLevel: number): number[] {
  const chances: number[] = [];
  const choices = companyDice(species);
  for (const sides of choices) {
    const faces = Math.max(1, sides);
    for (let roll = 1; roll <= faces; roll++) {
      const size = 1 + (sides === 0 ? 0 : companionsFor(roll, heroLevel));
      chances[size] = (chances[size] ?? 0) + 1 / (choices.length * faces);
    }
  }
  return Array.from(chances, (chance) => chance ?? 0);
}

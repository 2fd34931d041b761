import * as v from 'valibot';
import { LIMITS } from '../../base/limits.ts';
import type { Notes } from '../../base/notes.ts';
import { fields, listOf, name, whole } from '../../base/schema.ts';
import { gearOf } from '../hack/index.ts';
import { levelHere } from './birth.ts';
import { type MonsterCaster, monsterCaster, speciesNamed } from './magic/caster.ts';
import type { FiqhackRuleset } from './ruleset.ts';
import type { FiqhackSpecies } from './tables.ts';

const DEEPEST = 255;

export const MONSTER_FIELDS = {
  /** A were-creature is taken in its animal form, and a shapeshifter in its own. */
  name,
  /** By default as the game makes it at `depth`, or else its base level. */
  level: v.optional(whole(0, LIMITS.monsterLevel)),
  /** The dungeon level where it is made. The hero's level plays no part. */
  depth: v.optional(whole(1, DEEPEST)),
  wearing: v.optional(listOf(name)),
  wielding: v.optional(name),
};

export const monsterSchema = fields(MONSTER_FIELDS);

/** The level of a monster that is given none. */
export function levelAt(species: FiqhackSpecies, depth: number | undefined, notes: Notes): number {
  const level = depth === undefined ? species.level : levelHere(species, depth);
  const how =
    depth === undefined ? `at its base level, ${level}` : `level ${level}, as made at depth ${depth}`;
  notes.assume(`the ${species.name} is ${how}`);
  return level;
}

export function noteOwnForm({ name, flags }: FiqhackSpecies, notes: Notes): void {
  if (flags.includes('shapeshifter')) notes.assume(`the ${name} is in its own form`);
  if (flags.includes('were')) notes.assume(`the ${name} is in its animal form`);
}

/** From a monster as users write one to what the rules read. */
export function monsterOf(
  ruleset: FiqhackRuleset,
  monster: v.InferOutput<typeof monsterSchema>,
  notes: Notes,
  path = 'monster',
): MonsterCaster {
  const species = speciesNamed(ruleset, monster.name, `${path}.name`, notes);
  const level = monster.level ?? levelAt(species, monster.depth, notes);
  noteOwnForm(species, notes);
  return monsterCaster(ruleset, species, level, gearOf(ruleset, monster, notes, path));
}

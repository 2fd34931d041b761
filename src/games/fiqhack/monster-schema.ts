import * as v from 'valibot';
import { LIMITS } from '../../base/limits.ts';
import type { Notes } from '../../base/notes.ts';
import { fields, listOf, name, whole } from '../../base/schema.ts';
import { gearOf } from '../hack/index.ts';
import { type MonsterCaster, monsterCaster, speciesNamed } from './magic/caster.ts';
import type { FiqhackRuleset } from './ruleset.ts';
import type { FiqhackSpecies } from './tables.ts';

export const MONSTER_FIELDS = {
  /** A were-creature is taken in its animal form, and a shapeshifter in its own. */
  name,
  level: v.optional(whole(0, LIMITS.monsterLevel)),
  wearing: v.optional(listOf(name)),
  wielding: v.optional(name),
};

export const monsterSchema = fields(MONSTER_FIELDS);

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
  if (monster.level === undefined) notes.assume(`the ${species.name} is at its base level, ${species.level}`);
  noteOwnForm(species, notes);
  return monsterCaster(ruleset, species, monster.level, gearOf(ruleset, monster, notes, path));
}

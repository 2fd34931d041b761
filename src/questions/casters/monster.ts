import * as v from 'valibot';
import type { Hero } from '../../base/hero.ts';
import { LIMITS } from '../../base/limits.ts';
import { lookUp, type Named } from '../../base/names.ts';
import type { Notes } from '../../base/notes.ts';
import { Refusal, within } from '../../base/refusal.ts';
import { fields, listOf, name, oneOf, whole, yesOrNo } from '../../base/schema.ts';
import { quote } from '../../base/text.ts';
import { Distribution } from '../../chance/index.ts';
import type { Species, Wardrobe } from '../../games/hack/index.ts';
import {
  castingOf,
  highestLevel,
  type ListKind,
  levelMet,
  listKindsOf,
  namelessCaster,
  speciesMeant,
  type WithMonsterMagic,
} from '../../games/hack/index.ts';

/** A ruleset of NetHack from 3.4, or of dNetHack. */
export type CasterRuleset = WithMonsterMagic &
  Wardrobe & {
    readonly tables: {
      readonly monsterSpells: readonly Named[];
      readonly roles: readonly Named[];
      readonly races?: readonly Named[];
      readonly otherLists?: readonly Named[];
    };
  };

export const monsterSchema = fields({
  name: v.optional(name),
  /** `mage`, `cleric` or `psionic`: which list. With a `level` and no `name`, a caster that has only that list. */
  kind: v.optional(oneOf(['mage', 'cleric', 'psionic'])),
  /** By default as the game makes it at the hero's `depth` and `level`, or else its base level. */
  level: v.optional(whole(1, LIMITS.monsterLevel)),
  /** dNetHack: decides its list. By default the answer is the mean over all ids. */
  id: v.optional(whole(1, 2 ** 32 - 1)),
  /** dNetHack's `pick`: a peaceful caster has other lists. */
  peaceful: v.optional(yesOrNo),
  wearing: v.optional(listOf(name)),
  wielding: v.optional(name),
});

export type MonsterQuery = v.InferOutput<typeof monsterSchema>;

/** The monster that an answer is about. */
export interface MonsterMet {
  readonly name: string;
  readonly level: number;
  /** Where neither a level nor a depth was given, and it can be met above its base level. */
  readonly highestLevel?: number;
}

export interface Met {
  readonly species: Species;
  readonly monster: MonsterMet;
}

export function meet(ruleset: CasterRuleset, query: MonsterQuery, hero: Hero | undefined, notes: Notes): Met {
  const species = speciesOf(ruleset, query, notes);
  const { name } = species;
  const { topLevel = LIMITS.monsterLevel, borrowed } = ruleset.monsterMagic.facts;
  if (query.wearing?.length || query.wielding) notes.leaveOut("the monster's own gear");
  if (query.level !== undefined || query.name === undefined) {
    const most = Math.max(topLevel, species.level);
    return { species, monster: { name, level: within(query.level, 1, most, 'monster.level') } };
  }
  if (hero?.depth !== undefined) {
    const level = levelMet(species, hero, notes);
    if (borrowed?.levels) notes.assume(borrowed.levels);
    return { species, monster: { name, level } };
  }
  notes.assume(`${name} is at its base level, ${species.level}`);
  const highest = highestLevel(species);
  return {
    species,
    monster: { name, level: species.level, ...(highest > species.level && { highestLevel: highest }) },
  };
}

/** A ruleset that lists only casters, with the borrowed species too if the monster is not among its own. */
export function withSpeciesFor(ruleset: CasterRuleset, { name }: MonsterQuery, notes: Notes): CasterRuleset {
  const { tables, monsterMagic } = ruleset;
  const { otherSpecies } = monsterMagic.facts;
  if (!otherSpecies || name === undefined || lookUp(tables.monsters, name)) return ruleset;
  const others = otherSpecies.all().filter((species) => !lookUp(tables.monsters, species.name));
  const monsters = [...tables.monsters, ...others];
  const species = speciesMeant(
    monsters,
    name,
    { kind: 'monster', path: 'monster.name', rules: ruleset.id },
    notes,
  );
  if (others.includes(species))
    notes.assume(
      `${species.name} is no caster in ${ruleset.id}, and has its figures from ${otherSpecies.from}`,
    );
  return { ...ruleset, tables: { ...tables, monsters } };
}

function speciesOf(ruleset: CasterRuleset, { name, kind }: MonsterQuery, notes: Notes): Species {
  if (kind === 'psionic' && !lookUp(ruleset.tables.otherLists ?? [], 'psionic')) {
    throw new Refusal(
      'unsupported',
      `${ruleset.id} has no psionic casters; dnethack-3.23 and dnethack-3.25 have`,
      'monster.kind',
    );
  }
  if (name === undefined) {
    if (kind === undefined)
      throw new Refusal('missing', 'monster needs a name, or a kind and a level', 'monster.name');
    return namelessCaster(kind);
  }
  const noun = ruleset.monsterMagic.facts.onlyCasters ? 'spellcasting monster' : 'monster';
  const search = { kind: noun, path: 'monster.name', rules: ruleset.id };
  const species = speciesMeant(ruleset.tables.monsters, name, search, notes);
  if (kind !== undefined && !listKindsOf(species).includes(kind)) {
    throw new Refusal('impossible', `${quote(species.name)} casts no ${kind} spells`, 'monster.kind');
  }
  return species;
}

/** The ids that the monster may have: one for each class that its lists can tell apart. */
export function idsOf(
  ruleset: CasterRuleset,
  species: Species,
  kinds: readonly ListKind[],
  id: number | undefined,
  notes: Notes,
): Distribution<number> {
  const ids = castingOf(ruleset).ids?.(species, kinds) ?? new Distribution([[1, 1]]);
  if (ids.size === 1) {
    if (id !== undefined) notes.assume(`its id plays no part in ${ruleset.id}`);
    return ids;
  }
  if (id === undefined) notes.assume("the monster's id, which decides its list, may be any");
  return id === undefined ? ids : new Distribution([[id, 1]]);
}

import * as v from 'valibot';
import { argument, callable, checkRuleset, having, heroReader } from '../../../base/arguments.ts';
import { ATTRIBUTES, type Hero } from '../../../base/hero.ts';
import { BLESSINGS, type Blessing } from '../../../base/item.ts';
import { LIMITS } from '../../../base/limits.ts';
import { find } from '../../../base/names.ts';
import { Refusal } from '../../../base/refusal.ts';
import type { Ruleset } from '../../../base/ruleset.ts';
import { fields, listOf, name, whole } from '../../../base/schema.ts';
import type { Reader } from '../casting/cost.ts';
import type { CastingRuleset, Spell } from '../casting/spellcaster.ts';
import { attributeOf, levelOf, spellNamed } from '../casting/spellcaster.ts';
import * as dressing from '../items/dressing.ts';
import { gearOf } from '../items/gear.ts';
import type { Wardrobe } from '../items/item.ts';
import type { Species } from '../species.ts';
import { speciesMeant } from '../tombstone.ts';

// What the entry points of NetHack and its variants share.

const FAMILY = ['nethack', 'fiqhack', 'dnethack'] as const;
const GEAR = ['wearing', 'wielding', 'carrying'] as const;
const CHANGES = fields({
  remove: v.optional(listOf(name)),
  wear: v.optional(listOf(name)),
  wield: v.optional(name),
});

export const LEVEL: v.GenericSchema<number> = whole(0, LIMITS.monsterLevel);
/** Enough of a species' record to tell it from a name or a creature. */
export const SPECIES: v.GenericSchema = having({
  name,
  level: LEVEL,
  attacks: listOf(having({})),
  properties: listOf(name),
  flags: listOf(name),
});
export const TARGET: v.GenericSchema = having({ has: callable, hurt: callable, afflict: callable });

export const readHero: (hero: Hero) => Hero = heroReader(
  'role',
  'level',
  'int',
  'wis',
  'dex',
  'skills',
  ...GEAR,
);
const readWearer = heroReader('ac', ...ATTRIBUTES, ...GEAR);

export function spellFrom(ruleset: CastingRuleset, spell: string): Spell {
  return spellNamed(ruleset, argument('spell', name, spell));
}

export function blessingFrom(path: string, blessing: Blessing): Blessing {
  return find(BLESSINGS, argument(path, name, blessing), { kind: `kind of ${path}`, path });
}

export function readerFrom(ruleset: CastingRuleset, hero: Hero): Reader {
  const given = readHero(hero);
  return { level: levelOf(given), int: attributeOf(given, 'int'), gear: gearOf(ruleset, given) };
}

/** Refuses a version that lacks what is asked of it. */
export function checkHas(ruleset: Ruleset, part: unknown, what: string): void {
  if (!part) throw new Refusal('unsupported', `${ruleset.id} has no ${what}`, 'ruleset');
}

/** A record of the ruleset's table of monsters. */
export function speciesNamed<S extends Species>(
  ruleset: Ruleset & { readonly tables: { readonly monsters: readonly S[] } },
  species: string,
): S {
  checkRuleset(ruleset, ...FAMILY);
  checkHas(ruleset, ruleset.tables.monsters, 'monsters');
  return speciesMeant(ruleset.tables.monsters, argument('species', name, species), {
    kind: 'monster',
    path: 'species',
    rules: ruleset.id,
  });
}

/** The hero in other gear, with the armour class and attributes that go with it. */
export function changeGear(ruleset: Ruleset & Wardrobe, hero: Hero, changes: dressing.GearChanges): Hero {
  checkRuleset(ruleset, ...FAMILY);
  readWearer(hero);
  return dressing.redressed(ruleset, hero, argument('changes', CHANGES, changes));
}

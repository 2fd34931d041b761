import { type Gear, gearOf, propertiesFrom } from './gear.ts';
import type { Hero } from './hero.ts';
import { find, type Named } from './names.ts';
import type { Notes } from './notes.ts';
import { type Property, propertiesNamed } from './property.ts';
import { needed, within } from './refusal.ts';
import {
  type CastingRole,
  type CastingRuleset,
  RANKS,
  type Rank,
  SCHOOLS,
  type School,
  type Skills,
  type Spell,
  type Spellcaster,
} from './spellcasting.ts';

// From a `Hero` as users write one to what the NetHack family's rules read.

interface Having<Tables> {
  readonly id: string;
  readonly tables: Tables;
}

export function roleOf<R extends Named>(ruleset: Having<{ readonly roles: readonly R[] }>, hero: Hero): R {
  const search = { kind: 'role', path: 'hero.role', rules: ruleset.id };
  return find(ruleset.tables.roles, needed(hero.role, 'hero.role'), search);
}

export function spellNamed<S extends Spell>(
  ruleset: Having<{ readonly spells: readonly S[] }>,
  name: string,
  path = 'spell',
): S {
  return find(ruleset.tables.spells, name, { kind: 'spell', path, rules: ruleset.id });
}

export function levelOf(hero: Hero): number {
  return within(hero.level, 1, 30, 'hero.level');
}

export function attributeOf(hero: Hero, attribute: 'dex' | 'con' | 'int' | 'wis' | 'cha'): number {
  return within(hero[attribute], 3, 25, `hero.${attribute}`);
}

export function skillsOf(hero: Hero): Skills {
  const skills: Partial<Record<School, Rank>> = {};
  for (const [school, rank] of Object.entries(hero.skills ?? {})) {
    const path = 'hero.skills';
    const named = find(SCHOOLS, school.replace(/ spells?$/i, ''), { kind: 'school', path });
    skills[named] = find(RANKS, String(rank), { kind: 'rank', path });
  }
  return skills;
}

/** Only the attribute that the role casts by is needed; the other stands at 10 if absent. */
export function spellcasterOf<R extends CastingRole>(
  ruleset: CastingRuleset<R>,
  hero: Hero,
  notes?: Notes,
): Spellcaster<R> {
  const role = roleOf(ruleset, hero);
  const attribute = (which: 'int' | 'wis'): number =>
    hero[which] === undefined && which !== (role.stat ?? 'int') ? 10 : attributeOf(hero, which);
  return {
    role,
    level: levelOf(hero),
    int: attribute('int'),
    wis: attribute('wis'),
    skills: skillsOf(hero),
    gear: gearOf(ruleset, hero, notes),
  };
}

/** The hero's own properties with those of the gear. */
export function propertiesOf(hero: Hero, gear: Gear): Set<Property> {
  return new Set([...propertiesNamed(hero.properties, 'hero.properties'), ...propertiesFrom(gear)]);
}

const SPEEDS = ['normal', 'fast', 'very fast'] as const;
export type Speed = (typeof SPEEDS)[number];

/** Speed from gear makes a hero very fast, and the hero's own only fast. */
export function speedOf(hero: Hero, gear: Gear): Speed {
  const own = find(SPEEDS, String(hero.speed ?? 'normal'), { kind: 'speed', path: 'hero.speed' });
  if (propertiesFrom(gear).has('speed')) return 'very fast';
  return own === 'normal' && propertiesNamed(hero.properties, 'hero.properties').includes('speed')
    ? 'fast'
    : own;
}

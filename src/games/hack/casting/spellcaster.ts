import type { Hero } from '../../../base/hero.ts';
import { find, type Named } from '../../../base/names.ts';
import type { Notes } from '../../../base/notes.ts';
import { needed, within } from '../../../base/refusal.ts';
import type { Ruleset } from '../../../base/ruleset.ts';
import type { GiftRules } from '../gifts.ts';
import type { Inventable } from '../invented/deeds.ts';
import { attributeAfter, type Defending, fixerOf } from '../items/dressing.ts';
import { type Gear, gearOf, propertiesFrom } from '../items/gear.ts';
import type { Item, Piece, Wardrobe } from '../items/item.ts';
import {
  noteUnreachable,
  skillNamed,
  WEAPON_RANKS,
  type WeaponRank,
  type WeaponSkills,
} from '../melee/skills.ts';
import { type Property, propertiesNamed } from '../property.ts';

export const SCHOOLS = [
  'attack',
  'healing',
  'divination',
  'enchantment',
  'clerical',
  'escape',
  'matter',
] as const;
export type School = (typeof SCHOOLS)[number];

/** From worst to best. */
export const RANKS = ['unskilled', 'basic', 'skilled', 'expert'] as const;
export type Rank = (typeof RANKS)[number];

/** An absent school is unskilled. */
export type Skills = Readonly<Partial<Record<School, Rank>>>;

/** A spell from a book, in the NetHack family. */
export interface Spell extends Named, Inventable {
  readonly level: number;
  /** Absent in a version that has no spell skills. */
  readonly school?: School;
  readonly direction: 'none' | 'beam' | 'ray';
  /** Whether a role's `emergency` term applies. */
  readonly emergency: boolean;
  /** How long its book takes to study. */
  readonly readTurns: number;
  /** How many of 1,000 random spellbooks are its own. */
  readonly frequency?: number;
  /** For a pack's own spell: the built-in spell whose effect it has. Absent, its effect goes by its name. */
  readonly effect?: string;
}

/** The attributes that a hero may cast by. */
export const CASTING_STATS = ['int', 'wis', 'cha'] as const;
export type CastingStat = (typeof CASTING_STATS)[number];

/** What every version knows of a role. */
export interface CastingRole extends Named {
  readonly specialSpell: string;
  /** The attribute that it casts by; Int if absent. */
  readonly stat?: CastingStat;
  /** The best rank in each school. An absent school is restricted. */
  readonly maxSkills?: Skills;
}

/** A hero as the casting rules see one, with every name resolved. */
export interface Spellcaster<R extends CastingRole = CastingRole> {
  readonly role: R;
  readonly level: number;
  readonly int: number;
  readonly wis: number;
  /** Only in a game where some cast by it. */
  readonly cha?: number;
  /** What those are without gear, where a dunce cap hides them and that is known. */
  readonly hidden?: Hero['hidden'];
  readonly skills: Skills;
  readonly gear: Gear;
}

/** One term of a failure formula, recorded by the rule as it runs. */
export interface Term {
  /** The running figure that it belongs to: `penalty`, `difficulty`, `chance` or `success`. */
  readonly part: string;
  /** What it is, in a player's words. */
  readonly term: string;
  /** What it adds to that figure. The terms of a part add up to it. */
  readonly value: number;
}

/** A ruleset in which the hero casts from books. */
export interface CastingRuleset<R extends CastingRole = CastingRole>
  extends Ruleset,
    GiftRules,
    Defending,
    Pick<Wardrobe, 'itemMade'> {
  readonly tables: Wardrobe['tables'] & { readonly roles: readonly R[]; readonly spells: readonly Spell[] };
  /** Given `terms`, it records there each term of its formula. */
  failPercent(caster: Spellcaster<R>, spell: Spell, terms?: Term[]): number;
  energyCost(caster: Spellcaster<R>, spell: Spell): number;
  /** From 0 to 3, given what the hero has without gear. */
  magicCancellation(gear: Gear, own: number): number;
  /** For a game whose casters are more than a role, a level, Int and Wis. */
  casterOf?(hero: Hero, notes?: Notes): Spellcaster<R>;
  /** For a game where the role alone does not decide the attribute. */
  castsBy?(caster: Spellcaster<R>, spell: Spell): CastingStat;
  /** All that the formula makes of an item for this caster, where the manifest's `failureReads` cannot say. */
  castingTraits?(caster: Spellcaster<R>, item: Item): unknown[];
  /** Absent where everything fits everyone. */
  canWear?(caster: Spellcaster<R>, piece: Piece): boolean;
}

/** The attribute that a spell's failure goes by. */
export function castingStat(ruleset: CastingRuleset, caster: Spellcaster, spell: Spell): CastingStat {
  return ruleset.castsBy?.(caster, spell) ?? caster.role.stat ?? 'int';
}

/** From 0 for unskilled to 3 for expert. */
export function rankIn(skills: Skills, school: School | undefined): number {
  return school ? RANKS.indexOf(skills[school] ?? 'unskilled') : 0;
}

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

/** The hero's ranks, under the skills' own names: the schools, and the rest. */
function givenRanks(hero: Hero): { schools: WeaponSkills; weapons: WeaponSkills } {
  const schools: Record<string, WeaponRank> = {};
  const weapons: Record<string, WeaponRank> = {};
  const path = 'hero.skills';
  for (const [skill, given] of Object.entries(hero.skills ?? {})) {
    const rank = find(WEAPON_RANKS, String(given), { kind: 'rank', path });
    const name = skillNamed(skill.replace(/ spells?$/i, ''), SCHOOLS);
    (SCHOOLS.includes(name as School) ? schools : weapons)[name] = rank;
  }
  return { schools, weapons };
}

/** No school goes past expert. */
export function skillsOf(hero: Hero): Skills {
  const ranks = Object.entries(givenRanks(hero).schools);
  return Object.fromEntries(
    ranks.map(([school, rank]) => [school, RANKS.includes(rank as Rank) ? rank : 'expert']),
  );
}

export function weaponSkillsOf(hero: Hero): WeaponSkills {
  return givenRanks(hero).weapons;
}

/** Says which of the hero's spell skills are beyond the role. */
export function noteSchools(
  { name, maxSkills }: Pick<CastingRole, 'name' | 'maxSkills'>,
  hero: Hero,
  notes: Notes,
): void {
  if (maxSkills) noteUnreachable(name, givenRanks(hero).schools, maxSkills, notes);
}

/** Only the attribute that the role casts by is needed; the other stands at 10 if absent. */
export function spellcasterOf<R extends CastingRole>(
  ruleset: CastingRuleset<R>,
  hero: Hero,
  notes?: Notes,
): Spellcaster<R> {
  const hidden = hero.hidden && { hidden: hero.hidden };
  if (ruleset.casterOf) return { ...ruleset.casterOf(hero, notes), ...hidden };
  const role = roleOf(ruleset, hero);
  if (notes) noteSchools(role, hero, notes);
  const attribute = (which: 'int' | 'wis'): number =>
    hero[which] === undefined && which !== (role.stat ?? 'int') ? 10 : attributeOf(hero, which);
  return {
    role,
    level: levelOf(hero),
    int: attribute('int'),
    wis: attribute('wis'),
    skills: skillsOf(hero),
    gear: gearOf(ruleset, hero, notes),
    ...hidden,
  };
}

/** The caster in other gear, with the attributes that go with it. */
export function dressedIn<C extends Pick<Spellcaster, CastingStat | 'gear' | 'hidden'>>(
  caster: C,
  gear: Gear,
): C {
  const { int, wis, cha } = caster;
  const after = (stat: CastingStat, shown: number): number => {
    const own = caster.hidden && fixerOf(stat, caster.gear.worn) && caster.hidden[stat];
    return attributeAfter(stat, own ?? shown, own ? [] : caster.gear.worn, gear.worn);
  };
  return { ...caster, int: after('int', int), wis: after('wis', wis), cha: cha && after('cha', cha), gear };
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

/** The skill slots that take a school from one place in `RANKS` to a later one. Follows slots_required in weapon.c. */
export function slotsBetween(from: number, to: number): number {
  let slots = 0;
  for (let rank = from; rank < to; rank++) slots += 1 + (rank >> 1);
  return slots;
}

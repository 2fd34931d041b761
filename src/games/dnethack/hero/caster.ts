import type { Alignment, Gender, Hero } from '../../../base/hero.ts';
import { find, type Named } from '../../../base/names.ts';
import type { Notes } from '../../../base/notes.ts';
import type { CastingStat, Spell, Spellcaster } from '../../hack/index.ts';
import { attributeOf, gearOf, kindOf, levelOf, noteSchools, roleOf, skillsOf } from '../../hack/index.ts';
import { noteNotCovered } from './not-covered.ts';
import type { OwnRace, OwnRole, RoleVariant, WithHeroTables } from './tables.ts';

/** A role as it is for one hero. Without a race, it has no race's spell and is of medium size. */
export interface HerosRole extends OwnRole, Pick<RoleVariant, 'gender' | 'weapons'> {
  readonly ownRace?: OwnRace;
}

export type Caster = Spellcaster<HerosRole>;

const UNSTATED = 10;

export function raceOf({ id, tables }: WithHeroTables, { race = 'human' }: Hero): OwnRace {
  return find(tables.races, race, { kind: 'race', path: 'hero.race', rules: id });
}

export function roleFor(role: OwnRole, race: OwnRace, gender: Gender, alignment?: Alignment): HerosRole {
  const fitting = (role.variants ?? []).filter(
    (one) =>
      one.race === race.name &&
      (one.gender ?? gender) === gender &&
      (one.alignment ?? alignment) === alignment,
  );
  const maxSkills = Object.assign({}, role.maxSkills, ...fitting.map((one) => one.maxSkills));
  return Object.assign({}, role, ...fitting, { maxSkills, ownRace: race, gender });
}

/** A priestess needs no more said. */
export function genderOf(role: Named, hero: Hero): Gender {
  return hero.gender ?? (hero.role?.toLowerCase() === role.femaleName ? 'female' : 'male');
}

export const wields = ({ gear }: Pick<Caster, 'gear'>, artifact: string): boolean =>
  gear.wielded?.artifact?.name === artifact;

/** Follows base_casting_stat in spell.c. */
export function baseStat(caster: Caster): CastingStat {
  const { role, int, wis } = caster;
  if (wields(caster, 'ritual ringed spear')) return 'wis';
  if (wields(caster, "velka's rapier") || role.ownRace?.name === 'incantifier') return 'int';
  return role.castsByLower && int < wis ? 'int' : role.stat;
}

export function castsBy(caster: Caster, { school }: Spell): CastingStat {
  return kindOf(caster.role) === 'troubadour' && school === 'enchantment' ? 'cha' : baseStat(caster);
}

function noteUnstated(caster: Caster, hero: Hero, notes: Notes): void {
  const { name, variants = [], ownRace, gender } = caster.role;
  const ofRace = variants.filter(({ race }) => race === ownRace?.name);
  notes.orDefault(hero.race, 'human', 'the race');
  if (wields(caster, 'callandor') || ofRace.some((one) => one.gender))
    notes.orDefault(hero.gender, gender as Gender, 'the gender');
  if (!hero.alignment && ofRace.some((one) => one.alignment))
    notes.assume(`no weapon is the ${name}'s chosen one, since the alignment is not given`);
  if (kindOf(caster.role) === 'troubadour') notes.orDefault(hero.cha, UNSTATED, 'Charisma');
}

/** Only the attributes that the hero casts by are needed; the others stand at 10 if absent. */
export function casterOf(ruleset: WithHeroTables, hero: Hero, notes?: Notes): Caster {
  const plain = roleOf(ruleset, hero);
  const role = roleFor(plain, raceOf(ruleset, hero), genderOf(plain, hero), hero.alignment);
  const figure = (stat: CastingStat): number =>
    hero[stat] === undefined ? UNSTATED : attributeOf(hero, stat);
  const caster: Caster = {
    role,
    level: levelOf(hero),
    int: figure('int'),
    wis: figure('wis'),
    cha: figure('cha'),
    skills: skillsOf(hero),
    gear: gearOf(ruleset, hero, notes),
  };
  // Either of a binder's two may turn out the lower.
  for (const [int, wis] of [
    [0, 1],
    [1, 0],
  ] as const)
    attributeOf(hero, baseStat({ ...caster, int, wis }));
  if (notes) {
    noteSchools(role, hero, notes);
    noteUnstated(caster, hero, notes);
    noteNotCovered(hero, caster.gear, notes);
  }
  return caster;
}

import { find, lookUp, type Named } from '../../../base/names.ts';
import type { Notes } from '../../../base/notes.ts';
import { remembered } from '../../../base/remembered.ts';
import training from '../data/weapon-training.json';

/** From worst to best. Only bare hands go past expert. */
export const WEAPON_RANKS = ['unskilled', 'basic', 'skilled', 'expert', 'master', 'grand master'] as const;
export type WeaponRank = (typeof WEAPON_RANKS)[number];

/** An absent skill is unskilled. */
export type WeaponSkills = Readonly<Record<string, WeaponRank>>;

type Ranks = Readonly<Partial<Record<string, WeaponRank>>>;

// biome-ignore format: like words share a line
const WITH_WEAPONS = [
  'dagger', 'knife', 'axe', 'pick-axe', 'short sword', 'broadsword', 'long sword', 'two-handed sword', 'scimitar', 'saber',
  'club', 'mace', 'morning star', 'flail', 'hammer', 'quarterstaff', 'spear', 'javelin', 'trident', 'lance',
  'bow', 'sling', 'crossbow', 'dart', 'shuriken', 'boomerang', 'whip', 'unicorn horn',
];

export const WEAPON_SKILLS: readonly Named[] = [
  ...WITH_WEAPONS.map((name) => ({ name })),
  { name: 'polearms', aliases: ['polearm'] },
  { name: 'bare handed combat', aliases: ['bare hands', 'bare-handed', 'unarmed'] },
  { name: 'martial arts' },
  { name: 'two weapon combat', aliases: ['two-weapon', 'twoweapon'] },
  { name: 'riding' },
  // FIQHack's.
  { name: 'wands', aliases: ['wand'] },
  // dNetHack's.
  ...['shield', 'farm implements', 'firearms'].map((name) => ({ name })),
];

/** The name of a weapon skill, or of one of the `schools`. */
export function skillNamed(text: string, schools: readonly string[]): string {
  return find(skillsWith(schools), text, { kind: 'skill', path: 'hero.skills' }).name;
}

const skillsWith = remembered((schools: readonly string[]) => [
  ...schools.map((name) => ({ name })),
  ...WEAPON_SKILLS,
]);

/** What a role can learn. A skill that `maxSkills` lacks is restricted. */
export interface Training extends Named {
  readonly startsBasicIn: readonly string[];
  readonly maxSkills: WeaponSkills;
}

export const TRAINING = training as unknown as readonly Training[];

/** From 0 for unskilled to 5 for grand master. */
export function weaponRank(skills: Ranks, skill: string): number {
  return WEAPON_RANKS.indexOf(skills[skill] ?? 'unskilled');
}

/** The game has one skill for bare hands, whose name goes by the role. */
export function unarmedRank(skills: WeaponSkills): number {
  return Math.max(weaponRank(skills, 'martial arts'), weaponRank(skills, 'bare handed combat'));
}

/** A rank that the role cannot reach is taken as given, and said to be. */
export function noteUnreachable(role: string, skills: Ranks, best: Ranks, notes: Notes): void {
  for (const [skill, rank] of Object.entries(skills)) {
    if (weaponRank(skills, skill) <= weaponRank(best, skill)) continue;
    const limit = best[skill] ? `stops at ${best[skill]}` : 'is restricted';
    notes.assume(`the hero is ${rank} in ${skill}, though every ${role} ${limit} in it`);
  }
}

/** The weapon skills that a role begins with. Follows skill_init in weapon.c. */
export function startingWeaponSkills(training: readonly Training[], role: string): WeaponSkills {
  const skills = lookUp(training, role)?.startsBasicIn ?? [];
  return Object.fromEntries(skills.map((skill) => [skill, 'basic']));
}

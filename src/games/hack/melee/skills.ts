import { find, type Named } from '../../../base/names.ts';

/** From worst to best. Only bare hands go past expert. */
export const WEAPON_RANKS = ['unskilled', 'basic', 'skilled', 'expert', 'master', 'grand master'] as const;
export type WeaponRank = (typeof WEAPON_RANKS)[number];

/** An absent skill is unskilled. */
export type WeaponSkills = Readonly<Record<string, WeaponRank>>;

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
];

/** The name of a weapon skill, or of one of the `schools`. */
export function skillNamed(text: string, schools: readonly string[]): string {
  const all = [...schools.map((name) => ({ name })), ...WEAPON_SKILLS];
  return find(all, text, { kind: 'skill', path: 'hero.skills' }).name;
}

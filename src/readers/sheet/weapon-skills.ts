import { lookUp } from '../../base/names.ts';
import { WEAPON_RANKS, WEAPON_SKILLS, type WeaponRank } from '../../games/hack/index.ts';
import type { Sections } from './sections.ts';
import type { NetHackSheet } from './sheet.ts';

const SKILL = [...WEAPON_SKILLS.map(({ name }) => name), 'polearm'].join('|');
const RANK = WEAPON_RANKS.join('|');
/** A row of the list of skills. What stands before it keeps "pick-axe" from being "axe". */
const ROW = new RegExp(`(?<![a-z-])(${SKILL}):? [[(]? ?(${RANK})\\b`, 'gi');
/** The attributes give the rank for the weapon in hand. */
const SENTENCE = new RegExp(`You (?:ha(?:ve|d)|are|were) (${RANK}|no) (?:skill with|in) (${SKILL})\\b`, 'g');

export function weaponSkillsIn(
  lines: readonly string[],
  prose: string,
): Pick<NetHackSheet, 'weaponSkills' | 'showsAllWeaponSkills'> {
  const rows = lines.flatMap((line) => [...line.matchAll(ROW)]).map(([, skill, rank]) => [skill, rank]);
  const told = [...prose.matchAll(SENTENCE)].map(([, rank, skill]) => [skill, rank]);
  const weaponSkills: Record<string, WeaponRank> = {};
  for (const [skill = '', rank = ''] of [...told, ...rows])
    weaponSkills[lookUp(WEAPON_SKILLS, skill)?.name ?? skill] = lookUp(WEAPON_RANKS, rank) ?? 'unskilled';
  const hasHeading = (heading: string): boolean => lines.some((line) => line.includes(heading));
  return {
    weaponSkills,
    showsAllWeaponSkills: hasHeading('Fighting Skills') && hasHeading('Spellcasting Skills'),
  };
}

/** Whether the hero fights with a weapon in each hand. */
export function showsTwoWeapons({ rows, prose }: Sections): boolean {
  return (
    prose.includes('wielding two weapons') ||
    rows.some(({ text }) => /\(wielded in (?:other|left) /.test(text))
  );
}

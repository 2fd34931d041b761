import { lookUp } from '../../../base/names.ts';
import { div } from '../arithmetic.ts';
import { TOP_SKILL } from '../hero.ts';
import type { TomeRuleset } from '../ruleset.ts';
import { POINT } from './caster.ts';
import type { SchoolTables } from './tables.ts';

/** Each skill, in thousandths. */
export type SkillValues = ReadonlyMap<string, number>;

/** A skill's whole points may be this far above the hero's level. */
const MOST_ABOVE_LEVEL = 4;

/** The skills after so many points in one. `gainOf` is what a point adds to a skill (`recalc_skills_theory` in skills.c). */
export function trained(
  { tables }: TomeRuleset,
  skills: SkillValues,
  gainOf: (skill: string) => number,
  skill: string,
  points: number,
): SkillValues {
  const after = new Map(skills);
  for (const [name, percent] of Object.entries({ [skill]: 100, ...lookUp(tables.skills, skill)?.raises })) {
    const gain = div(points * gainOf(name) * percent, 100);
    if (gain !== 0) after.set(name, Math.min(TOP_SKILL * POINT, (skills.get(name) ?? 0) + gain));
  }
  return after;
}

/** The least experience level at which a point may bring a skill to this value (`increase_skill` in skills.c). */
export function levelAllowing(value: number): number {
  return Math.max(1, div(value, POINT) - MOST_ABOVE_LEVEL);
}

/** The skills that a spell's level or the hero's mana grows with. */
export function castingSkills({ schools }: SchoolTables): string[] {
  return [...new Set([...schools.map(({ skill }) => skill), 'sorcery', 'spell-power', 'magic'])];
}

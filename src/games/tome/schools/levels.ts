import { lookUp } from '../../../base/names.ts';
import { div } from '../arithmetic.ts';
import { TOP_SKILL } from '../hero.ts';
import type { TomeRuleset } from '../ruleset.ts';
import { POINT, type Student, skillOf, wholePoints } from './caster.ts';
import type { School, SchoolSpell, SkillNeeds } from './tables.ts';
import { Tally } from './terms.ts';

// Follows get_level_school in s_aux.lua, and lua_get_level in lua_bind.c.

/** A spell's level in hundredths. Undefined where the book shows "n/a". */
export type Mastery = number | undefined;

/** The spell's level on a scale on which level 50 is `top`. All that a spell does grows by it. */
export type Scale = (top?: number, least?: number) => number;

const LEVEL = 100;
const MOST_FROM_SPELL_POWER = 20;

export function schoolsOf({ tables }: TomeRuleset, spell: SchoolSpell): School[] {
  return spell.schools.map((name) => lookUp(tables.schools, name) as School);
}

/** The best of the school's own skill, Sorcery and the god's share of Prayer. */
export function bestSkill(student: Student, school: School): { skill: string; value: number } {
  const [part, whole] = (student.god && school.fromPrayer?.[student.god]) ?? [0, 1];
  return [
    { skill: school.skill, value: skillOf(student, school.skill) },
    { skill: 'sorcery', value: school.sorcery ? skillOf(student, 'sorcery') : 0 },
    { skill: 'prayer', value: div(skillOf(student, 'prayer') * part, whole) },
  ].reduce((best, one) => (one.value > best.value ? one : best));
}

function skillsLacking(student: Student, needs: SkillNeeds = {}): string[] {
  return Object.entries(needs)
    .filter(([name, points]) => wholePoints(student, name) < points)
    .map(([name, points]) => `${name} ${points}`);
}

/** What the hero lacks for the spell to have a level at all. */
export function unmetNeeds(rules: TomeRuleset, student: Student, spell: SchoolSpell): string[] {
  const ofSchool = (school: School): string[] => [
    ...(school.god && school.god !== student.god ? [`the worship of ${school.god}`] : []),
    ...skillsLacking(student, school.needsSkills),
    ...(school.needsWielded && school.needsWielded !== student.weapon?.name
      ? [`a ${school.needsWielded} in hand`]
      : []),
    ...(bestSkill(student, school).value === 0 ? [`skill in ${school.skill}`] : []),
  ];
  return [...skillsLacking(student, spell.needsSkills), ...schoolsOf(rules, spell).flatMap(ofSchool)];
}

/** `tally` gets its terms, in hundredths of a level. */
export function masteryOf(
  rules: TomeRuleset,
  student: Student,
  spell: SchoolSpell,
  tally = new Tally('spell level', undefined),
): Mastery {
  if (unmetNeeds(rules, student, spell).length > 0) return undefined;
  const schools = schoolsOf(rules, spell);
  const counted = schools.map((school) => bestSkill(student, school));
  const skills = [...new Set(counted.map(({ skill }) => skill))];
  const sum = counted.reduce((total, { value }) => total + value, 0);
  const source = skills.length > 1 ? `the mean of ${skills.join(' and ')}` : `from ${skills[0]}`;
  tally.add(source, div(div(sum, schools.length), POINT / LEVEL));
  tally.add(`a spell of level ${spell.level}`, -LEVEL * (spell.level - 1));
  if (tally.value < LEVEL) return tally.value;
  if (schools.every(({ spellPower }) => spellPower))
    tally.add(
      'spell-power',
      LEVEL * div(skillOf(student, 'spell-power') * MOST_FROM_SPELL_POWER, TOP_SKILL * POINT),
    );
  for (const { bonusTimesHeroLevel: [part, whole] = [0, 1] } of schools)
    tally.add('experience level', LEVEL * div(student.level * part, whole));
  tally.add('gear', LEVEL * student.spellBonus);
  return tally.value;
}

export function scaleOf(mastery: Mastery): Scale {
  return (top = TOP_SKILL, least = 1) =>
    mastery === undefined ? least : Math.max(least, Math.floor(div(mastery * top, TOP_SKILL) / LEVEL));
}

/** As the book shows it. */
export function shownLevel(mastery: Mastery): number | null {
  return mastery === undefined ? null : scaleOf(mastery)(TOP_SKILL, -TOP_SKILL);
}

export const isCastable = (mastery: Mastery): mastery is number => mastery !== undefined && mastery >= LEVEL;

/** In mana or piety, whether or not the cast fails (`get_mana` in s_aux.lua). */
export function costOf(spell: SchoolSpell, mastery: Mastery): number {
  return spell.mana + scaleOf(mastery)(spell.maxMana - spell.mana, 0);
}

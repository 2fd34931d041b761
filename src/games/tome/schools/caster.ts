import type { Hero } from '../../../base/hero.ts';
import { find, lookUp, unknownName } from '../../../base/names.ts';
import type { Notes } from '../../../base/notes.ts';
import { badField, within } from '../../../base/refusal.ts';
import { quote } from '../../../base/text.ts';
import { div } from '../arithmetic.ts';
import { TOP_SKILL } from '../hero.ts';
import type { TomeRuleset } from '../ruleset.ts';
import { type Equipment, GODS, type God, type SchoolSpell } from './tables.ts';

/** Skills are counted in thousandths of a point. */
export const POINT = 1000;
const MOST_BONUS = 30;
export const MAGE_STAFF = 'mage staff';

/** All that a spell's level depends on. */
export interface Student {
  readonly level: number;
  /** In thousandths. */
  readonly skills: ReadonlyMap<string, number>;
  readonly god: God | undefined;
  readonly spellBonus: number;
  /** The kind of weapon in hand, where it is one that we know. */
  readonly weapon: Equipment | undefined;
}

export const skillOf = ({ skills }: Pick<Student, 'skills'>, name: string): number => skills.get(name) ?? 0;

export const wholePoints = (student: Pick<Student, 'skills'>, name: string): number =>
  div(skillOf(student, name), POINT);

const SURNAMES = { eru: 'iluvatar', manwe: 'sulimo', melkor: 'bauglir', yavanna: 'kementari', tulkas: '' };
const GOD_NAMES = GODS.map((name) => ({ name, aliases: [`${name} ${SURNAMES[name]}`.trim()] }));

export const godMeant = (name: string): God | undefined => lookUp(GOD_NAMES, name)?.name;

function godOf({ id }: TomeRuleset, { god }: Hero): God | undefined {
  if (god === undefined || /^(?:none|nobody)$/i.test(god)) return undefined;
  return find(GOD_NAMES, god, { kind: 'god', path: 'hero.god', rules: id }).name;
}

/** By each skill's usual name, in thousandths. */
export function skillsOf(
  { id, tables }: TomeRuleset,
  given: Hero['skills'] = {},
  field = 'hero.skills',
): Map<string, number> {
  return new Map(
    Object.entries(given).map(([key, value]) => {
      const path = `${field}.${key}`;
      const { name } = find(tables.skills, key, { kind: 'skill', path, rules: id });
      if (typeof value === 'string')
        throw badField('bad-value', path, `is a number in ToME, not ${quote(value)}`);
      return [name, Math.round(within(value, -TOP_SKILL, TOP_SKILL, path) * POINT)];
    }),
  );
}

const wordsOf = (text: string): string =>
  ` ${text
    .toLowerCase()
    .replace(/armor/g, 'armour')
    .replace(/[^a-z]+/g, ' ')} `;

const wordings = new WeakMap<readonly Equipment[], { kind: Equipment; words: string }[]>();

/** The longest name first, so that a shadow cloak is no cloak. */
function wordingsOf(equipment: readonly Equipment[]): { kind: Equipment; words: string }[] {
  const known =
    wordings.get(equipment) ??
    equipment
      .map((kind) => ({ kind, words: wordsOf(kind.name) }))
      .sort((a, b) => b.words.length - a.words.length);
  wordings.set(equipment, known);
  return known;
}

/** The kind of an item, from a name such as `The Hard Leather Cap of Thranduil [2,+10]`. */
export function kindOfItem({ tables }: TomeRuleset, text: string): Equipment | undefined {
  const written = wordsOf(text);
  return wordingsOf(tables.equipment).find(({ words }) => written.includes(words))?.kind;
}

export function studentOf(rules: TomeRuleset, hero: Hero, level: number): Student {
  return {
    level,
    skills: skillsOf(rules, hero.skills),
    god: godOf(rules, hero),
    spellBonus: within(hero.spellBonus ?? 0, -MOST_BONUS, MOST_BONUS, 'hero.spellBonus'),
    weapon: hero.wielding === undefined ? undefined : kindOfItem(rules, hero.wielding),
  };
}

/** Whether Eru frowns on the weapon in hand (`calc_bonuses` in xtra1.c). */
export function isWeaponForbidden(
  student: Student,
  { wielding, weapon: figures }: Hero,
  notes: Notes,
): boolean {
  const { god, weapon } = student;
  if (god !== 'eru' || (wielding === undefined && figures === undefined)) return false;
  // QUIRK: the game marks a sorcerer's weapon in the same way, but only Eru's followers pay for the mark.
  if (wholePoints(student, 'sorcery') > 0 && weapon?.name !== MAGE_STAFF) return true;
  if (/\bblessed\b/i.test(wielding ?? '')) return false;
  if (!weapon) notes.assume(`${wielding === undefined ? 'the weapon' : quote(wielding)} has an edge`);
  return weapon?.edged !== false;
}

export function spellNamed({ id, tables }: TomeRuleset, name: string, path = 'spell'): SchoolSpell {
  return find(tables.spells, name, { kind: 'spell', path, rules: id });
}

/** The spells that a book holds, or the one of that name. None if it is neither. */
export function spellsIn({ tables }: TomeRuleset, name: string): SchoolSpell[] {
  const spell = lookUp(tables.spells, name.replace(/^spellbook of /i, ''));
  const held = spell ? [spell.name] : (lookUp(tables.books, name)?.spells ?? []);
  return held.flatMap((one) => lookUp(tables.spells, one) ?? []);
}

/** What the hero has a book for. Each of `spells` is a spell or a whole book. */
export function spellsAtHand(rules: TomeRuleset, { spells = [] }: Hero): SchoolSpell[] {
  const held = spells.flatMap((name, at) => {
    const found = spellsIn(rules, name);
    if (found.length > 0) return found;
    const names = [...rules.tables.spells, ...rules.tables.books].map((one) => one.name);
    throw unknownName(name, names, { kind: 'spell', path: `hero.spells[${at}]`, rules: rules.id });
  });
  return [...new Set(held)];
}

/** Refuses a god, a skill or a book that the rules lack. */
export function checkCaster(rules: TomeRuleset, hero: Hero): void {
  studentOf(rules, hero, hero.level ?? 1);
  skillsOf(rules, hero.skillGains, 'hero.skillGains');
  spellsAtHand(rules, hero);
}

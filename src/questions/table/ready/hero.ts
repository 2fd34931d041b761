import type { Hero } from '../../../base/hero.ts';
import type { Notes } from '../../../base/notes.ts';
import { listed, withCommas } from '../../../base/text.ts';
import type { CastingRole, CastingRuleset, Skills, Spell } from '../../../games/hack/index.ts';
import { bookPrice, markerCharges, NO_GEAR, SCHOOLS, spellNamed } from '../../../games/hack/index.ts';
import { type Cell, cellOf, partOf } from '../../nested/figures.ts';
import type { AskHere, Body, Column } from '../ready.ts';

const TERMS = ['base', 'emergency', 'shield', 'suit'];
const NOVICE = { level: 1, int: 11, wis: 11, cha: 11, skills: {}, gear: NO_GEAR };

const ROLE: Column = { heading: 'role', names: ['roles'] };
const SPELL: Column = { heading: 'spell', names: ['spells'] };

/** The terms of the failure formula that a version has. */
export function termsOf(casters: readonly object[]): string[] {
  return TERMS.filter((term) => casters.some((caster) => partOf(caster, term) !== undefined));
}

/** Best caster first. */
export function roles(ruleset: CastingRuleset, _ask: AskHere, notes: Notes): Body {
  const { roles } = ruleset.tables;
  const bolt = spellNamed(ruleset, 'force bolt');
  const failure = (role: CastingRole): number => ruleset.failPercent({ ...NOVICE, role }, bolt);
  const terms = termsOf(roles);
  const row = (role: CastingRole): Cell[] => [
    role.name,
    { int: 'Int', wis: 'Wis', cha: 'Cha' }[role.stat ?? 'int'],
    role.specialSpell,
    ...terms.map((term) => cellOf(partOf(role, term))),
    failure(role),
  ];
  notes.assume(`${listed(terms)} are terms of the failure formula`);
  notes.assume('fail % is for force bolt at level 1, unskilled, with Int and Wis 11 and no armour');
  return {
    columns: [
      ROLE,
      'stat',
      { ...SPELL, heading: 'special spell' },
      ...terms,
      { heading: 'fail %', kind: 'percent' },
    ],
    rows: roles.toSorted((a, b) => failure(a) - failure(b)).map(row),
  };
}

type Kin = Pick<Hero, 'race' | 'gender' | 'alignment'> & { readonly maxSkills?: Skills };

/** A role's own limits, and then those of each race that changes them. */
export function skills(ruleset: CastingRuleset): Body {
  const row = (role: string, race: Cell, best: Skills = {}): Cell[] => [
    role,
    race,
    ...SCHOOLS.map((school) => best[school] ?? 'restricted'),
  ];
  const { roles } = ruleset.tables;
  const kinOf = (role: CastingRole): Kin[] =>
    ((partOf(role, 'variants') ?? []) as Kin[]).filter(({ maxSkills }) => maxSkills);
  const others = roles.some((role) => kinOf(role).length > 0) ? 'any other' : null;
  return {
    columns: [ROLE, { heading: 'race', lists: ['races'] }, ...SCHOOLS],
    rows: roles.flatMap((role) => [
      ...kinOf(role).map(({ race, gender, alignment }) => {
        const hero = { role: role.name, race, gender, alignment, level: 1, int: 11, wis: 11, cha: 11 };
        const words = [alignment, gender, race].filter(Boolean).join(' ');
        return row(role.name, words, ruleset.casterOf?.(hero).role.maxSkills);
      }),
      row(role.name, kinOf(role).length > 0 ? others : others && 'any', role.maxSkills),
    ]),
  };
}

const bySchool = (a: Spell, b: Spell): number =>
  (a.school ?? '').localeCompare(b.school ?? '') || a.level - b.level;

const BOOKS = 1_000;

/** Cheapest first, as one looks up a price. */
export function spellbooks({ tables }: CastingRuleset, _ask: AskHere, notes: Notes): Body {
  const total = tables.spells.reduce((sum, { frequency = 0 }) => sum + frequency, 0);
  notes.assume("a price is before Charisma and a shop's surcharges");
  notes.assume(
    total > BOOKS
      ? `a probability is its frequency in ${withCommas(BOOKS)}, though these add up to ${withCommas(total)}`
      : `a probability is that of a random spellbook, and the other ${BOOKS - total} in ${withCommas(BOOKS)} hold no spell`,
  );
  if (tables.roles.some((role) => partOf(role, 'wizardly')))
    notes.assume('the writer is no wizard, who would spend four fifths of the charges');
  return {
    columns: [
      SPELL,
      'school',
      'level',
      { heading: 'price', unit: 'zorkmids' },
      { heading: 'probability', kind: 'chance' },
      { heading: 'marker min', unit: 'charges' },
      { heading: 'marker max', unit: 'charges' },
    ],
    rows: tables.spells
      .toSorted((a, b) => a.level - b.level || bySchool(a, b))
      .map((spell) => [
        spell.name,
        spell.school ?? null,
        spell.level,
        bookPrice(spell),
        spell.frequency === undefined ? null : spell.frequency / BOOKS,
        ...markerCharges(spell),
      ]),
  };
}

export function spells({ tables }: CastingRuleset): Body {
  return {
    columns: [SPELL, 'school', 'level', 'aim', 'emergency', 'turns to read'],
    rows: tables.spells
      .toSorted(bySchool)
      .map((spell) => [
        spell.name,
        spell.school ?? null,
        spell.level,
        spell.direction,
        spell.emergency,
        spell.readTurns,
      ]),
  };
}

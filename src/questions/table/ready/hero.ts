import type { Notes } from '../../../base/notes.ts';
import type { CastingRole, CastingRuleset } from '../../../games/hack/index.ts';
import { NO_GEAR, spellNamed } from '../../../games/hack/index.ts';
import { type Cell, cellOf, partOf } from '../../nested/figures.ts';
import type { AskHere, Body } from '../ready.ts';

const TERMS = ['base', 'emergency', 'shield', 'suit'];
const NOVICE = { level: 1, int: 11, wis: 11, cha: 11, skills: {}, gear: NO_GEAR };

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
  notes.assume('fail % is for force bolt at level 1, unskilled, with Int and Wis 11 and no armour');
  return {
    columns: ['role', 'stat', 'special spell', ...terms, 'fail %'],
    rows: roles.toSorted((a, b) => failure(a) - failure(b)).map(row),
  };
}

export function spells({ tables }: CastingRuleset): Body {
  const inOrder = tables.spells.toSorted(
    (a, b) => (a.school ?? '').localeCompare(b.school ?? '') || a.level - b.level,
  );
  return {
    columns: ['spell', 'school', 'level', 'aim', 'emergency', 'turns to read'],
    rows: inOrder.map((spell) => [
      spell.name,
      spell.school ?? null,
      spell.level,
      spell.direction,
      spell.emergency,
      spell.readTurns,
    ]),
  };
}

import * as v from 'valibot';
import { heroSchema } from '../../../base/hero-schema.ts';
import { Notes } from '../../../base/notes.ts';
import {
  type BookLine,
  type SchoolSpell,
  Spellbook,
  spellsAtHand,
  type TomeRuleset,
  withManaMoved,
} from '../../../games/tome/internal.ts';
import { type Question, queryOf } from '../../question.ts';
import type { CostFigures, SpellRowFigures, SpellsFigures } from '../../reports/spells.ts';

const schema = queryOf({
  /** As for `cast`. A spell is `known` if it, or a book that holds it, is among `spells`. */
  hero: heroSchema,
  /** The hero before a change, to set beside this one. */
  before: v.optional(heroSchema),
});

/** `level` is the skill that the spell needs, and `school` joins two with a slash. Nothing is learnt from a book. */
export interface SchoolSpellRow extends Omit<SpellRowFigures, 'spellLevel'>, BookLine {}

export interface SchoolSpellsFigures extends SpellsFigures {
  /** Those known first, and among them those that can be cast; then by level and name. */
  readonly spells: readonly SchoolSpellRow[];
  readonly maxMana: number;
}

export function costBefore(book: Spellbook | undefined, spell: SchoolSpell): { before?: CostFigures } {
  if (!book) return {};
  const { failPercent, energyCost, spellLevel } = book.line(spell);
  return { before: { failPercent, energyCost, spellLevel } };
}

/** Every school spell's level, cost and failure, for one hero. */
export const question: Question<typeof schema, TomeRuleset, SchoolSpellsFigures> = {
  schema,
  figures: { percent: 'spells.*.failPercent spells.*.before.failPercent', count: 'spells maxMana' },
  answer({ hero, before }, rules, { notes }) {
    const book = new Spellbook(rules, before ? withManaMoved(rules, before, hero) : hero, notes);
    const earlier = before && new Spellbook(rules, before, new Notes());
    const known = spellsAtHand(rules, hero);
    if (!hero.skills) notes.assume('every skill is 0');
    const spells = rules.tables.spells.map((spell) => ({
      name: spell.name,
      level: spell.level,
      school: spell.schools.join('/'),
      known: known.includes(spell),
      ...book.line(spell),
      ...costBefore(earlier, spell),
    }));
    const rank = (row: SchoolSpellRow): number => 2 * Number(row.known) + Number(row.castable);
    spells.sort((a, b) => rank(b) - rank(a) || a.level - b.level || (a.name < b.name ? -1 : 1));
    return { spells, rollsFailure: true, maxMana: book.maxMana };
  },
};

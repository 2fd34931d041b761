import * as v from 'valibot';
import { heroSchema } from '../../../base/hero-schema.ts';
import { Notes } from '../../../base/notes.ts';
import { name, yesOrNo } from '../../../base/schema.ts';
import {
  bestSkill,
  POINT,
  Spellbook,
  schoolsOf,
  spellNamed,
  TOP_SKILL,
  type TomeRuleset,
  withManaMoved,
} from '../../../games/tome/internal.ts';
import { type Question, queryOf } from '../../question.ts';
import type { FailureFigures } from '../../reports/failure.ts';
import { figuresIn, Parts } from '../../reports/parts.ts';
import type { SchoolCastFigures } from './cast.ts';
import { costBefore } from './spells.ts';

const schema = queryOf({
  hero: heroSchema,
  spell: name,
  /** The hero before a change, to set beside this one. */
  before: v.optional(heroSchema),
  /** Add `bySkill`. */
  curves: v.optional(yesOrNo),
});

export interface SchoolFailureFigures
  extends Omit<FailureFigures, 'spellLevel'>,
    Omit<SchoolCastFigures, 'explanation'> {
  /** With `curves`: the failure with each of `skills` at 1, 2 and so on; null where the spell cannot be cast. */
  readonly bySkill?: {
    readonly skills: readonly string[];
    readonly failPercents: readonly (number | null)[];
  };
}

/** Why a school spell has its level, and fails as often as it does, term by term. */
export const question: Question<typeof schema, TomeRuleset, SchoolFailureFigures> = {
  schema,
  figures: {
    percent: 'failPercent before.failPercent bySkill',
    count: 'spellLevel energyCost maxMana damage level explanation before',
  },
  async answer({ pack, before, curves, ...query }, rules, context) {
    const hero = before ? withManaMoved(rules, before, query.hero) : query.hero;
    const spell = spellNamed(rules, query.spell);
    const inputs = { ask: 'cast', hero, spell: spell.name, explain: true };
    const cast = await new Parts(rules.id, pack, context).ask<Required<SchoolCastFigures>>(inputs);
    const figures = {
      ...figuresIn(cast),
      spell: spell.name,
      level: spell.level,
      school: spell.schools.join('/'),
      ...costBefore(before && new Spellbook(rules, before, new Notes()), spell),
    };
    if (!curves) return figures;
    const book = new Spellbook(rules, hero, new Notes());
    const skills = [
      ...new Set(schoolsOf(rules, spell).map((school) => bestSkill(book.student, school).skill)),
    ];
    const failPercents = Array.from({ length: TOP_SKILL }, (_, at) => {
      const values = new Map([
        ...book.student.skills,
        ...skills.map((one) => [one, (at + 1) * POINT] as const),
      ]);
      const { castable, failPercent } = book.withSkills(values).line(spell);
      return castable ? failPercent : null;
    });
    return { ...figures, bySkill: { skills, failPercents } };
  },
};

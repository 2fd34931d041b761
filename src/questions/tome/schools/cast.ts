import * as v from 'valibot';
import type { Hero } from '../../../base/hero.ts';
import { heroSchema } from '../../../base/hero-schema.ts';
import { Notes } from '../../../base/notes.ts';
import { name, yesOrNo } from '../../../base/schema.ts';
import {
  type BookLine,
  type SchoolSpell,
  Spellbook,
  spellNamed,
  type Term,
  type TomeRuleset,
} from '../../../games/tome/internal.ts';
import type { Explanation } from '../../nethack/explanation.ts';
import { type Question, queryOf } from '../../question.ts';

const schema = queryOf({
  /** Its `level`, stats, `skills`, `god`, `piety`, mana, `stun` and gear count. Without `maxMana`, so do `role` and `race`. */
  hero: heroSchema,
  spell: name,
  /** Adds `explanation`. */
  explain: v.optional(yesOrNo),
});

export interface SchoolCastFigures extends BookLine {
  /** As given, or else by the game's formula. */
  readonly maxMana: number;
  /** Its parts are `spell level`, `failure`, and `mana` unless that was given. */
  readonly explanation?: Explanation;
}

function explain(rules: TomeRuleset, hero: Hero, spell: SchoolSpell): Explanation {
  const failure = (who: Hero, terms?: Term[]): number =>
    new Spellbook(rules, who, new Notes()).line(spell, terms).failPercent;
  const terms: Term[] = [];
  const asDressed = failure(hero, terms);
  const totals: Record<string, number> = {};
  // Each part comes to a whole number, though the terms of a level have hundredths.
  for (const { part, value } of terms)
    totals[part] = Math.round(100 * ((totals[part] ?? 0) + value)) / 100 + 0;
  const { wearing = [], wielding, weapon: _, ...barehanded } = hero;
  const costs: { item: string; without: Hero }[] = wearing.map((item, at) => ({
    item,
    without: { ...hero, wearing: wearing.toSpliced(at, 1) },
  }));
  if (wielding !== undefined) costs.push({ item: wielding, without: { ...barehanded, wearing } });
  const itemCosts = costs.map(({ item, without }) => ({ item, points: asDressed - failure(without) }));
  return { terms, totals, itemCosts };
}

/** A school spell's level, cost and failure, as the game's book shows them. */
export const question: Question<typeof schema, TomeRuleset, SchoolCastFigures> = {
  schema,
  figures: { percent: 'failPercent', count: 'spellLevel energyCost maxMana damage explanation' },
  answer({ hero, ...query }, rules, { notes }) {
    const spell = spellNamed(rules, query.spell);
    const book = new Spellbook(rules, hero, notes);
    if (!hero.skills) notes.assume('every skill is 0');
    const figures = { ...book.line(spell), maxMana: book.maxMana };
    return query.explain ? { ...figures, explanation: explain(rules, hero, spell) } : figures;
  },
};

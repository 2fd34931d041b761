import * as v from 'valibot';
import type { Hero } from '../../base/hero.ts';
import { heroSchema } from '../../base/hero-schema.ts';
import { lookUp } from '../../base/names.ts';
import type { CastingRuleset, Spell } from '../../games/hack/index.ts';
import { type Question, queryOf } from '../question.ts';
import { Parts, unlessRefused } from './parts.ts';

const schema = queryOf({
  hero: heroSchema,
  /** The hero before a change, to set beside this one. */
  before: v.optional(heroSchema),
});

export interface CostFigures {
  readonly failPercent: number;
  readonly energyCost: number;
  /** ToME: the level at which this hero casts it; null where the book shows "n/a". */
  readonly spellLevel?: number | null;
}

export interface SpellRowFigures extends CostFigures {
  readonly name: string;
  readonly level: number;
  readonly school?: string;
  readonly known: boolean;
  /** From an uncursed book. */
  readonly chanceToLearn?: number;
  /** For the hero `before`, unless too little is known of that hero. */
  readonly before?: CostFigures;
}

export interface SpellsFigures {
  /** Every spell of the ruleset: those known first, then by level and name. */
  readonly spells: readonly SpellRowFigures[];
  /** False where a cast never fails, and `failPercent` only raises the cost. */
  readonly rollsFailure: boolean;
}

export async function costBefore(
  parts: Parts,
  hero: Hero | undefined,
  spell: string,
): Promise<CostFigures | undefined> {
  const cast = hero && (await unlessRefused(parts.aside<CostFigures>({ ask: 'cast', hero, spell })));
  return cast && { failPercent: cast.failPercent, energyCost: cast.energyCost };
}

/** By spell level, which is all that a book's difficulty depends on. */
async function chancesToLearn(
  parts: Parts,
  hero: Hero,
  spells: readonly Spell[],
): Promise<Map<number, number>> {
  const chances = new Map<number, number>();
  for (const { name: spell, level } of spells) {
    if (chances.has(level)) continue;
    const read = await parts.ask<{ success: number }>({ ask: 'read', hero, spell, book: 'uncursed' });
    chances.set(level, read.success);
  }
  return chances;
}

/** Every spell's failure, cost and chance to learn, for one hero. */
export const question: Question<typeof schema, CastingRuleset, SpellsFigures> = {
  schema,
  figures: {
    percent: 'spells.*.failPercent spells.*.before.failPercent',
    chance: 'spells.*.chanceToLearn',
    count: 'spells',
  },
  async answer({ hero, before, pack }, { id, tables }, context) {
    const parts = new Parts(id, pack, context);
    const known = new Set(hero.spells?.map((name) => lookUp(tables.spells, name)?.name));
    if (hero.int === undefined) context.notes.leaveOut('the chance to learn, which needs Intelligence');
    const toLearn = await chancesToLearn(parts, hero, hero.int === undefined ? [] : tables.spells);
    const spells: SpellRowFigures[] = [];
    let rollsFailure = true;
    for (const { name, level, school } of tables.spells) {
      const cast = await parts.ask<CostFigures & { rollsFailure?: boolean }>({
        ask: 'cast',
        hero,
        spell: name,
      });
      const earlier = await costBefore(parts, before, name);
      rollsFailure = cast.rollsFailure ?? true;
      spells.push({
        name,
        level,
        ...(school && { school }),
        known: known.has(name),
        failPercent: cast.failPercent,
        energyCost: cast.energyCost,
        ...(earlier && { before: earlier }),
        ...(toLearn.has(level) && { chanceToLearn: toLearn.get(level) }),
      });
    }
    spells.sort(
      (a, b) => Number(b.known) - Number(a.known) || a.level - b.level || (a.name < b.name ? -1 : 1),
    );
    return { spells, rollsFailure };
  },
};

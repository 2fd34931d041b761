import * as v from 'valibot';
import type { Hero } from '../../base/hero.ts';
import { heroSchema } from '../../base/hero-schema.ts';
import { name, yesOrNo } from '../../base/schema.ts';
import { type CastingRuleset, RANKS, rankIn, spellcasterOf, spellNamed } from '../../games/hack/index.ts';
import type { Explanation } from '../nethack/explanation.ts';
import { type Question, queryOf } from '../question.ts';
import { figuresIn, Parts } from './parts.ts';
import { type CostFigures, costBefore } from './spells.ts';

const schema = queryOf({
  hero: heroSchema,
  spell: name,

  /** The hero before a change, to set beside this one. */
  before: v.optional(heroSchema),
  /** Add the failure at every experience level. */
  curves: v.optional(yesOrNo),
});

const HIGHEST_LEVEL = 30;

export interface FailureFigures extends CostFigures {
  readonly spell: string;
  readonly level: number;
  readonly school?: string;
  readonly explanation: Explanation;
  readonly before?: CostFigures;
  /** With `curves`: the failure at experience level 1, 2 and so on, at each rank that the hero has or can reach, if the spell has a school. */
  readonly curves?: readonly { readonly rank?: string; readonly failPercents: readonly number[] }[];
}

async function byLevel(parts: Parts, hero: Hero, spell: string): Promise<number[]> {
  const casts = Array.from({ length: HIGHEST_LEVEL }, (_, at) =>
    parts.ask<CostFigures>({ ask: 'cast', hero: { ...hero, level: at + 1 }, spell }),
  );
  return (await Promise.all(casts)).map(({ failPercent }) => failPercent);
}

/** Why one spell fails as often as it does, term by term. */
export const question: Question<typeof schema, CastingRuleset, FailureFigures> = {
  schema,
  figures: {
    percent: 'failPercent before.failPercent curves',
    count: 'energyCost hunger level explanation before',
  },
  async answer({ hero, pack, ...query }, ruleset, context) {
    const parts = new Parts(ruleset.id, pack, context);
    type Explained = Pick<FailureFigures, keyof CostFigures | 'explanation'>;
    const cast = await parts.ask<Explained>({ ask: 'cast', hero, spell: query.spell, explain: true });
    const { name: spell, level, school } = spellNamed(ruleset, query.spell);
    const before = await costBefore(parts, query.before, spell);
    const figures = {
      ...figuresIn(cast),
      spell,
      level,
      ...(school && { school }),
      ...(before && { before }),
    };
    if (!query.curves) return figures;
    if (!school) return { ...figures, curves: [{ failPercents: await byLevel(parts, hero, spell) }] };
    const { role, skills } = spellcasterOf(ruleset, hero);
    const best = Math.max(rankIn(skills, school), rankIn(role.maxSkills ?? {}, school));
    const curves = RANKS.slice(0, best + 1).map(async (rank) => ({
      rank,
      failPercents: await byLevel(parts, { ...hero, skills: { ...hero.skills, [school]: rank } }, spell),
    }));
    return { ...figures, curves: await Promise.all(curves) };
  },
};

import * as v from 'valibot';
import { heroSchema } from '../../base/hero-schema.ts';
import { LIMITS } from '../../base/limits.ts';
import type { Named } from '../../base/names.ts';
import { Refusal } from '../../base/refusal.ts';
import type { Ruleset } from '../../base/ruleset.ts';
import { anObject, longText, name, whole } from '../../base/schema.ts';
import type { StrikeFigures } from '../nethack/strike.ts';
import { type CommonAnswer, type Question, queryOf } from '../question.ts';
import { Parts, unlessRefused } from './parts.ts';
import type { CostFigures } from './spells.ts';

const schema = queryOf({
  hero: heroSchema,
  /** By default, every spell that `strike` covers. */
  spell: v.optional(name),
  /** As `strike` takes it. */
  monster: anObject<{
    readonly name?: string;
    readonly index?: number;
    readonly hp?: number;
    readonly level?: number;
  }>(),
  /** These three are ToME's, as `strike` takes them. */
  distance: v.optional(whole(0, LIMITS.turns)),
  turns: v.optional(whole(0, LIMITS.turns)),
  races: v.optional(longText),
});

/** With the odds of the cast itself, if the hero is described well enough for them. */
export interface Struck extends CommonAnswer, StrikeFigures, Partial<CostFigures> {
  /** ToME: the most later turns that are counted. */
  readonly turns?: number;
  /** ToME: what `energyCost` is in. */
  readonly paidIn?: string;
}

export interface StrikesFigures {
  readonly monster: StrikeFigures['monster'];
  /** The likeliest to kill first, and then the most harmful. */
  readonly strikes: readonly Struck[];
}

/** What the hero's attack spells do to one monster, each with its failure and cost. */
export const question: Question<
  typeof schema,
  Ruleset & { readonly tables: { readonly spells: readonly Named[] } },
  StrikesFigures
> = {
  schema,
  figures: {
    chance: 'strikes',
    mean: 'strikes.*.meanDamage',
    percent: 'strikes.*.failPercent',
    count:
      'monster strikes.*.monster strikes.*.energyCost strikes.*.spellLevel strikes.*.distance strikes.*.turns',
  },
  async answer({ hero, spell: only, monster, pack, ask: _, rules: __, ...scene }, { id, tables }, context) {
    const parts = new Parts(id, pack, context);
    const strikes: Struck[] = [];
    for (const spell of only === undefined ? tables.spells.map((one) => one.name) : [only]) {
      const strike = await unlessRefused(
        parts.ask<StrikeFigures>({ ask: 'strike', hero, spell, monster, ...scene }),
        ({ code, path }) =>
          only === undefined && ['unsupported', 'impossible'].includes(code) && path === 'spell',
      );
      if (!strike) continue;
      // A priest's failure needs Wis, which the strike itself does not.
      const cast = await unlessRefused(
        parts.aside<CostFigures & Pick<Struck, 'paidIn'>>({ ask: 'cast', hero, spell }),
        ({ code }) => code === 'missing',
      );
      if (cast?.paidIn) context.notes.adopt(cast);
      strikes.push({
        ...strike,
        ...(cast && { failPercent: cast.failPercent, energyCost: cast.energyCost }),
        // Such a cast has defaults where NetHack's would be refused.
        ...(cast?.paidIn && {
          paidIn: cast.paidIn,
          assumed: [...new Set([...strike.assumed, ...cast.assumed])],
        }),
      });
    }
    strikes.sort((a, b) => b.kill - a.kill || b.meanDamage - a.meanDamage);
    if (!strikes[0])
      throw new Refusal('impossible', "the hero's skills reach no attack spell", 'hero.skills');
    return { monster: strikes[0].monster, strikes };
  },
};

import type { Ruleset } from '../../base/ruleset.ts';
import type { FiqhackCastFigures } from '../fiqhack/cast.ts';
import { question as energyQuestion, type FiqhackEnergyFigures } from '../fiqhack/energy.ts';
import { type RosterFigures, question as rosterQuestion, schema } from '../fiqhack/roster.ts';
import type { Question } from '../question.ts';
import { figuresIn, merged, Parts, under, unlessRefused } from './parts.ts';
import type { CostFigures } from './spells.ts';

export interface RosterProfileFigures extends RosterFigures {
  /** Each spell that it may know. */
  readonly spells: readonly (CostFigures & { readonly name: string; readonly knows: number })[];
  /** With `seen`: the chance that it knows each spell, before any was seen. */
  readonly beforeSeen?: RosterFigures['knows'];
  readonly rollsFailure: boolean;
  readonly energy: FiqhackEnergyFigures;
  /** The wiki page beside its game, or the other way round. No `roster`, if it rules out what was seen. */
  readonly counterpart?: {
    readonly rules: string;
    readonly roster?: Pick<RosterFigures, 'knows' | 'meanCount'>;
    readonly energy: Pick<FiqhackEnergyFigures, 'mean' | 'onRising'>;
  };
}

async function counterpartOf(
  other: Parts,
  monster: object,
  seen: unknown,
): Promise<RosterProfileFigures['counterpart']> {
  const roster = await unlessRefused(
    other.aside<RosterFigures>({ ask: 'roster', monster, seen }),
    ({ code }) => code === 'impossible',
  );
  const { mean, onRising } = await other.aside<FiqhackEnergyFigures>({ ask: 'energy', monster });
  return {
    rules: other.rules,
    ...(roster && { roster: { knows: roster.knows, meanCount: roster.meanCount } }),
    energy: { mean, onRising },
  };
}

/** The spells that a monster may know, with the failure and cost of each, and its energy. */
export const question: Question<typeof schema, Ruleset, RosterProfileFigures> = {
  schema,
  figures: merged(
    rosterQuestion.figures,
    { chance: 'spells.*.knows beforeSeen', percent: 'spells.*.failPercent', count: 'spells' },
    under('energy', energyQuestion.figures),
    under('counterpart.roster', rosterQuestion.figures),
    under('counterpart.energy', energyQuestion.figures),
  ),
  async answer({ monster, seen, pack }, { id }, context) {
    const parts = new Parts(id, pack, context);
    const roster = await parts.ask<RosterFigures>({ ask: 'roster', monster, seen });
    const beforeSeen = seen?.length
      ? (await parts.aside<RosterFigures>({ ask: 'roster', monster })).knows
      : undefined;
    const energy = figuresIn(await parts.aside<FiqhackEnergyFigures>({ ask: 'energy', monster }));
    const spells = [];
    let rollsFailure = true;
    for (const [name, knows] of Object.entries(roster.knows)) {
      const cast = await parts.aside<FiqhackCastFigures>({ ask: 'cast', monster, spell: name });
      spells.push({ name, knows, failPercent: cast.failPercent, energyCost: cast.energyCost });
      rollsFailure = cast.rollsFailure;
    }
    const other = parts.counterpart();
    return {
      ...roster,
      spells,
      ...(beforeSeen && { beforeSeen }),
      rollsFailure,
      energy,
      ...(other && { counterpart: await counterpartOf(other, monster, seen) }),
    };
  },
};

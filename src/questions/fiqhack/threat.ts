import * as v from 'valibot';
import { LIMITS } from '../../base/limits.ts';
import { whole } from '../../base/schema.ts';
import type { FiqhackRuleset } from '../../games/fiqhack/internal.ts';
import { SPELL_AFFLICTIONS } from '../../games/fiqhack/internal.ts';
import type { Measures } from '../fight/figures.ts';
import { FIGHT_FIGURES } from '../fight/figures.ts';
import { type Conventions, FIGHT_KEYS, workOf } from '../fight/query.ts';
import { answerFight, type FightFigures, fightTrial } from '../fight/sample.ts';
import { type Question, queryOf } from '../question.ts';

const { races: _races, ...KEYS } = FIGHT_KEYS;
const schema = queryOf({
  ...KEYS,
  /** 10 by default. Each is one turn's upkeep and one decision. The hero is a tourist of `ac` 10 unless given. */
  rounds: v.optional(whole(1, LIMITS.turns)),
});

const USUAL_ROUNDS = 10;

interface EnergyLeft {
  /** The first monster's energy when a trial ends, however it ends. */
  readonly meanEnergyLeft: number;
}

export interface SampledThreat extends Omit<FightFigures, 'deathByTurn'>, EnergyLeft {
  readonly rounds: number;
  /** The chance of being dead by the end of round 1, 2 and so on. */
  readonly deathByRound: readonly number[];
  readonly standardErrors: Measures & EnergyLeft;
}

/** A round is one turn's upkeep and one decision, with no blow struck and no hit point regained by the hero. */
function conventionsOf({ rounds = USUAL_ROUNDS }: v.InferOutput<typeof schema>): Conventions {
  return { turns: rounds, setting: { speed: false, melee: false, healing: false, weighsSpells: true } };
}

function ofSpellsOnly<M extends Measures>(measures: M): M {
  const afflictions = SPELL_AFFLICTIONS.map((name) => [name, measures.afflictions[name] ?? 0]);
  return { ...measures, afflictions: Object.fromEntries(afflictions) };
}

/** How likely a monster's spells alone are to kill the hero, by sampling. */
export const question: Question<typeof schema, FiqhackRuleset, SampledThreat> = {
  schema,
  figures: FIGHT_FIGURES,
  work: (query) => workOf(query, conventionsOf(query)),
  trial: (query, ruleset) => fightTrial(query, ruleset, conventionsOf(query)),
  async answer(query, ruleset, context) {
    const rounds = context.notes.orDefault(query.rounds, USUAL_ROUNDS, 'the number of rounds');
    const fought = await answerFight(query, ruleset, context, conventionsOf(query));
    const { deathByTurn: deathByRound, ...figures } = ofSpellsOnly(fought);
    const standardErrors = ofSpellsOnly(figures.standardErrors);
    // The game's `means` add the energy.
    return { rounds, ...figures, deathByRound, standardErrors } as SampledThreat;
  },
};

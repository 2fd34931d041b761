import { solve } from '../../chance/index.ts';
import type { FiqhackRuleset } from '../../games/fiqhack/internal.ts';
import {
  energyOnRising,
  monsterOf,
  monsterSchema,
  speciesAfterRising,
} from '../../games/fiqhack/internal.ts';
import { type Question, queryOf } from '../question.ts';

const schema = queryOf({ monster: monsterSchema });

type Chances = Readonly<Record<string, number>>;

export interface FiqhackEnergyFigures {
  /** What one level is worth to the monster as it stands. */
  readonly gain: Chances;
  /** Energy regained in 100 turns. */
  readonly regeneration: number;
  /** The maximum that it is made with, and the mean of that. */
  readonly maximum: Chances;
  readonly mean: number;
  /** What its next level really brings, and the species that it then is. */
  readonly onRising: { readonly species: string; readonly energy: Chances; readonly mean: number };
  /** What a drained level takes. Null at level 0, where a drain kills. */
  readonly onFalling: { readonly energy: Chances; readonly mean: number } | null;
}

/** A monster's energy. */
export const question: Question<typeof schema, FiqhackRuleset, FiqhackEnergyFigures> = {
  schema,
  figures: { chance: 'gain maximum *.energy', mean: 'mean *.mean', count: 'regeneration' },
  answer(query, ruleset, { notes }) {
    const monster = monsterOf(ruleset, query.monster, notes);
    const { energy } = ruleset;
    const maximum = solve((dice) => energy.atBirth(dice, ruleset, monster.species, monster.level));
    const gained = solve((dice) => energyOnRising(dice, ruleset, monster));
    const lost = monster.level > 0 ? solve((dice) => energy.loss(dice, ruleset, monster)) : undefined;
    return {
      gain: solve((dice) => energy.gain(dice, ruleset, monster)).toJSON(),
      regeneration: energy.regeneration(monster),
      maximum: maximum.toJSON(),
      mean: maximum.mean(),
      onRising: {
        species: speciesAfterRising(ruleset, monster).name,
        energy: gained.toJSON(),
        mean: gained.mean(),
      },
      onFalling: lost ? { energy: lost.toJSON(), mean: lost.mean() } : null,
    };
  },
};

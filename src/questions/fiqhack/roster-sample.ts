import { badField } from '../../base/refusal.ts';
import { Distribution, seededDice, standardError } from '../../chance/index.ts';
import type { FiqhackRuleset } from '../../games/fiqhack/internal.ts';
import { DOUBLE_TROUBLE, type MonsterCaster, spellsAtBirth } from '../../games/fiqhack/internal.ts';
import type { Spell } from '../../games/hack/index.ts';

export interface KnownFigures {
  /** The chance of knowing each spell that it may know, in the game's order. */
  readonly knows: Readonly<Record<string, number>>;
  /** How many different spells it knows, and the mean of that. */
  readonly count: Readonly<Record<string, number>>;
  readonly meanCount: number;
}

/** The last four keys come only past the solver's budget. `trials` counts the monsters that fitted `seen`. */
export interface OddsFigures extends KnownFigures {
  readonly method?: 'exact' | 'sampled';
  readonly trials?: number;
  readonly seed?: number;
  readonly standardErrors?: KnownFigures;
}

const MONSTERS_MADE = 100_000;
const FEWEST_THAT_FIT = 100;
const SEED = 1;

/** The odds of a monster's spells, from making many and keeping those that know all of `seen`. */
export function sampledRoster(
  ruleset: FiqhackRuleset,
  { species, level }: MonsterCaster,
  seen: readonly Spell[],
): OddsFigures {
  const dice = seededDice(SEED);
  const knowers = new Map([...ruleset.tables.spells, DOUBLE_TROUBLE].map((spell) => [spell, 0]));
  const sizes = new Map<number, number>();
  let trials = 0;
  for (let made = 0; made < MONSTERS_MADE; made++) {
    const spells = spellsAtBirth(dice, ruleset, species, level);
    if (!seen.every(spells.has)) continue;
    trials++;
    sizes.set(spells.size(), (sizes.get(spells.size()) ?? 0) + 1);
    for (const spell of spells.items()) knowers.set(spell, (knowers.get(spell) ?? 0) + 1);
  }
  if (trials < FEWEST_THAT_FIT) {
    throw badField(
      'over-limit',
      'seen',
      'has too many spells to solve exactly, and they come together too seldom to sample',
    );
  }
  const known = [...knowers].filter(([, times]) => times > 0);
  const knows = Object.fromEntries(known.map(([{ name }, times]) => [name, times / trials]));
  const count = new Distribution([...sizes].map(([size, times]) => [size, times / trials]));
  const errorsOf = (chances: Readonly<Record<string, number>>): Record<string, number> =>
    Object.fromEntries(Object.entries(chances).map(([key, chance]) => [key, standardError(chance, trials)]));
  return {
    method: 'sampled',
    trials,
    seed: SEED,
    knows,
    count: count.toJSON(),
    meanCount: count.mean(),
    standardErrors: {
      knows: errorsOf(knows),
      count: errorsOf(count.toJSON()),
      meanCount: count.standardDeviation() / Math.sqrt(trials),
    },
  };
}

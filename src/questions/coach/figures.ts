import type { Plan } from '../../engine/plan.ts';
import type { Company } from '../../engine/setup/stage.ts';
import type { FigureKinds } from '../question.ts';

interface Ends {
  /** The chance that the hero dies, or is left with a deadly countdown and no cure for it. */
  readonly death: number;
  /** The chance that the last foe dies, and the hero lives. */
  readonly win: number;
  /** The chance that the hero leaves the level, or teleports by a step of the plan, and lives. */
  readonly escaped: number;
  /** The rest: the turns run out, or the last foe leaves the level. */
  readonly undecided: number;
}

/** Something that a plan uses up. */
export interface Spent {
  readonly name: string;
  readonly unit: 'item' | 'charge' | 'cast' | 'prayer';
  /** How many in a fight, on average. */
  readonly mean: number;
}

/** A plan, with figures from trials that had no part in choosing it. */
export interface Coached extends Ends {
  /** As `fight` takes it. */
  readonly plan: Plan;
  readonly words: string;
  /** Where the monsters start. With no `distance` in the query, the worse of 1 and 5 for this plan. */
  readonly distance?: number;
  /** Whether most fights that the hero lives through are undecided. */
  readonly holdsOff: boolean;
  readonly uses: readonly Spent[];
  readonly trials: number;
  readonly standardErrors: Ends;
}

/** A tempting move that is bad here. */
export interface Warning {
  readonly move: string;
  readonly reason: string;
  /** Both, as a sentence. */
  readonly words: string;
}

/** Its own chances are those of the first plan. */
export interface Coaching extends Ends {
  readonly method: 'sampled';
  readonly trials: number;
  readonly seed: number;
  readonly turns: number;
  readonly goal: 'live' | 'win';
  readonly monsters: readonly Company[];
  /** The best first. Among those that differ by noise, a win beats an escape, and spending less beats more. */
  readonly plans: readonly Coached[];
  /** When the first plan only holds the monster off: the best that ends the fight. */
  readonly ending?: Coached;
  /** The best of `danger`'s plain plans. With `danger`'s defaults, it has `danger`'s figures. */
  readonly plain: Coached;
  readonly warnings: readonly Warning[];
  /** The carried items that no plan could use: unidentified, not modelled, or of no known use in a fight. */
  readonly notConsidered: readonly string[];
  readonly standardErrors: Ends;
}

/** The kinds of figures in an answer that has a `Coached` at each of these paths. */
export function figuresAt(...paths: string[]): FigureKinds {
  const under = (...keys: string[]): string =>
    paths.flatMap((path) => keys.map((key) => `${path}.${key}`)).join(' ');
  return {
    chance: `death win escaped undecided ${paths.join(' ')}`,
    count: `turns monsters ${under('plan', 'distance', 'trials', 'uses')}`,
  };
}

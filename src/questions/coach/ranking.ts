import { standardError } from '../../chance/index.ts';
import type { Coached, Coaching, Spent } from './figures.ts';

/** No greater difference in the chance of death is put down to noise, however few the trials. */
export const MOST_NOISE = 0.015;
/** A smaller difference in the chance of a win, or in what is spent, decides nothing. */
export const SLIGHT = 0.05;
/** Energy comes back. */
const PRICES: Readonly<Record<Spent['unit'], number>> = { item: 1, charge: 0.5, cast: 0.02, prayer: 1 };

export const noiseBetween = (a: number, b: number, trials: number): number =>
  2 * Math.SQRT2 * standardError((a + b) / 2, trials);

/** The best first. Where nothing parts them, they keep their order. */
export function ranked(plans: readonly Coached[], goal: Coaching['goal']): Coached[] {
  const near = (some: readonly Coached[], figure: (one: Coached) => number, slack?: number): Coached[] => {
    const least = Math.min(...some.map(figure));
    const noise = (one: Coached): number =>
      Math.min(MOST_NOISE, noiseBetween(figure(one), least, one.trials));
    return some.filter((one) => figure(one) - least <= (slack ?? noise(one)));
  };
  const price = ({ uses }: Coached): number =>
    uses.reduce((sum, { unit, mean }) => sum + PRICES[unit] * mean, 0);
  const safest = near(goal === 'win' ? near(plans, ({ win }) => 1 - win) : plans, ({ death }) => death);
  const surest = near(
    near(safest, ({ win }) => -win, SLIGHT),
    ({ undecided }) => undecided,
    SLIGHT,
  );
  const [first] = near(surest, price, SLIGHT);
  return first
    ? [
        first,
        ...ranked(
          plans.filter((one) => one !== first),
          goal,
        ),
      ]
    : [];
}

/** Whether a plan leaves no reason to choose one that ranks below it. */
export function outdoes(better: Coached, other: Coached): boolean {
  return (
    better.death <= other.death + MOST_NOISE &&
    better.win >= other.win - SLIGHT &&
    better.win + better.escaped >= other.win + other.escaped - SLIGHT &&
    better.uses.every(({ name }) => other.uses.some((spent) => spent.name === name))
  );
}

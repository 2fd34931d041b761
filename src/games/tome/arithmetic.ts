import type { Dice } from '../../chance/index.ts';

/** C's division, which drops the remainder toward zero. It never gives -0. */
export function div(a: number, b: number): number {
  return Math.trunc(a / b) + 0;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** From 1 to `n`, and 1 for any smaller `n` (the game's `randint`). */
export function upTo(dice: Dice, n: number): number {
  return n > 1 ? 1 + dice.below(n) : 1;
}

/** Whether `upTo(n)` comes out above `bound`, in a form that the solver forks on only once. */
export function rollsAbove(dice: Dice, n: number, bound: number): boolean {
  const sides = Math.max(1, n);
  return dice.chance(sides - bound, sides);
}

export interface DiceSpec {
  readonly count: number;
  readonly sides: number;
}

/** `damroll`. QUIRK: a die with no sides counts 1. */
export function rollDice(dice: Dice, { count, sides }: DiceSpec): number {
  return sides > 1 ? dice.roll(count, sides) : count;
}

export interface Range {
  readonly min: number;
  readonly max: number;
  readonly mean: number;
}

/** For hit dice, where the solver would lose the ends: 300d300 has its least once in 10^743. */
export function rangeOf({ count, sides }: DiceSpec): Range {
  const max = count * Math.max(1, sides);
  return { min: count, max, mean: (count + max) / 2 };
}

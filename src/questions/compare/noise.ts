import { errorOf, shareError } from '../nested/figures.ts';
import type { CommonAnswer } from '../question.ts';

/** Whether two sides' figures at a path are truly apart. */
export type Apart = (
  path: readonly string[],
  sides: readonly [number, number],
  a: number,
  b: number,
) => boolean;

/** An answer has hundreds of figures. At the usual 3, noise alone would mark one in every few comparisons. */
export const ERRORS_APART = 4.5;
/** Exact answers are sums of floats, and agree to about this share. */
const FLOAT_NOISE = 1e-12;

export function apartAmong(answers: readonly (CommonAnswer | undefined)[]): Apart {
  // Trials in which a rare thing never happened show no error of their own, yet agree with a small chance.
  const error = (at: number, path: readonly string[], own: number, other: number): number => {
    const answer = answers[at] as CommonAnswer;
    const isCertain = own === 0 || own === 1;
    return Math.max(errorOf(answer, path, own), isCertain ? shareError(answer, other) : 0);
  };
  return (path, [one, other], a, b) => {
    const noise = ERRORS_APART * Math.hypot(error(one, path, a, b), error(other, path, b, a));
    return Math.abs(a - b) > noise + FLOAT_NOISE * Math.max(1, Math.abs(a));
  };
}

import type { PlanPart } from './adviser.ts';
import type { Step } from './plan.ts';

/** What a player does a thing for. `boosts` is done to oneself, and `hinders` to the foe, a few times at most. */
export type Purpose = 'heals' | 'boosts' | 'hinders' | 'harms' | 'escapes';

/** Shares of the most hit points, at which a rescue is tried: the usual one first. */
const THRESHOLDS = [0.45, 0.25, 0.65, 0.85];

export const thresholdsOf = (maxHp: number): number[] => [
  ...new Set(THRESHOLDS.map((share) => Math.ceil(share * maxHp))),
];

export const varied = (moves: readonly PlanPart[]): PlanPart[] =>
  moves.map((move, at) => ({ ...move, isVariant: at > 0 }));

export const familyOf = ({ type, name, atSelf }: Step): string => `${type} ${name} ${atSelf}`;

/** When a player would think of a step. `own` is that step as it is done to oneself. */
export function movesByPurpose(
  maxHp: number,
  step: Step,
  own: Step,
  purposes: readonly Purpose[],
): PlanPart[] {
  const move = (role: PlanPart['role'], base: Step, more: Partial<Step>): PlanPart => ({
    role,
    family: familyOf(base),
    steps: [{ ...base, ...more }],
  });
  const rescues = thresholdsOf(maxHp).map((hpBelow) => move('rescue', own, { hpBelow }));
  const byPurpose: Record<Purpose, PlanPart[]> = {
    heals: varied(rescues),
    escapes: varied([move('opening', own, {}), ...rescues]),
    boosts: varied((step.type === 'cast' ? [1, 2] : [1]).map((times) => move('opening', own, { times }))),
    hinders: varied([1, 2, 3].map((times) => move('opening', step, { times }))),
    harms: [move('attack', step, {})],
  };
  return purposes.flatMap((purpose) => byPurpose[purpose]);
}

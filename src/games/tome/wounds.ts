import type { Dice } from '../../chance/index.ts';
import { type DiceSpec, div, upTo } from './arithmetic.ts';
import type { BlowMethod } from './tables.ts';

export interface Wound {
  readonly kind: 'cut' | 'stun';
  readonly points: number;
}

/** The most damage of grades 1 to 5. */
const GRADE_LIMITS = [11, 18, 25, 33, 45];
const WORST_GRADE = 7;

/** By grade, from 1: the fixed points, and the sides of the die that is added. */
// biome-ignore format: a row of a table
const POINTS: Record<Wound['kind'], readonly (readonly [number, number])[]> = {
  cut: [[0, 5], [5, 5], [20, 20], [50, 50], [100, 100], [300, 0], [500, 0]],
  stun: [[0, 5], [10, 10], [20, 20], [30, 30], [40, 40], [100, 0], [200, 0]],
};

/** The cut or stun that a blow leaves, if any (`make_attack_normal` in melee1.c). */
export function rollWound(
  dice: Dice,
  method: BlowMethod,
  rolled: DiceSpec,
  damage: number,
): Wound | undefined {
  if (!method.cuts && !method.stuns) return undefined;
  const grade = criticalGrade(dice, rolled.count * rolled.sides, damage);
  if (grade === 0) return undefined;
  const kind = method.stuns && (!method.cuts || dice.chance(50, 100)) ? 'stun' : 'cut';
  const [fixed, sides] = POINTS[kind][grade - 1] as [number, number];
  return { kind, points: sides > 0 ? fixed + upTo(dice, sides) : fixed };
}

/** `monster_critical` in melee1.c. */
function criticalGrade(dice: Dice, most: number, damage: number): number {
  if (damage < div(most * 19, 20)) return 0;
  if (damage < 20 && !dice.chance(damage, 100)) return 0;
  let grade = 1 + GRADE_LIMITS.filter((limit) => damage > limit).length;
  if (damage === most) grade++;
  // The game goes on drawing, but every grade past the worst is alike.
  while (damage >= 20 && grade < WORST_GRADE && dice.chance(2, 100)) grade++;
  return grade;
}

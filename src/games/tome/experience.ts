import { div } from './arithmetic.ts';

/** What each level from 2 up takes, at an experience factor of 100% (`player_exp` in tables.c). */
// biome-ignore format: a row of a table
const THRESHOLDS = [
  10, 25, 45, 70, 100, 140, 200, 280, 380, 500, 650, 850, 1_100, 1_400, 1_800, 2_300, 2_900, 3_600, 4_400, 5_400,
  6_800, 8_400, 10_200, 12_500, 17_500, 25_000, 35_000, 50_000, 75_000, 100_000, 150_000, 200_000, 275_000, 350_000,
  450_000, 550_000, 700_000, 850_000, 1_000_000, 1_250_000, 1_500_000, 1_800_000, 2_100_000, 2_400_000, 2_700_000,
  3_000_000, 3_500_000, 4_000_000, 4_500_000, 5_000_000,
];

const thresholdOf = (level: number): number => THRESHOLDS[level - 2] ?? 0;

interface Experience {
  readonly experience: number;
  readonly experienceFactor: number;
}

/** Race and class set the factor. It is 100% if the figures allow, and else such that the hero is halfway through the level. */
export function experienceOf(level: number, given: number | undefined): Experience {
  const [least, next] = [thresholdOf(level), thresholdOf(level + 1)];
  const halfway = div(least + next, 2);
  const experience = given ?? halfway;
  const fits = experience >= least && experience < next;
  return { experience, experienceFactor: fits ? 100 : Math.min(1_000_000, div(100 * experience, halfway)) };
}

/** The level that is left to a hero who has lost experience (`check_experience` in xtra2.c). */
export function levelLeft({
  level,
  experience,
  experienceFactor,
}: Experience & { readonly level: number }): number {
  let left = level;
  while (experience < div(thresholdOf(left) * experienceFactor, 100)) left--;
  return left;
}

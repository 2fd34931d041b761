import type { Fight } from '../creature.ts';

/** One time in `oneIn`, which is at most 15, at Luck 0, and more often with more. Follows rnl in rnd.c. */
export function isLucky({ hero, dice }: Fight, oneIn: number): boolean {
  if (oneIn === 1) return true;
  const shift = Math.sign(hero.luck) * Math.trunc((Math.abs(hero.luck) + 1) / 3);
  const isShifted = shift !== 0 && !dice.chance(1, 37 + Math.abs(shift));
  return dice.chance(isShifted ? 1 + shift : 1, oneIn);
}

import { div } from './arithmetic.ts';

interface Square {
  readonly x: number;
  readonly y: number;
}

/** The longer way plus half the shorter, which makes a ball an octagon (`distance` in cave.c). */
export function reach(a: Square, b: Square): number {
  const across = Math.abs(a.x - b.x);
  const down = Math.abs(a.y - b.y);
  return Math.max(across, down) + div(Math.min(across, down), 2);
}

/** What is left of a ball so many squares from its centre (`project_m` in spells1.c). */
export function fallOff(amount: number, distance: number): number {
  return div(amount + distance, distance + 1);
}

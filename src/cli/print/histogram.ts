import { percent, span } from '../../present/figures.ts';
import { bar, columns } from './layout.ts';

/** Rare ends are folded into the first and last rows, so that the rest has room. */
const TAIL = 0.001;

/** A distribution of whole numbers as at most `mostRows` bars. */
export function histogram(
  chances: Readonly<Record<string, number>>,
  heading: string,
  mostRows = 10,
): string[] {
  const points = Object.entries(chances).map(([value, chance]): [number, number] => [Number(value), chance]);
  points.sort(([a], [b]) => a - b);
  const low = edge(points, mostRows);
  const high = edge([...points].reverse(), mostRows);
  const step = Math.ceil((high - low + 1) / mostRows);
  const lastRow = Math.floor((high - low) / step);

  const rows = new Map<number, { from: number; to: number; chance: number }>();
  for (const [value, chance] of points) {
    const at = Math.min(lastRow, Math.max(0, Math.floor((value - low) / step)));
    const row = rows.get(at);
    rows.set(at, { from: row?.from ?? value, to: value, chance: (row?.chance ?? 0) + chance });
  }
  const tallest = Math.max(...[...rows.values()].map(({ chance }) => chance));
  const cells = [...rows.values()].map(({ from, to, chance }) => [
    span(from, to),
    percent(chance),
    bar(chance / tallest),
  ]);
  return columns('rrl', cells, [heading, 'chance']);
}

function edge(points: readonly (readonly [number, number])[], mostRows: number): number {
  let passed = 0;
  for (const [value, chance] of points) {
    passed += chance;
    if (passed >= TAIL || points.length <= mostRows) return value;
  }
  return 0;
}

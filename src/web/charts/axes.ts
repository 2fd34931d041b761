import { percent, rounded } from '../../present/figures.ts';
import type { Axis, ChartData } from './plot.tsx';

export const FAILURE_AXIS: Axis = { label: 'Failure', format: (value) => `${value}%`, reach: 100 };

export function chanceAxis(label = 'Chance', reach = 0): Axis {
  return { label, format: percent, tick: (chance) => `${Number((chance * 100).toPrecision(3))}%`, reach };
}

export function amountAxis(label: string): Axis {
  return { label, format: (value) => rounded(value, 2) };
}

/** An answer's map from amount to chance, as columns. */
export function distribution(chances: Readonly<Record<string, number>>, x: Axis): ChartData {
  const xs = Object.keys(chances)
    .map(Number)
    .sort((a, b) => a - b);
  return {
    kind: 'columns',
    x,
    y: chanceAxis(),
    xs,
    series: [{ name: 'Chance', values: xs.map((each) => chances[each] ?? 0) }],
  };
}

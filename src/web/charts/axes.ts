import { percent, rounded } from '../../present/figures.ts';
import type { Axis, ChartData } from './plot.tsx';

export const FAILURE_AXIS: Axis = { label: 'Failure', format: (value) => `${value}%`, reach: 100 };

export function chanceAxis(label = 'Chance', reach = 0): Axis {
  return { label, format: percent, tick: (chance) => `${Number((chance * 100).toPrecision(3))}%`, reach };
}

export function amountAxis(label: string): Axis {
  return { label, format: (value) => rounded(value, 2) };
}

const MOST_COLUMNS = 100;

/** An answer's map from amount to chance, as columns. Where they would be too thin to see, neighbours share one. */
export function distribution(chances: Readonly<Record<string, number>>, x: Axis): ChartData {
  const amounts = Object.keys(chances)
    .map(Number)
    .sort((a, b) => a - b);
  const [least = 0, most = 0] = [amounts[0], amounts.at(-1)];
  const step = Math.ceil((most - least + 1) / MOST_COLUMNS);
  const columns = new Map<number, number>();
  for (const amount of amounts) {
    const from = amount - ((amount - least) % step);
    columns.set(from, (columns.get(from) ?? 0) + (chances[amount] ?? 0));
  }
  const word = x.format ?? String;
  const format = (from: number): string =>
    [...new Set([from, Math.min(most, from + step - 1)])].map((end) => word(end)).join(' to ');
  return {
    kind: 'columns',
    x: { ...x, format, tick: word },
    y: chanceAxis(),
    xs: [...columns.keys()],
    series: [{ name: 'Chance', values: [...columns.values()] }],
    step,
  };
}

import { plain } from '../base/text.ts';
import type { Cell } from '../questions/nested/figures.ts';
import type { Heading, Sampled } from '../questions/table/shape.ts';
import { boundOf, placesFor, roundedShare, shareError } from './figures.ts';

// What every format of a table shares.

export type Row = readonly Cell[];

/** Four digits that matter, or as many more as keep a figure from passing for a whole number. */
function numberText(value: number): string {
  const cleaned = Number(value.toPrecision(12));
  if (Number.isInteger(cleaned)) return String(cleaned);
  let digits = 4;
  while (Number.isInteger(Number(cleaned.toPrecision(digits))) && Math.abs(cleaned) < 1) digits++;
  return String(Math.abs(cleaned) >= 1000 ? Number(cleaned.toFixed(1)) : Number(cleaned.toPrecision(digits)));
}

/** A cell as a person reads it, with no control code in it. */
export function cellText(cell: Cell): string {
  if (typeof cell === 'number') return numberText(cell);
  if (typeof cell === 'boolean') return cell ? 'yes' : 'no';
  return plain(cell ?? '');
}

/** A sampled figure with only the digits that its trials support. A chance of 0 or 1 becomes the bound that they show. */
export function sampledCell(cell: Cell, sampled: Sampled | undefined): Cell {
  if (typeof cell !== 'number' || !sampled) return cell;
  const { trials, isChance, error = isChance ? shareError(cell, trials) : 0 } = sampled;
  if (isChance && (cell <= 0 || cell >= 1)) {
    const bound = Number(boundOf(trials).toPrecision(2));
    return cell <= 0 ? `<${bound}` : `>${numberText(1 - bound)}`;
  }
  if (error === 0) return cell;
  return isChance ? roundedShare(cell, error) : Number(cell.toFixed(placesFor(error))) || cell;
}

/** How a format writes each part of a table. Every part ends its lines. */
export interface Layout {
  readonly head: string;
  row(cells: Row): string;
  readonly foot: string;
}

/** `sample` is the first rows, from which a format takes its widths and alignment. */
export type Format = (heading: Heading, sample: readonly Row[], room: number) => Layout;

export function areNumbers({ columns }: Heading, sample: readonly Row[]): boolean[] {
  const isFigure = (cell: Cell): boolean =>
    typeof cell === 'number' || /^[<>][\d.]+$|^[<>]?[\d.]+%$/.test(String(cell));
  return columns.map((_, at) => sample.every((cells) => isFigure(cells[at] ?? 0)));
}

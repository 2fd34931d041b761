import { plain } from '../base/text.ts';
import type { Cell } from '../questions/nested/figures.ts';
import type { ColumnFacts, Heading, Sampled } from '../questions/table/shape.ts';
import { percent, placesFor, sampledPercent } from './figures.ts';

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

/** The least chance that is written out. */
const FAINTEST = 1e-6;

/** A table keeps two digits of a chance that a sentence would call "<0.01%", so that its rows can be told apart. */
function exactPercent(chance: number): string {
  if (chance <= 0 || chance >= 0.001) return percent(chance);
  return `${chance < FAINTEST ? '<' : ''}${Number((100 * Math.max(chance, FAINTEST)).toPrecision(2))}%`;
}

/** A chance in percent, and a sampled figure with only the digits that its trials support. A sampled 0 or 1 is a bound. */
export function readableCell(cell: Cell, { kind }: ColumnFacts = {}, sampled?: Sampled): Cell {
  if (typeof cell !== 'number') return cell;
  if (kind === 'chance') return sampled ? sampledPercent(cell, sampled.trials) : exactPercent(cell);
  return sampled?.error ? Number(cell.toFixed(placesFor(sampled.error))) || cell : cell;
}

/** A heading with what must travel with a table that is pasted elsewhere. */
export interface Captioned extends Heading {
  /** Sentences on where its figures come from. */
  readonly remarks?: readonly string[];
  /** The command that makes it. */
  readonly command?: string;
}

/** How a format writes each part of a table. Every part ends its lines. */
export interface Layout {
  readonly head: string;
  row(cells: Row): string;
  readonly foot: string;
}

/** `sample` is the first rows, from which a format takes its widths and alignment. */
export type Format = (heading: Captioned, sample: readonly Row[], room: number) => Layout;

export function areNumbers({ columns }: Heading, sample: readonly Row[]): boolean[] {
  const isFigure = (cell: Cell): boolean => typeof cell === 'number' || /^[<>]?[\d.]+%$/.test(String(cell));
  return columns.map((_, at) => sample.every((cells) => isFigure(cells[at] ?? 0)));
}

/** For a reader who has only the table: "hero level 5" for a bare 5, and "mean damage (hit points)". */
export function inFull({ title, columns, about = [] }: Heading): Pick<Heading, 'title' | 'columns'> {
  const shared = about.find(({ of, page }) => of ?? page)?.unit;
  return {
    title: shared ? `${title}, in ${shared}` : title,
    columns: columns.map((heading, at) => {
      const { of, unit } = about[at] ?? {};
      return `${of ? `${of} ` : ''}${heading}${unit && !shared ? ` (${unit})` : ''}`;
    }),
  };
}

/** As `cellText`, with the sign on a figure that is in percent already. */
export function pastedText(cell: Cell, { kind }: ColumnFacts = {}): string {
  return cellText(cell) + (kind === 'percent' && typeof cell === 'number' ? '%' : '');
}

import { listed, withCommas } from '../base/text.ts';
import type { CommonAnswer } from '../index.ts';
import type { Cell, Sampling, Table } from './answers.ts';
import { noteSentences } from './caption.ts';
import { inWords } from './comparison.ts';
import { rulesInWords } from './source.ts';
import { formatTable, type TableFormat } from './table-formats.ts';
import { readableCell } from './table-layout.ts';

// The answer to `table`, as both the terminal and the page write it.

type Sourced = CommonAnswer & Sampling;
export type TableAnswer = Table & Sourced;

/** "NetHack 3.6; exact.", or how many trials each cell had, and how sure that makes it. */
export function tableSource(answer: Sourced, rules: string = rulesInWords(answer)): string {
  const { trials = 0, seed, standardErrors } = answer;
  const errors = Object.entries(standardErrors ?? {})
    .filter(([, error]) => error > 0)
    .map(([figure, error]) => `${Number(error.toPrecision(2))} in ${inWords(figure)}`);
  const largest = errors.length > 0 ? `; standard error at most ${errors.join(', ')}` : '';
  return `${rules}; ${standardErrors ? `${withCommas(trials)} trials a cell, seed ${seed}${largest}` : 'exact'}.`;
}

/** A sweep's notes are too many for a caption, but what can kill must stay with its figures. */
export function sweepRemarks({ deadlyLeftOut = [], assumed, notModelled }: CommonAnswer): string[] {
  return [
    ...(deadlyLeftOut.length > 0 ? [`It leaves out ${listed(deadlyLeftOut)}, which can kill.`] : []),
    ...(assumed.length + notModelled.length > 0 ? ['The command lists what is assumed and left out.'] : []),
  ];
}

/** A ready-made table's rows as a person reads them. */
export function readableRows({ rows, about, trials }: TableAnswer): Cell[][] {
  const sampled = trials === undefined ? undefined : { trials };
  return rows.map((cells) => cells.map((cell, at) => readableCell(cell, about?.[at], sampled)));
}

export const readyCommand = (name: string, rules: string, format: TableFormat): string =>
  `spellwright table ${name} --rules ${rules} --format ${format}`;

/** A ready-made table to paste. Its few notes tell how to read it, so its caption has them all. */
export function formatReady(answer: TableAnswer, format: TableFormat, command: string): string {
  const rows = format === 'csv' ? answer.rows : readableRows(answer);
  const remarks = [tableSource(answer), ...noteSentences([answer])];
  return formatTable({ ...answer, rows, remarks, command }, format);
}

import colors from 'picocolors';
import { plain } from '../../base/text.ts';
import type { CommonAnswer } from '../../index.ts';
import { type Sourced, sourceInWords } from '../../present/source.ts';
import type { CommonFlags } from '../command.ts';
import { paragraphs, wrap } from './layout.ts';
import { type Reading, readingLines } from './reading.ts';
import { writeOut } from './stdout.ts';

export function print(lines: readonly string[]): void {
  writeOut(`${lines.join('\n')}\n`);
}

/** JSON that is safe to show: the control codes that JSON lets through are escaped too. */
export function toJson(value: unknown, indent?: number): string {
  const escaped = (control: string): string => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value, undefined, indent).replace(/[\u007f-\u009f]/g, escaped);
}

/** A copy of plain data with no control code in any name or text. */
export function harmless<T>(data: T): T {
  if (typeof data === 'string') return plain(data) as T;
  if (typeof data !== 'object' || data === null) return data;
  if (Array.isArray(data)) return data.map(harmless) as T;
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [plain(key), harmless(value)])) as T;
}

/** How every answer begins: its one sentence, any remarks on that, and which rules gave it. */
export function headline(
  lead: string,
  answer: Sourced,
  ...remarks: readonly (string | false | undefined)[]
): string[] {
  return [
    ...wrap(lead).map(colors.bold),
    ...remarks.flatMap((remark) => (remark ? wrap(remark) : [])),
    ...wrap(sourceInWords(answer)).map(colors.dim),
  ];
}

type Noted = Pick<CommonAnswer, 'assumed' | 'notModelled'>;

const MOST_NOTES = 10;

/** Summons can bring any species, each with notes of its own. Those come last. */
export function abridged({ assumed, notModelled }: Noted): Noted {
  const more = notModelled.length - MOST_NOTES;
  if (more <= 1) return { assumed, notModelled };
  return {
    assumed,
    notModelled: [...notModelled.slice(0, MOST_NOTES), `and ${more} more, which --json lists`],
  };
}

/** What some answers assumed and left out, each note once. */
export function noteLines(...answers: readonly Noted[]): string[] {
  const section = (title: string, notes: readonly string[]): string[] =>
    notes.length === 0
      ? []
      : [title, ...[...new Set(notes)].flatMap((note) => wrap(plain(note), '  - ', '    '))];
  const lines = [
    ...section(
      'Assumed:',
      answers.flatMap((answer) => answer.assumed),
    ),
    ...section(
      'Not modelled:',
      answers.flatMap((answer) => answer.notModelled),
    ),
  ];
  return lines.length === 0 ? [] : ['', ...lines.map((line) => colors.dim(line))];
}

/** How the hero was read stands right under an answer's first paragraph, since all that follows rests on it. */
function withReading(lines: readonly string[], reading: Reading): string[] {
  const end = lines.includes('') ? lines.indexOf('') : lines.length;
  return paragraphs(lines.slice(0, end), readingLines(reading), lines.slice(end + 1));
}

/** Prints an answer: as JSON if that was asked for, or else in words and followed by its notes. */
export function show<A extends Noted & Reading>(
  answer: A,
  flags: CommonFlags,
  words: (answer: A) => readonly string[],
): void {
  print(
    flags.json
      ? [toJson(answer, 2)]
      : [...withReading(words(harmless(answer)), answer), ...noteLines(answer)],
  );
}

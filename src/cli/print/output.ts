import colors from 'picocolors';
import { plain } from '../../core/text.ts';
import type { CommonAnswer } from '../../index.ts';
import type { CommonFlags } from '../command.ts';
import { wrap } from './layout.ts';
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

type Noted = Pick<CommonAnswer, 'pack' | 'assumed' | 'notModelled'>;

/** The pack behind some answers, and what they assumed and left out, each note once. */
export function noteLines(...answers: readonly Noted[]): string[] {
  const section = (title: string, notes: readonly string[]): string[] =>
    notes.length === 0
      ? []
      : [title, ...[...new Set(notes)].flatMap((note) => wrap(plain(note), '  - ', '    '))];
  const packs = new Set(answers.flatMap(({ pack }) => pack ?? []));
  const lines = [
    ...[...packs].flatMap((pack) => wrap(`The rules are changed by the pack '${plain(pack)}'.`)),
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

/** Prints an answer: as JSON if that was asked for, or else in words and followed by its notes. */
export function show<A extends Noted>(
  answer: A,
  flags: CommonFlags,
  words: (answer: A) => readonly string[],
): void {
  print(flags.json ? [toJson(answer, 2)] : [...words(harmless(answer)), ...noteLines(answer)]);
}

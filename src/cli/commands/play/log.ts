import colors from 'picocolors';
import type { EncounterEvent } from '../../../engine/index.ts';
import { logOf, type Told } from '../../../present/events/log.ts';
import { type Paint, wrapped } from './paint.ts';
import type { Size } from './terminal.ts';

const TONES: Readonly<Record<Told['tone'], Paint>> = {
  good: colors.green,
  bad: colors.red,
  aside: (text) => colors.italic(colors.dim(text)),
  plain: String,
};

/** One command's events, as a paragraph for each turn, with the turn in the margin. What is not modelled is listed apart. */
export function logLines(events: readonly EncounterEvent[], width: number, faded = false): string[] {
  const turns = new Map<number, string[]>();
  for (const { turn, text, tone } of logOf(events.filter(({ type }) => type !== 'notModelled'))) {
    const told = turns.get(turn) ?? [];
    told.push(faded ? colors.dim(text) : TONES[tone](text));
    turns.set(turn, told);
  }
  return [...turns].flatMap(([turn, sentences]) =>
    wrapped(sentences.join(' '), width - 5).map(
      (line, at) => `${colors.dim((at === 0 ? String(turn) : '').padStart(4))} ${line}`,
    ),
  );
}

/** The last lines of the log. What the last command brought stands out from the rest. */
export function recentLog(
  history: readonly (readonly EncounterEvent[])[],
  { columns, rows }: Size,
): string[] {
  const lines = logLines(history.at(-1) ?? [], columns);
  if (lines.length > rows) {
    return [
      colors.dim(`     ${lines.length - rows + 1} more lines above: P shows the whole log`),
      ...lines.slice(1 - rows),
    ];
  }
  for (let at = history.length - 2; at >= 0 && lines.length < rows; at--) {
    lines.unshift(...logLines(history[at] ?? [], columns, true));
  }
  return lines.slice(-rows);
}

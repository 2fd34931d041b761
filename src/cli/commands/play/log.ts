import colors from 'picocolors';
import type { EncounterEvent } from '../../../encounter/index.ts';
import { describeEvent, toneOf } from '../../../present/events/describe.ts';
import { type Paint, wrapped } from './paint.ts';
import type { Size } from './terminal.ts';

const TONES: Readonly<Record<ReturnType<typeof toneOf>, Paint>> = {
  good: colors.green,
  bad: colors.red,
  aside: (text) => colors.italic(colors.dim(text)),
  plain: String,
};

/** A barrage says the same thing many times over, so a turn's wounds from one cause are told as one. */
function withWoundsAdded(events: readonly EncounterEvent[]): EncounterEvent[] {
  const told: EncounterEvent[] = [];
  let wounds = new Map<string, EncounterEvent<'hurt'>>();
  for (const event of events) {
    if (event.type === 'cast' || event.type === 'attacked') wounds = new Map();
    if (event.type !== 'hurt') {
      told.push(event);
      continue;
    }
    const key = `${event.turn} ${event.actor.id} ${event.cause}`;
    const wound = wounds.get(key) ?? { ...event, amount: 0 };
    if (!wounds.has(key)) told.push(wound);
    wound.amount += event.amount;
    wounds.set(key, wound);
  }
  return told;
}

/** One command's events, as a paragraph for each turn, with the turn in the margin. */
export function logLines(events: readonly EncounterEvent[], width: number, faded = false): string[] {
  const turns = new Map<number, string[]>();
  for (const event of withWoundsAdded(events)) {
    const sentence = describeEvent(event);
    if (!sentence) continue;
    const painted = faded ? colors.dim(sentence) : TONES[toneOf(event)](sentence);
    const told = turns.get(event.turn) ?? [];
    if (event.type !== 'unharmed' || event.why === 'missed' || told.at(-1) !== painted) told.push(painted);
    turns.set(event.turn, told);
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

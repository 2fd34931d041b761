import colors from 'picocolors';
import stringWidth from 'string-width';
import { plain } from '../../../base/text.ts';
import { type EncounterEvent, rulesetNamed } from '../../../index.ts';
import { held } from './keys.ts';
import { recentLog } from './log.ts';
import { mapLines } from './map.ts';
import { storyLines } from './pages.ts';
import { clipped, fitted, padded, spread, wrapped } from './paint.ts';
import { statusLines } from './panels.ts';
import type { Flight, Mode, Table } from './table.ts';
import type { Size } from './terminal.ts';

const SMALLEST = { columns: 50, rows: 14 };
const LEAST_LOG = 4;
const LEAST_MAP = 5;
/** The status needs about this many lines, however small the room. */
const STATUS_ROWS = 13;

export function fits({ columns, rows }: Size): boolean {
  return columns >= SMALLEST.columns && rows >= SMALLEST.rows;
}

/** Every line of the screen, none wider than it. */
export function screenLines(table: Table, mode: Mode, size: Size, flight?: Flight): string[] {
  const { columns, rows } = size;
  if (!fits(size)) {
    return padded(
      wrapped(
        `Make the window at least ${SMALLEST.columns} by ${SMALLEST.rows}, or quit with Ctrl-C.`,
        columns,
      ),
      rows,
    );
  }
  const hints = mode.hints();
  const warning = table.notice || hints.warning;
  const notice = warning ? wrapped(plain(warning), columns - 2).slice(0, 3) : [];
  const inner = { columns, rows: rows - 2 };
  const body = padded(
    mode.page?.(inner) ?? fightLines(table, mode, inner, notice.length, flight),
    inner.rows,
  );
  const lines = [
    heading(table, columns),
    ...body.slice(0, inner.rows - notice.length),
    ...notice.map((line) => ` ${colors.yellow(line)}`),
    hintLine(hints, columns),
  ];
  return lines.map((line) => clipped(line, columns));
}

function heading({ fight, view }: Table, width: number): string {
  const { title = 'Spellwright', rules = 'nethack' } = fight.encounter.scenario;
  const right = `${rulesetNamed(rules).title} · turn ${view.turn} `;
  return colors.inverse(spread(` ${colors.bold(plain(title))}`, right, width));
}

/** The last `covered` lines lie under a notice, so the log and the menu keep out of them. */
function fightLines(
  table: Table,
  mode: Mode,
  { columns, rows }: Size,
  covered: number,
  flight?: Flight,
): string[] {
  const view = flight?.view ?? table.view;
  const usualTop = Math.min(Math.max(view.height, STATUS_ROWS), rows - 1 - LEAST_LOG - (rows > 20 ? 2 : 0));
  const pane = mode.pane?.({ columns, rows: rows - 1 - LEAST_MAP - covered });
  const top = Math.min(usualTop, rows - 1 - covered - (pane?.lines.length ?? 0));
  const statusWidth = held(Math.min(columns - view.width - 4, columns >> 1), Math.min(30, columns >> 1), 38);
  const mapWidth = columns - statusWidth - 4;
  const map = mapLines(view, { columns: mapWidth, rows: top }, flight ?? mode.overlay?.() ?? {});
  const status = statusLines(view, { columns: statusWidth, rows: top });
  const title = pane ? ` ${colors.bold(plain(pane.title))} ` : leftOutTitle(table);
  return [
    ...padded(map, top).map(
      (line, row) => ` ${fitted(line, mapWidth)}  ${clipped(status[row] ?? '', statusWidth)}`,
    ),
    `${colors.dim('──')}${title}${colors.dim('─'.repeat(Math.max(0, columns - 2 - stringWidth(title))))}`,
    ...(pane?.lines ?? logPane(table, { columns, rows: Math.max(2, rows - 1 - top - covered) }, flight)),
  ];
}

/** Stands on the rule above the log, from the first thing that the fight itself leaves out. */
function leftOutTitle({ fight: { history } }: Table): string {
  const leavesOut = (events: readonly EncounterEvent[]): boolean =>
    events.some(({ type }) => type === 'notModelled');
  if (!history.some(leavesOut)) return '';
  const paint = leavesOut(history.at(-1) ?? []) ? colors.yellow : colors.dim;
  return paint(" some of this fight is not modelled: '?' says what ");
}

/** The story stands in for the log until there is something to tell. A shot lands before its results are told. */
function logPane(table: Table, { columns, rows }: Size, flight?: Flight): string[] {
  const history = flight ? table.fight.history.slice(0, -1) : table.fight.history;
  const log = recentLog(history, { columns: columns - 1, rows });
  const story = storyLines(table, columns);
  return story.length + log.length <= rows ? [...story, ...log] : log.length > 0 ? log : story;
}

/** Keys that do not fit are dropped from the front, so that the way out always shows. */
function hintLine({ prompt, keys }: ReturnType<Mode['hints']>, width: number): string {
  const hints = keys.map(([key, meaning]) => `${colors.cyan(key)} ${colors.dim(plain(meaning))}`);
  const line = (): string => ` ${[...(prompt ? [colors.bold(prompt)] : []), ...hints].join('  ')}`;
  while (hints.length > 1 && stringWidth(line()) > width) hints.shift();
  return line();
}

import colors from 'picocolors';
import { plain } from '../../core/text.ts';
import type { ActorView, Choice, EncounterEvent, Menu, View } from '../../encounter/index.ts';
import { stateOf } from '../../present/events/common.ts';
import { describeEvent, toneOf } from '../../present/events/describe.ts';
import { columns } from '../layout.ts';
import { glyphOf, windowStart } from './map.ts';
import { flowed, type Paint, spread, wrapped } from './paint.ts';
import type { Size } from './terminal.ts';

function health({ hp, maxHp }: ActorView, width: number): string {
  const share = Math.max(0, hp) / maxHp;
  const full = Math.min(width, Math.ceil(share * width));
  const paint = share > 0.6 ? colors.green : share > 0.3 ? colors.yellow : colors.red;
  return paint('━'.repeat(full)) + colors.gray('╌'.repeat(width - full));
}

function hitPoints({ hp, maxHp }: ActorView): string {
  return `${Math.max(0, hp)}/${maxHp}`;
}

export function figuresOf({ fields }: ActorView): string[] {
  return Object.entries(fields).map(([name, value]) => `${colors.dim(plain(name))} ${plain(value)}`);
}

export function conditionsOf({ conditions, side, id }: ActorView): string[] {
  const ofSide = id === 0 || side === 'hostile' ? [] : [side === 'hero' ? 'ally' : 'peaceful'];
  const timed = conditions.map(
    ({ name, turns }) => `${stateOf(name)}${turns === undefined ? '' : ` ${turns}`}`,
  );
  return [...ofSide, ...timed].map((condition) => colors.yellow(plain(condition)));
}

/** The hero's status, and then the monsters that the hero can make out, nearest first. */
export function statusLines({ hero, monsters }: View, { columns: width, rows }: Size): string[] {
  const lines = [
    `${colors.dim('HP')} ${health(hero, Math.max(4, width - 13))} ${colors.bold(hitPoints(hero))}`,
    ...flowed(figuresOf(hero), width),
    ...flowed(conditionsOf(hero), width, ', '),
    '',
  ];
  const seen = monsters.filter((monster) => monster.seen);
  if (seen.length === 0) return [...lines, colors.dim('nobody in sight')];
  for (const [listed, monster] of seen.entries()) {
    const entry = [
      spread(
        `${glyphOf(monster)} ${plain(monster.name)}`,
        `${hitPoints(monster)} ${health(monster, 4)}`,
        width,
      ),
      ...flowed(conditionsOf(monster), width - 2, ', ').map((line) => `  ${line}`),
    ];
    const room = rows - lines.length - (listed < seen.length - 1 ? 1 : 0);
    if (entry.length > room) return [...lines, colors.dim(`and ${seen.length - listed} more`)];
    lines.push(...entry);
  }
  return lines;
}

const TONES: Readonly<Record<ReturnType<typeof toneOf>, Paint>> = {
  good: colors.green,
  bad: colors.red,
  aside: (text) => colors.italic(colors.dim(text)),
  plain: String,
};

/** One command's events, as a paragraph for each turn, with the turn in the margin. */
export function logLines(events: readonly EncounterEvent[], width: number, faded = false): string[] {
  const turns = new Map<number, string[]>();
  for (const event of events) {
    const sentence = describeEvent(event);
    if (!sentence) continue;
    if (!turns.has(event.turn)) turns.set(event.turn, []);
    turns.get(event.turn)?.push(faded ? colors.dim(sentence) : TONES[toneOf(event)](sentence));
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

export const MENU_LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

function failure({ failPercent }: Choice): string {
  if (failPercent === undefined) return '';
  const paint = failPercent >= 50 ? colors.red : failPercent >= 20 ? colors.yellow : colors.green;
  return paint(`${failPercent}%`);
}

export function menuLines({ choices }: Menu, chosen: number, rows: number): string[] {
  const cells = choices.map((choice, at) => {
    const name = plain(choice.name);
    return [
      `${at === chosen ? '>' : ' '} ${colors.cyan(MENU_LETTERS[at] ?? ' ')}`,
      choice.blocked ? colors.dim(name) : at === chosen ? colors.bold(name) : name,
      plain(choice.cost ?? ''),
      failure(choice),
      colors.dim(plain(choice.blocked ?? choice.detail ?? '')),
    ];
  });
  const heading = (column: number, title: string): string => (cells.some((row) => row[column]) ? title : '');
  const [head = '', ...lines] = columns('llrrl', cells, ['', '', heading(2, 'cost'), heading(3, 'fail'), '']);
  const first = windowStart(chosen, rows - 1, lines.length);
  const shown = lines.slice(first, first + rows - 1);
  const more =
    shown.length < lines.length
      ? colors.dim(`  (${first + 1}-${first + shown.length} of ${lines.length})`)
      : '';
  return [head + more, ...shown];
}

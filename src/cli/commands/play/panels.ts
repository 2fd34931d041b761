import colors from 'picocolors';
import { plain } from '../../../base/text.ts';
import type { ActorView, Menu, Point, View } from '../../../engine/index.ts';
import { conditionsInWords } from '../../../present/events/common.ts';
import { columns, failure } from '../../print/layout.ts';
import { glyphOf, windowStart } from './map.ts';
import { flowed, spread } from './paint.ts';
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

export function conditionsOf(actor: ActorView): string[] {
  return conditionsInWords(actor).map((condition) => colors.yellow(plain(condition)));
}

export function thingsAt({ onFloor }: View, at: Point): string[] {
  return onFloor.filter(({ x, y }) => x === at.x && y === at.y).map(({ name }) => plain(name));
}

/** The hero's status, and then the monsters that the hero can make out, nearest first. */
export function statusLines(view: View, { columns: width, rows }: Size): string[] {
  const { hero, monsters } = view;
  const underfoot = thingsAt(view, hero);
  const lines = [
    `${colors.dim('HP')} ${health(hero, Math.max(4, width - 13))} ${colors.bold(hitPoints(hero))}`,
    ...flowed(figuresOf(hero), width),
    ...flowed(conditionsOf(hero), width, ', '),
    ...(underfoot.length > 0 ? [`${colors.dim('Here')} ${underfoot.join(', ')}`] : []),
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

export const MENU_LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

export function menuLines({ choices }: Menu, chosen: number, rows: number): string[] {
  const cells = choices.map((choice, at) => {
    const name = plain(choice.name);
    return [
      `${at === chosen ? '>' : ' '} ${colors.cyan(MENU_LETTERS[at] ?? ' ')}`,
      choice.blocked ? colors.dim(name) : at === chosen ? colors.bold(name) : name,
      plain(choice.cost ?? ''),
      choice.failPercent === undefined ? '' : failure(choice.failPercent),
      colors.dim(plain(choice.blocked ?? choice.detail ?? '')),
    ];
  });
  const heading = (column: number, title: string): string => (cells.some((row) => row[column]) ? title : '');
  const [head = '', ...lines] = columns(
    'llrrl',
    cells,
    ['', '', heading(2, 'cost'), heading(3, 'fail'), ''],
    '',
  );
  const first = windowStart(chosen, rows - 1, lines.length);
  const shown = lines.slice(first, first + rows - 1);
  const more =
    shown.length < lines.length
      ? colors.dim(`  (${first + 1}-${first + shown.length} of ${lines.length})`)
      : '';
  return [head + more, ...shown];
}

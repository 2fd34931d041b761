import colors from 'picocolors';
import { plain } from '../../../base/text.ts';
import { questionsAnswered } from '../../../index.ts';
import { capitalized } from '../../../present/figures.ts';
import { columns } from '../../print/layout.ts';
import { held, scrollOf } from './keys.ts';
import { logLines } from './log.ts';
import { wrapped } from './paint.ts';
import type { Mode, Table } from './table.ts';

/** Text that takes the whole screen and scrolls. `first` is the line to start from. */
export function paging(linesAt: (width: number) => readonly string[], first: number): Mode {
  let laidOut = { width: 0, lines: [] as readonly string[] };
  let [top, height] = [first, 1];
  const mode: Mode = {
    hints: () => ({
      keys: [
        ['↑↓ PgUp PgDn', 'scroll'],
        ['Esc', 'back'],
      ],
    }),
    page({ columns: width, rows }) {
      if (laidOut.width !== width) laidOut = { width, lines: linesAt(width) };
      height = rows;
      top = held(top, 0, Math.max(0, laidOut.lines.length - rows));
      return laidOut.lines.slice(top, top + rows);
    },
    press(key) {
      const scroll = scrollOf(
        key === 'k' ? 'up' : key === 'j' ? 'down' : key === ' ' ? 'pagedown' : key,
        height,
      );
      top = held(top + scroll, 0, laidOut.lines.length);
      return scroll === 0 ? undefined : mode;
    },
  };
  return mode;
}

export function hasCoach({ fight }: Table): boolean {
  return questionsAnswered(fight.encounter.scenario.rules ?? 'nethack').includes('hint');
}

export function logPage({ fight }: Table): Mode {
  return paging((width) => fight.history.flatMap((events) => logLines(events, width - 1)), Infinity);
}

export function inventoryPage({ view: { inventory } }: Table): Mode {
  const lines = (['wielded', 'worn', 'carried'] as const).flatMap((place) => {
    const items = inventory.filter((item) => item.place === place);
    return section(
      capitalized(place),
      items.map(({ name }) => `   ${plain(name)}`),
    );
  });
  return paging(() => (lines.length > 0 ? lines : ['', ' You have no items.']), 0);
}

function section(title: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : ['', colors.bold(` ${title}`), ...lines];
}

/** A scenario's description, a paragraph at a time. */
export function storyLines({ fight }: Table, width: number): string[] {
  const paragraphs = (fight.encounter.scenario.description ?? '')
    .slice(0, 4_000)
    .trim()
    .split(/\n\s*\n/);
  return paragraphs.flatMap((text) =>
    text ? wrapped(plain(text), width - 2).map((line) => ` ${line}`) : [],
  );
}

export function helpPage(table: Table): Mode {
  const { assumed, notModelled } = table.notes;
  const { summary, warnings = [], unread = [] } = table.reading;
  const keys = [
    ['y k u', 'Move, or attack what is there. The arrows'],
    ['h . l', 'and the number pad work too. The dot waits.'],
    ['b j n', ''],
    ...table.view.menus.map(({ key, label }) => [key, plain(label)]),
    ['m', 'List these actions'],
    ['i', 'Show what you wield, wear and carry'],
    ...(hasCoach(table)
      ? [
          ['H', 'Ask the coach what to do now'],
          ['L', 'After a loss, show where the fight was lost'],
        ]
      : []),
    ['F', 'Attack in a direction, even an ally'],
    [';', 'Look at a monster or a square'],
    ['U', 'Undo the last command, dice and all'],
    ['P', 'Show the whole log'],
    ['S', 'Save the fight'],
    ['q', 'Quit'],
  ].map(([key = '', meaning = '']) => [colors.cyan(key), meaning]);
  const bullets = (notes: readonly string[], width: number): string[] =>
    notes.flatMap((note) =>
      wrapped(plain(note), width - 4).map((line, at) => ` ${at === 0 ? '-' : ' '} ${line}`),
    );
  return paging(
    (width) => [
      ...section('Warnings', bullets(warnings, width)),
      ...section('Not understood, so left out of the hero', bullets(unread, width)),
      ...section('Keys', columns('ll', keys, undefined, ' ')),
      ...section('The scenario', storyLines(table, width)),
      ...section('Your hero', bullets(summary ? [summary] : [], width)),
      ...section('Assumed', bullets(assumed, width)),
      ...section('Not modelled', bullets(notModelled, width)),
    ],
    0,
  );
}

import colors from 'picocolors';
import { plain, quote } from '../../../base/text.ts';
import type { Menu } from '../../../engine/index.ts';
import { capitalized } from '../../../present/figures.ts';
import { aiming, looking } from './aiming.ts';
import { hinting, reviewing } from './coaching.ts';
import { confirms, directionOf, held, meansHere, scrollOf } from './keys.ts';
import { hasCoach, helpPage, inventoryPage, logPage } from './pages.ts';
import { fitted, flowed } from './paint.ts';
import { MENU_LETTERS, menuLines } from './panels.ts';
import { quitting, saving } from './saving.ts';
import type { Hint, Mode, Table } from './table.ts';

/** More kinds of action than this do not fit on the bottom line. */
const MOST_VERBS = 2;

/** The mode in which the hero moves, and from which every other is reached. */
export function fighting(table: Table): Mode {
  const others = new Map<string, (table: Table) => Mode | undefined>([
    ['F', forcing],
    ['m', listing],
    ['H', hinting],
    ['L', reviewing],
    ['i', inventoryPage],
    ['U', () => void table.undo()],
    ['S', saving],
    [';', looking],
    ['P', logPage],
    ['ctrl-p', logPage],
    ['?', helpPage],
    ['q', quitting],
  ]);
  return {
    hints() {
      const { outcome, menus } = table.view;
      const verbs: Hint[] =
        menus.length > MOST_VERBS
          ? [
              ['m', 'actions'],
              ['i', 'pack'],
            ]
          : menus.map(({ key, type }) => [key, type]);
      const coach: Hint[] = !hasCoach(table)
        ? []
        : outcome === 'lost'
          ? [['L', 'where it was lost']]
          : outcome
            ? []
            : [['H', 'hint']];
      const acts = outcome
        ? [...coach, ['P', 'log'] as const]
        : [['hjkl', 'move'] as const, ...verbs, ...coach, ['.', 'wait'] as const];
      const keys = [...acts, ['U', 'undo'], ['S', 'save'], ['q', 'quit'], ['?', 'help']] as const;
      return outcome ? { prompt: 'The fight is over.', keys } : { keys };
    },
    press(key) {
      const direction = directionOf(key);
      const menu = table.view.menus.find((one) => one.key === key);
      // Keys that are still coming when the fight ends need no answer: the bottom line says that it is over.
      if (table.view.outcome) return others.get(key)?.(table);
      if (direction) table.act({ type: 'move', direction });
      else if (meansHere(key)) table.act({ type: 'wait' });
      else if (menu) return choosing(table, menu);
      else if (others.has(key)) return others.get(key)?.(table);
      else if (/^\S$/u.test(key)) table.notice = `${quote(key)} does nothing now; '?' lists the keys.`;
      return undefined;
    },
  };
}

/** Every kind of action that the hero has, by its key. */
function listing(table: Table): Mode | undefined {
  const { menus, outcome } = table.view;
  if (outcome || menus.length === 0) return undefined;
  const widest = Math.max(...menus.map(({ label }) => label.length));
  const entries = menus.map(({ key, label }) => `${colors.cyan(key)} ${fitted(plain(label), widest)}`);
  return {
    hints: () => ({
      keys: [
        ['key', 'choose'],
        ['Esc', 'cancel'],
      ],
    }),
    pane: ({ columns }) => ({
      title: 'Actions',
      lines: flowed(entries, columns - 1, ' ').map((line) => ` ${line}`),
    }),
    press(key) {
      const menu = menus.find((one) => one.key === key);
      return menu && choosing(table, menu);
    },
  };
}

function forcing(table: Table): Mode {
  return {
    hints: () => ({
      prompt: 'Attack which way?',
      keys: [
        ['hjklyubn', 'direction'],
        ['Esc', 'cancel'],
      ],
    }),
    press(key) {
      const direction = directionOf(key);
      if (direction) table.act({ type: 'attack', direction });
      return undefined;
    },
  };
}

function choosing(table: Table, menu: Menu): Mode {
  const { type, label, choices } = menu;
  let chosen = Math.max(
    0,
    choices.findIndex(({ name }) => name === table.lastChosen.get(type)),
  );
  const mode: Mode = {
    hints: () => ({
      keys: [
        ['letter', 'choose'],
        ['↑↓ Enter', 'choose'],
        ['Esc', 'cancel'],
      ],
    }),
    pane: ({ rows }) => ({ title: label, lines: menuLines(menu, chosen, rows) }),
    press(key) {
      if (key === 'escape') return undefined;
      chosen = held(chosen + scrollOf(key, 10), 0, choices.length - 1);
      const choice = choices[confirms(key) ? chosen : [...MENU_LETTERS].indexOf(key)];
      if (!choice) return mode;
      if (choice.blocked) {
        table.notice = `${capitalized(choice.name)}: ${choice.blocked}.`;
        return mode;
      }
      table.lastChosen.set(type, choice.name);
      if (choice.aim !== 'none') return aiming(table, type, choice);
      table.act({ type, name: choice.name });
      return undefined;
    },
  };
  return mode;
}

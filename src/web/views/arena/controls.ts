import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Command } from '../../../engine/commands.ts';
import type { Choice } from '../../../engine/game.ts';
import type { Direction, Point } from '../../../engine/geometry.ts';
import type { Menu, View } from '../../../engine/view.ts';
import { type Aim, aimedAt, directionTo, firstAim, nudged } from '../../../present/aim.ts';
import { reveal } from '../../ui/screen.ts';
import { act, objection, save, undo } from './fight.ts';

/** The pad as it is laid out, with the keys for each way. */
export const PAD: readonly { direction: Direction; arrow: string; keys: readonly string[] }[] = [
  { direction: 'northwest', arrow: '↖', keys: ['y', '7'] },
  { direction: 'north', arrow: '↑', keys: ['k', '8', 'ArrowUp'] },
  { direction: 'northeast', arrow: '↗', keys: ['u', '9'] },
  { direction: 'west', arrow: '←', keys: ['h', '4', 'ArrowLeft'] },
  { direction: 'self', arrow: '·', keys: ['.', '5'] },
  { direction: 'east', arrow: '→', keys: ['l', '6', 'ArrowRight'] },
  { direction: 'southwest', arrow: '↙', keys: ['b', '1'] },
  { direction: 'south', arrow: '↓', keys: ['j', '2', 'ArrowDown'] },
  { direction: 'southeast', arrow: '↘', keys: ['n', '3'] },
];

/** A menu's choices are lettered, as in the games. */
export const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** How far the player has got with a spell or power. Empty while they walk. */
export interface Intent {
  /** The menu that waits for a letter. */
  readonly open?: Menu;
  readonly aim?: Aim;
}

/** What keys, buttons and taps on the map do. Each means one thing while walking, and another while aiming. */
export interface Controls extends Intent {
  go(direction: Direction): void;
  tap(square: Point): void;
  browse(menu: Menu): void;
  choose(menu: Menu, choice: Choice): void;
  confirm(): void;
  cancel(): void;
}

export function controlsFor(view: View, intent: Intent, setIntent: (intent: Intent) => void): Controls {
  const { aim } = intent;
  const intend = (next: Intent): void => {
    objection.value = undefined;
    setIntent(next);
  };
  const cancel = (): void => intend({});
  const perform = (command: Command): void => {
    cancel();
    void act(command);
  };
  const confirm = (): void => aim && perform(aim.command);
  const go = (direction: Direction): void => {
    if (aim) intend({ aim: nudged(aim, view, direction) });
    else perform(direction === 'self' ? { type: 'wait' } : { type: 'move', direction });
  };
  const tap = (square: Point): void => {
    const next = aim && aimedAt(aim, view, square);
    if (!next) go(directionTo(view.hero, square));
    else if (JSON.stringify(next.command) === JSON.stringify(aim.command)) confirm();
    else intend({ aim: next });
  };
  const browse = (open: Menu): void => intend({ open });
  const choose = (menu: Menu, choice: Choice): void => {
    intend({ aim: firstAim(menu, choice, view) });
    reveal('map');
  };
  return { ...intent, go, tap, browse, choose, confirm, cancel };
}

function actionFor(key: string, view: View, controls: Controls): (() => void) | undefined {
  const { open, aim } = controls;
  if (key === 'Escape') return controls.cancel;
  if (open) {
    const choice = open.choices[key.length === 1 ? LETTERS.indexOf(key) : -1];
    return choice && (() => controls.choose(open, choice));
  }
  const way = PAD.find(({ keys }) => keys.includes(key));
  if (way) return () => controls.go(way.direction);
  const menu = view.menus.find((one) => one.key === key);
  if (menu && !view.outcome) return () => controls.browse(menu);
  return aim ? { Enter: controls.confirm }[key] : { U: undo, S: save }[key];
}

/** The game's keys work wherever the focus is, except where they already mean something. */
export function useKeys(view: View, controls: Controls | undefined): void {
  useLayoutEffect(() => {
    if (!controls) return;
    const press = (event: KeyboardEvent): void => {
      const taken = event.key === 'Enter' ? 'input, select, textarea, button, a' : 'input, select, textarea';
      if (event.ctrlKey || event.metaKey || event.altKey || (event.target as Element).closest(taken)) return;
      const action = actionFor(event.key, view, controls);
      if (!action) return;
      event.preventDefault();
      document.getElementById('map')?.focus({ preventScroll: true });
      action();
    };
    document.addEventListener('keydown', press);
    return () => document.removeEventListener('keydown', press);
  });
}

const REPLAY_STEP_MS = 450;

/** While a replay runs, how many of the commands it has come to. */
export function useReplay(commands: number): [shown: number | undefined, toggle: () => void] {
  const [shown, setShown] = useState<number>();
  useEffect(() => {
    if (shown === undefined) return;
    const timer = setTimeout(() => setShown(shown + 1 < commands ? shown + 1 : undefined), REPLAY_STEP_MS);
    return () => clearTimeout(timer);
  }, [shown, commands]);
  return [shown, () => setShown(shown === undefined ? 0 : undefined)];
}

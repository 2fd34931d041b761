import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Choice } from '../../../core/game.ts';
import type { Direction, Point } from '../../../core/geometry.ts';
import type { Menu, View } from '../../../encounter/view.ts';
import { type Aim, aimedAt, directionTo, firstAim, nextChoice, nudged } from './aim.ts';
import { act, save, undo } from './fight.ts';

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

/** What keys, buttons and taps on the map do. Each means one thing while walking, and another while aiming. */
export interface Controls {
  readonly aim: Aim | undefined;
  go(direction: Direction): void;
  tap(square: Point): void;
  choose(menu: Menu, choice: Choice): void;
  confirm(): void;
  cancel(): void;
}

export function controlsFor(
  view: View,
  aim: Aim | undefined,
  setAim: (aim: Aim | undefined) => void,
): Controls {
  const cancel = (): void => setAim(undefined);
  const confirm = (): void => {
    if (aim) void act(aim.command);
    cancel();
  };
  const go = (direction: Direction): void => {
    if (aim) setAim(nudged(aim, view, direction));
    else void act(direction === 'self' ? { type: 'wait' } : { type: 'move', direction });
  };
  const tap = (square: Point): void => {
    const next = aim && aimedAt(aim, view, square);
    if (!next) go(directionTo(view.hero, square));
    else if (JSON.stringify(next.command) === JSON.stringify(aim.command)) confirm();
    else setAim(next);
  };
  return { aim, go, tap, confirm, cancel, choose: (menu, choice) => setAim(firstAim(menu, choice, view)) };
}

function actionFor(key: string, view: View, controls: Controls): (() => void) | undefined {
  const way = PAD.find(({ keys }) => keys.includes(key));
  if (way) return () => controls.go(way.direction);
  const menu = view.menus.find((one) => one.key === key);
  if (menu) return () => controls.choose(menu, nextChoice(menu, controls.aim));
  if (controls.aim) return { Enter: controls.confirm, Escape: controls.cancel }[key];
  return { U: undo, S: save }[key];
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

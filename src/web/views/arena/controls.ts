import { useEffect, useState } from 'preact/hooks';
import type { Command } from '../../../engine/commands.ts';
import type { Choice } from '../../../engine/game.ts';
import { type Direction, distance, type Point } from '../../../engine/geometry.ts';
import type { Menu, View } from '../../../engine/view.ts';
import { type Aim, aimedAt, directionTo, firstAim, nudged } from '../../../present/aim.ts';
import { answers } from '../../state/store.ts';
import { reveal } from '../../ui/screen.ts';
import { act, objection, undo } from './fight.ts';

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

/** A step attacks only a foe. */
const ATTACK: Menu = {
  type: 'attack',
  label: 'Attack one who is no foe',
  key: 'F',
  choices: [{ name: 'that way', aim: 'direction' }],
};

export function menusOf({ menus, monsters, hero }: View): readonly Menu[] {
  const hasBystander = monsters.some((one) => one.side !== 'hostile' && distance(one, hero) === 1);
  return hasBystander ? [...menus, ATTACK] : menus;
}

export type Pane = 'pack' | 'hint' | 'review';

/** What the player has opened, or is aiming. Empty while they walk. */
export interface Intent {
  /** The menu that waits for a letter. */
  readonly open?: Menu;
  readonly aim?: Aim;
  readonly pane?: Pane | undefined;
}

/** What keys, buttons and taps on the map do. Each means one thing while walking, and another while aiming. */
export interface Controls extends Intent {
  go(direction: Direction): void;
  tap(square: Point): void;
  /** Opens a menu or a pane, or closes the one that is open. */
  browse(menu: Menu): void;
  show(pane: Pane): void;
  choose(menu: Menu, choice: Choice): void;
  confirm(): void;
  cancel(): void;
  undo(): void;
}

export function panesOf({ outcome, inventory }: View): Pane[] {
  const coaching: Pane[] = outcome === 'lost' ? ['review'] : outcome ? [] : ['hint'];
  return [...(answers('hint') ? coaching : []), ...(inventory.length > 0 ? ['pack' as const] : [])];
}

export function controlsFor(view: View, intent: Intent, setIntent: (intent: Intent) => void): Controls {
  const { aim, open } = intent;
  const pane = panesOf(view).find((one) => one === intent.pane);
  const intend = (next: Intent): void => {
    objection.value = undefined;
    setIntent(next);
  };
  const cancel = (): void => intend({});
  const perform = ({ name, ...command }: Command): void => {
    intend({ pane });
    void act(command.type === ATTACK.type || name === undefined ? command : { ...command, name });
  };
  const confirm = (): void => aim && perform(aim.command);
  const go = (direction: Direction): void => {
    if (view.outcome) return;
    if (aim) intend({ aim: nudged(aim, view, direction) });
    else perform(direction === 'self' ? { type: 'wait' } : { type: 'move', direction });
  };
  const tap = (square: Point): void => {
    const next = aim && aimedAt(aim, view, square);
    if (!next) go(directionTo(view.hero, square));
    else if (JSON.stringify(next.command) === JSON.stringify(aim.command)) confirm();
    else intend({ aim: next });
  };
  return {
    ...{ aim, open, pane, go, tap, confirm, cancel },
    browse: (menu) => intend(open?.type === menu.type ? {} : { open: menu }),
    show: (next) => intend(pane === next ? {} : { pane: next }),
    choose(menu, choice) {
      intend({ aim: firstAim(menu, choice, view) });
      reveal('map');
    },
    undo() {
      intend({ pane });
      void undo();
    },
  };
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

import { plain } from '../../../base/text.ts';
import { distance } from '../../../engine/geometry.ts';
import type { Choice, Command, Point, View } from '../../../engine/index.ts';
import { covers, cursorAfter, targetsOf, warningOf } from '../../../present/aim.ts';
import { capitalized } from '../../../present/figures.ts';
import { confirms, directionOf, meansHere } from './keys.ts';
import { flowed } from './paint.ts';
import { conditionsOf, figuresOf, thingsAt } from './panels.ts';
import type { Hint, Mode, Table } from './table.ts';

/** A square that the player moves about, or hops from one of some targets to the next. */
class Cursor {
  at: Point;
  private readonly view: View;
  private readonly targets: readonly Point[];
  private hops = 0;

  constructor(view: View, targets: readonly Point[]) {
    this.view = view;
    this.targets = targets.map(({ x, y }) => ({ x, y }));
    this.at = this.targets[0] ?? { x: view.hero.x, y: view.hero.y };
  }

  press(key: string): void {
    const direction = directionOf(key);
    if (direction) this.at = cursorAfter(this.view, this.at, direction);
    if (key === 'tab') this.at = this.targets[++this.hops % this.targets.length] ?? this.at;
  }
}

/** Aims a choice from a menu. The cursor starts on the nearest foe that it can reach, or on the hero for a cure. */
export function aiming(table: Table, type: string, choice: Choice): Mode {
  const { name, aim, atSelf } = choice;
  const { hero } = table.view;
  const areaAt = ({ x, y }: Point): Point[] => table.fight.encounter.area({ type, name, at: { x, y } });
  const targets = targetsOf(choice, table.view).filter((one) => atSelf || covers(areaAt(one), one));
  const cursor = new Cursor(table.view, targets);
  // Enter must not send an attack at the hero for want of another target.
  const isAimed = (): boolean => atSelf === true || distance(cursor.at, hero) > 0;
  const warning = (): string | undefined => {
    if (atSelf) return undefined;
    if (!isAimed()) return 'No foe is in reach. Aim it with the direction keys.';
    return warningOf(choice, areaAt(cursor.at), table.view);
  };
  const fire = (where: Pick<Command, 'at' | 'direction'>): Mode | undefined =>
    table.act({ type, name, ...where }) ? undefined : mode;
  const mode: Mode = {
    hints() {
      const keys: Hint[] = [
        ['hjklyubn', aim === 'square' ? 'move the aim' : 'direction'],
        ['.', 'self'],
        ['Esc', 'cancel'],
      ];
      if (targets.length > 1) keys.unshift(['Tab', 'next foe']);
      if (isAimed())
        keys.unshift(['Enter', atSelf && distance(cursor.at, hero) === 0 ? 'on yourself' : 'go']);
      return {
        prompt: `${capitalized(plain(name))}:`,
        keys,
        warning: warning(),
      };
    },
    overlay: () => (isAimed() ? { cursor: cursor.at, area: areaAt(cursor.at) } : { cursor: hero }),
    press(key) {
      if (key === 'escape') return undefined;
      const direction = directionOf(key);
      if (meansHere(key)) return fire({ direction: 'self' });
      if (direction && aim === 'direction') return fire({ direction });
      if (confirms(key) && isAimed()) return fire({ at: cursor.at });
      cursor.press(key);
      return mode;
    },
  };
  return mode;
}

/** Tells what is on any square, at no cost in time. */
export function looking(table: Table): Mode {
  const { hero, monsters, map } = table.view;
  const known = [...monsters.filter(({ seen }) => seen), hero];
  const cursor = new Cursor(table.view, known);
  const mode: Mode = {
    hints: () => ({
      keys: [
        ['hjklyubn', 'move the cursor'],
        ['Tab', 'next'],
        ['Esc', 'done'],
      ],
    }),
    overlay: () => ({ cursor: cursor.at }),
    pane({ columns }) {
      const { x, y } = cursor.at;
      const actor = known.find((one) => one.x === x && one.y === y);
      const facts = actor
        ? [`HP ${actor.hp}/${actor.maxHp}`, ...figuresOf(actor), ...conditionsOf(actor)]
        : [];
      const title = `${capitalized(plain(map[y]?.[x]?.name ?? ''))} at ${x}, ${y}`;
      return {
        title,
        lines: flowed([...facts, ...thingsAt(table.view, cursor.at)], columns - 1).map((line) => ` ${line}`),
      };
    },
    press(key) {
      cursor.press(key);
      return key === 'escape' || key === ';' || key === 'q' || confirms(key) ? undefined : mode;
    },
  };
  return mode;
}

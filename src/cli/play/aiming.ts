import { inLine, stepFrom } from '../../core/geometry.ts';
import { plain } from '../../core/text.ts';
import { type Choice, HEADINGS, type Point, type View } from '../../encounter/index.ts';
import { capitalized } from '../../present/figures.ts';
import { confirms, directionOf, held, meansHere } from './keys.ts';
import { flowed } from './paint.ts';
import { conditionsOf, figuresOf } from './panels.ts';
import type { Mode, Table } from './table.ts';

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
    const { x, y } = direction ? stepFrom(this.at, HEADINGS[direction]) : this.at;
    this.at = { x: held(x, 0, this.view.width - 1), y: held(y, 0, this.view.height - 1) };
    if (key === 'tab') this.at = this.targets[++this.hops % this.targets.length] ?? this.at;
  }
}

/** Aims a choice from a menu. The cursor starts on the nearest foe that it can be aimed at. */
export function aiming(table: Table, type: string, { name, aim }: Choice): Mode {
  const { hero, monsters } = table.view;
  const foes = monsters.filter(({ seen, side }) => seen && side === 'hostile');
  const targets = aim === 'square' ? foes : foes.filter((foe) => inLine(hero, foe));
  const cursor = new Cursor(table.view, targets);
  // Enter must not send a ray at the hero for want of another target.
  const hasCursor = aim === 'square' || targets.length > 0;
  const mode: Mode = {
    hints: () => ({
      prompt: `${capitalized(plain(name))}:`,
      keys: [
        ...(hasCursor ? [['Enter', 'go'] as const] : []),
        ...(targets.length > 1 ? [['Tab', 'next foe'] as const] : []),
        ...(aim === 'square'
          ? [['hjklyubn', 'move the aim'] as const]
          : ([
              ['hjklyubn', 'direction'],
              ['.', 'self'],
            ] as const)),
        ['Esc', 'cancel'],
      ],
    }),
    overlay: () =>
      hasCursor ? { cursor: cursor.at, area: table.fight.encounter.area({ type, name, at: cursor.at }) } : {},
    press(key) {
      if (key === 'escape') return undefined;
      const direction = meansHere(key) ? 'self' : directionOf(key);
      if (aim === 'direction' && direction) return table.act({ type, name, direction }) ? undefined : mode;
      if (hasCursor && (confirms(key) || meansHere(key)))
        return table.act({ type, name, at: cursor.at }) ? undefined : mode;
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
      return { title, lines: flowed(facts, columns - 1).map((line) => ` ${line}`) };
    },
    press(key) {
      cursor.press(key);
      return key === 'escape' || key === ';' || key === 'q' || confirms(key) ? undefined : mode;
    },
  };
  return mode;
}

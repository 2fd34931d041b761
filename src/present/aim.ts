import type { Command } from '../engine/commands.ts';
import type { Choice } from '../engine/game.ts';
import {
  type Direction,
  directionOf,
  distance,
  HEADINGS,
  headingTo,
  type Point,
  stepFrom,
} from '../engine/geometry.ts';
import type { Menu, View } from '../engine/view.ts';

/** A spell or power that has been chosen, and is shown on the map until it is confirmed. */
export interface Aim {
  readonly menu: Menu;
  readonly choice: Choice;
  readonly command: Command;
}

export function directionTo(from: Point, to: Point): Direction {
  return directionOf(headingTo(from, to));
}

export function aimedAt({ menu, choice }: Omit<Aim, 'command'>, { hero }: View, { x, y }: Point): Aim {
  const where = { none: {}, direction: { direction: directionTo(hero, { x, y }) }, square: { at: { x, y } } }[
    choice.aim
  ];
  return { menu, choice, command: { type: menu.type, name: choice.name, ...where } };
}

/** Whom a choice may be meant for, nearest first: the hero for a cure, and else the foes in sight. */
export function targetsOf({ atSelf }: Choice, { hero, monsters }: View): Point[] {
  return atSelf ? [hero] : monsters.filter(({ seen, side }) => seen && side === 'hostile');
}

/** With no target it points away from the hero. */
export function firstAim(menu: Menu, choice: Choice, view: View): Aim {
  return aimedAt({ menu, choice }, view, targetsOf(choice, view)[0] ?? stepFrom(view.hero, HEADINGS.east));
}

/** A cursor one step on, held within the map. */
export function cursorAfter({ width, height }: View, at: Point, direction: Direction): Point {
  const { x, y } = stepFrom(at, HEADINGS[direction]);
  return { x: Math.max(0, Math.min(x, width - 1)), y: Math.max(0, Math.min(y, height - 1)) };
}

/** A direction key turns a ray, and moves the cursor of what is aimed at a square. */
export function nudged(aim: Aim, view: View, direction: Direction): Aim {
  const from = direction === 'self' ? view.hero : (aim.command.at ?? view.hero);
  return aimedAt(aim, view, cursorAfter(view, from, direction));
}

export const covers = (area: readonly Point[], at: Point): boolean =>
  area.some((square) => distance(square, at) === 0);

/** What a player should know before they send something harmful over these squares. */
export function warningOf(choice: Choice, area: readonly Point[], view: View): string | undefined {
  if (choice.atSelf || choice.aim === 'none') return undefined;
  if (area.length === 0) return 'It cannot be aimed there.';
  if (covers(area, view.hero)) return 'It can reach you too.';
  return targetsOf(choice, view).some((foe) => covers(area, foe))
    ? undefined
    : 'No foe that you see is in its way.';
}

import type { Command } from '../../../engine/commands.ts';
import type { Choice } from '../../../engine/game.ts';
import { type Direction, HEADINGS, headingTo, type Point, stepFrom } from '../../../engine/geometry.ts';
import type { Menu, View } from '../../../engine/view.ts';

/** A spell or power that has been chosen, and is shown on the map until it is confirmed. */
export interface Aim {
  readonly menu: Menu;
  readonly choice: Choice;
  readonly command: Command;
}

export function directionTo(from: Point, to: Point): Direction {
  const { dx, dy } = headingTo(from, to);
  return (
    (Object.keys(HEADINGS) as Direction[]).find(
      (way) => HEADINGS[way].dx === dx && HEADINGS[way].dy === dy,
    ) ?? 'self'
  );
}

export function aimedAt({ menu, choice }: Omit<Aim, 'command'>, { hero }: View, { x, y }: Point): Aim {
  const where = { none: {}, direction: { direction: directionTo(hero, { x, y }) }, square: { at: { x, y } } }[
    choice.aim
  ];
  return { menu, choice, command: { type: menu.type, name: choice.name, ...where } };
}

/** Starts on the hero if it is meant for them, and else on the nearest foe. With none in sight it points away. */
export function firstAim(menu: Menu, choice: Choice, view: View): Aim {
  if (choice.atSelf) return aimedAt({ menu, choice }, view, view.hero);
  const foe = view.monsters.find(({ seen, side }) => seen && side === 'hostile');
  return aimedAt({ menu, choice }, view, foe ?? stepFrom(view.hero, HEADINGS.east));
}

/** A direction key turns a ray, and moves the cursor of what is aimed at a square. */
export function nudged(aim: Aim, view: View, direction: Direction): Aim {
  const from = direction === 'self' ? view.hero : (aim.command.at ?? view.hero);
  const to = stepFrom(from, HEADINGS[direction]);
  return view.map[to.y]?.[to.x] ? aimedAt(aim, view, to) : aim;
}

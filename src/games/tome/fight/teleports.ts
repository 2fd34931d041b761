import type { Heading, Point } from '../../../engine/geometry.ts';
import { div } from '../arithmetic.ts';
import { reach } from '../geometry.ts';
import type { Fight, HeroCreature, Monster } from './creatures.ts';

/** How far a thief vanishes. */
export const GETAWAY = 45;
export const PHASE = 10;
const FURTHEST = 200;

/** Between `least` and `most` squares off if there is room, and else ever more loosely. False if there is none. */
function leap(
  fight: Fight,
  actor: HeroCreature | Monster,
  least: number,
  most: number,
  suits: (square: Point, most: number) => boolean,
): boolean {
  if (!fight.setting.moves || actor.gone) return false;
  const squares = fight.board.around(actor, most).filter((square) => {
    const distance = reach(actor, square);
    return distance >= least && distance <= most && fight.isFree(square) && suits(square, most);
  });
  if (squares.length > 0) return fight.move(actor, fight.dice.pick(squares), 'teleport');
  return (
    (most < FURTHEST || least > 0) && leap(fight, actor, div(least, 2), Math.min(FURTHEST, 2 * most), suits)
  );
}

/** `teleport_player` and `teleport_away` in spells1.c. */
export function teleport(fight: Fight, actor: HeroCreature | Monster, range: number): void {
  leap(fight, actor, div(range, 2), Math.min(FURTHEST, Math.max(1, range)), () => true);
}

/**
 * How an immovable body walks (`teleport_player_directed` in spells1.c).
 * QUIRK: a diagonal heading is ignored, and gives a short hop any way.
 */
export function lurch(fight: Fight, { dx, dy }: Heading): void {
  const { hero } = fight;
  const fits = (offset: number, way: number, other: number, most: number): boolean =>
    other === 0 ? offset * way >= 0 : Math.abs(offset) <= div(most, 3);
  const suits = ({ x, y }: Point, most: number): boolean =>
    fits(x - hero.x, dx, dy, most) && fits(y - hero.y, dy, dx, most);
  if (!leap(fight, hero, div(PHASE, 4), PHASE, suits)) teleport(fight, hero, PHASE);
}

import type { Heading, Point } from '../../../engine/geometry.ts';
import { div } from '../arithmetic.ts';
import { reach, thrown } from '../geometry.ts';
import { type Fight, type HeroCreature, hasFlag, type Monster } from './creatures.ts';

/** How far a thief vanishes. */
export const GETAWAY = 45;
export const PHASE = 10;
const FURTHEST = 200;
const TRIES = 500;
/** A chance too small to be worth a roll. */
const NEVER = 1e-4;

/** How many squares of an endless floor are within a reach. */
function squaresWithin(most: number): number {
  let count = 0;
  for (let short = 0; short + div(short, 2) <= most; short++) {
    const longer = most - div(short, 2) - short;
    count += short === 0 ? 1 + 4 * longer : 4 + 8 * longer;
  }
  return count;
}

/** The game tries so many squares of a band at random, so in a small room it often misses the few that are there. */
function missesAll({ dice, setting }: Fight, free: number, least: number, most: number): boolean {
  if (!setting.natural || (least === 0 && most === FURTHEST)) return false;
  const chance = (1 - free / (squaresWithin(most) - squaresWithin(least - 1))) ** TRIES;
  return chance > NEVER && dice.chance(chance, 1);
}

/** Between `least` and `most` squares off if there is room, and else ever more loosely. False if there is none. */
function leap(
  fight: Fight,
  actor: HeroCreature | Monster,
  least: number,
  most: number,
  suits: (square: Point, most: number) => boolean,
  centre: Point = actor,
): boolean {
  if (!fight.setting.moves || actor.gone) return false;
  const squares = freeInBand(fight, centre, least, most).filter((square) => suits(square, most));
  if (squares.length > 0 && !missesAll(fight, squares.length, least, most))
    return fight.move(actor, fight.dice.pick(squares), 'teleport');
  return (
    (most < FURTHEST || least > 0) &&
    leap(fight, actor, div(least, 2), Math.min(FURTHEST, 2 * most), suits, centre)
  );
}

function freeInBand(fight: Fight, centre: Point, least: number, most: number): Point[] {
  const { board } = fight;
  // A long teleport in a small room passes through several bands that lie wholly outside it.
  if (least > reach({ x: 0, y: 0 }, { x: board.width, y: board.height })) return [];
  return board.around(centre, most).filter((square) => {
    const distance = reach(centre, square);
    return distance >= least && distance <= most && fight.isFree(square);
  });
}

/** `teleport_player` and `teleport_away` in spells1.c. */
export function teleport(fight: Fight, actor: HeroCreature | Monster, range: number): void {
  const { hero, board, dice } = fight;
  if (hero.properties.has('time resistance')) return;
  const beside = actor === hero ? board.around(hero, 1).map((square) => fight.monsterAt(square)) : [];
  if (!leap(fight, actor, div(range, 2), Math.min(FURTHEST, Math.max(1, range)), anywhere)) return;
  for (const monster of beside)
    if (monster && follows(monster) && dice.chance(monster.level, 100))
      leap(fight, monster, 1, 2, anywhere, hero);
}

const anywhere = (): boolean => true;

/** Whether it may come after a hero who teleports from beside it (`teleport_to_player` in spells1.c). */
function follows(monster: Monster): boolean {
  return (
    monster.race.spells.includes('teleport') && !hasFlag(monster, 'resists teleport') && monster.asleep === 0
  );
}

/** Brings the hero near a monster, looking ever further out (`teleport_player_to` in spells1.c). */
export function pullHero(fight: Fight, to: Point): void {
  const { hero, dice } = fight;
  if (!fight.setting.moves || hero.gone) return;
  for (let spread = 1; ; spread++) {
    for (let tries = (2 * spread + 1) ** 2 + 1; tries > 0; tries--) {
      const at = { x: to.x + dice.between(-spread, spread), y: to.y + dice.between(-spread, spread) };
      if (reach(at, hero) === 0 || fight.move(hero, at, 'teleport')) return;
    }
  }
}

/** Throws a creature up to two squares from another, and returns how many. */
export function throwBack(fight: Fight, actor: HeroCreature | Monster, from: Point): number {
  const { to, steps } = thrown(from, actor, (square) => fight.isFree(square));
  if (steps > 0) fight.move(actor, to, 'thrown');
  return steps;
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

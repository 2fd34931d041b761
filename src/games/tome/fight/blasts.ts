import type { Board } from '../../../engine/board.ts';
import { distance, type Point } from '../../../engine/geometry.ts';
import { blastSquares, explode } from '../../../engine/projections.ts';
import { rollDice, upTo } from '../arithmetic.ts';
import { blastOf } from '../death-blast.ts';
import { flight, isInner, reach } from '../geometry.ts';
import { elementOnHero, reflects } from '../monster-magic/elements.ts';
import type { Target } from '../monster-magic/target.ts';
import type { TomeRuleset } from '../ruleset.ts';
import type { Projection } from '../tables.ts';
import { type Fight, isMonster, type Monster } from './creatures.ts';
import { elementAtHero } from './element-at-hero.ts';
import { type Dose, elementAtMonster } from './element-at-monster.ts';
import { weather } from './ground.ts';

// Follows project in spells1.c. QUIRK: the test by which a monster reflects a bolt can never pass.

export interface Aim {
  readonly shape: Projection['shape'];
  readonly element: string;
  readonly radius: number;
  readonly at: Point;
}

const DEATH_RADIUS = 3;

function pathOf(fight: Fight, { shape, at }: Pick<Aim, 'shape' | 'at'>, from: Point = fight.hero): Point[] {
  return flight(fight.board, from, at, shape, (square) => fight.actorAt(square) !== undefined);
}

function centreOf(fight: Fight, aim: Aim): Point {
  const { x, y } = pathOf(fight, aim).at(-1) ?? fight.hero;
  return { x, y };
}

/** Disintegration goes through all but the outermost walls. */
function crumbling(board: Board, centre: Point, radius: number): Point[] {
  return board
    .around(centre, radius)
    .filter((at) => reach(centre, at) <= radius && (isInner(board, at) || !board.isWall(at)));
}

/** The squares that the hero's projection would cover. */
export function areaOf(fight: Fight, aim: Aim): Point[] {
  const { shape, element, radius } = aim;
  if (shape === 'bolt' || shape === 'beam') return pathOf(fight, aim);
  const centre = centreOf(fight, aim);
  if (element === 'disintegration') return crumbling(fight.board, centre, radius);
  return blastSquares(fight.board, { centre, radius, measure: reach });
}

/** The hero's own projections never harm the hero. */
export function project(rules: TomeRuleset, fight: Fight, name: string, aim: Aim, amount: number): void {
  const dose = { element: aim.element, amount };
  if (aim.shape === 'bolt' || aim.shape === 'beam') fire(rules, fight, name, pathOf(fight, aim), dose);
  else burst(rules, fight, name, centreOf(fight, aim), aim.radius, dose);
}

/** A monster's bolt, or with a radius its ball or breath, at the hero. It spares only the monster itself. */
export function projectAtHero(
  rules: TomeRuleset,
  fight: Fight,
  name: string,
  dose: Dose & { by: Monster },
  radius: number,
  target: Target,
): void {
  const { hero, dice } = fight;
  const { by, element, amount } = dose;
  const squares = pathOf(fight, { shape: radius > 0 ? 'ball' : 'bolt', at: hero }, by);
  const { x, y } = squares.at(-1) ?? by;
  if (radius > 0) {
    burst(rules, fight, name, { x, y }, radius, dose, target);
    return;
  }
  fire(rules, fight, name, squares, dose);
  if (x !== hero.x || y !== hero.y) return;
  if (reflects(dice, target)) sendBack(rules, fight, name, dose);
  else elementOnHero(dice, target, element, amount);
}

/** A bolt that the hero has reflected is the hero's own. */
function sendBack(
  rules: TomeRuleset,
  fight: Fight,
  name: string,
  { by, element, amount }: Required<Dose>,
): void {
  const { hero, dice } = fight;
  // QUIRK: it is meant to come back within a square of the caster, and goes up to two south and east of it.
  const at = { y: by.y - 1 + upTo(dice, 3), x: by.x - 1 + upTo(dice, 3) };
  const back = pathOf(fight, { shape: 'bolt', at }).slice(0, distance(hero, at));
  fire(rules, fight, name, back, { element, amount });
}

function fire(rules: TomeRuleset, fight: Fight, name: string, squares: Point[], dose: Dose): void {
  fight.emit?.({ type: 'projected', name, shape: 'beam', squares });
  for (const monster of squares.map((square) => fight.monsterAt(square)))
    if (monster) elementAtMonster(rules, fight, monster, dose);
}

function burst(
  rules: TomeRuleset,
  fight: Fight,
  name: string,
  centre: Point,
  radius: number,
  dose: Dose,
  target?: Target,
): void {
  const { board } = fight;
  const { element, by } = dose;
  const blast = { name, centre, radius, measure: reach };
  if (element === 'disintegration') {
    const walls = crumbling(board, centre, radius).filter((at) => board.isWall(at));
    for (const wall of walls) board.setWall(wall, false);
    if (walls.length > 0) fight.emit?.({ type: 'surroundingsChanged', change: 'dug' });
  }
  if (element === 'light' || element === 'darkness')
    for (const square of blastSquares(board, blast)) board.setDark(square, element === 'darkness');
  const covered = (): Point[] => blastSquares(board, blast);
  weather(fight, dose, centre, covered);
  let isHeroCaught = false;
  explode(fight, blast, (actor, away) => {
    if (!isMonster(actor)) isHeroCaught = true;
    else if (actor !== by) elementAtMonster(rules, fight, actor, dose, away);
  });
  if (!by) return;
  // QUIRK: the game works outward square by square, so a hero who is thrown to a later one is hit again.
  const { hero } = fight;
  const placeOf = (at: Point): number => reach(centre, at) * board.width * board.height + board.indexOf(at);
  while (isHeroCaught && !hero.gone) {
    const [away, place] = [reach(centre, hero), placeOf(hero)];
    if (target) elementOnHero(fight.dice, target, element, dose.amount, away);
    else elementAtHero(rules, fight, { ...dose, by }, away);
    isHeroCaught = placeOf(hero) > place && covered().some((at) => reach(at, hero) === 0);
  }
}

/** A monster with an exploding blow goes off however it dies (`monster_death` in xtra2.c). */
export function burstOnDeath(rules: TomeRuleset, fight: Fight, monster: Monster): void {
  const blast = blastOf(monster.race);
  if (!blast) return;
  const dose = { element: blast.element, amount: rollDice(fight.dice, blast.dice), by: monster };
  burst(rules, fight, 'explosion', { x: monster.x, y: monster.y }, DEATH_RADIUS, dose);
}

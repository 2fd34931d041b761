import type { Board } from '../../../engine/board.ts';
import { distance, type Point } from '../../../engine/geometry.ts';
import { blastSquares, explode } from '../../../engine/projections.ts';
import { rollDice } from '../arithmetic.ts';
import { flightPath, reach } from '../geometry.ts';
import type { TomeRuleset } from '../ruleset.ts';
import type { Projection } from '../tables.ts';
import { type Battle, isMonster, type Monster } from './creatures.ts';
import { strikeHeroWith } from './hero-struck.ts';
import { type Dose, strikeMonster } from './impacts.ts';

// Follows project in spells1.c. QUIRK: the test by which a monster reflects a bolt can never pass.

export interface Aim {
  readonly shape: Projection['shape'];
  readonly element: string;
  readonly radius: number;
  readonly at: Point;
}

const DEATH_RADIUS = 3;

/** The element of an exploding blow's blast, by its effect. Any other is a plain missile. */
const DEATH_ELEMENTS = new Map([
  ...['acid', 'lightning', 'fire', 'cold', 'poison', 'time'].map((name) => [name, name] as const),
  ['disease', 'poison'],
  ['disenchant', 'disenchantment'],
  ['confuse', 'confusion'],
  ['hallucinate', 'confusion'],
  ['shatter', 'rocket'],
]);

/** A bolt stops at the first monster, a ball flies over monsters to its square, and a beam goes on to a wall. */
function flight(arena: Battle, { shape, at }: Aim): Point[] {
  const squares: Point[] = [];
  for (const square of flightPath(arena.hero, at)) {
    if (arena.board.isWall(square)) break;
    squares.push(square);
    if (shape === 'ball' ? distance(square, at) === 0 : shape === 'bolt' && arena.actorAt(square)) break;
  }
  return squares;
}

function centreOf(arena: Battle, aim: Aim): Point {
  const { x, y } = flight(arena, aim).at(-1) ?? arena.hero;
  return { x, y };
}

/** Disintegration goes through all but the outermost walls. */
function crumbling(board: Board, centre: Point, radius: number): Point[] {
  const isInner = ({ x, y }: Point): boolean => x > 0 && y > 0 && x < board.width - 1 && y < board.height - 1;
  return board
    .around(centre, radius)
    .filter((at) => reach(centre, at) <= radius && (isInner(at) || !board.isWall(at)));
}

/** The squares that the hero's projection would cover. */
export function areaOf(arena: Battle, aim: Aim): Point[] {
  const { shape, element, radius } = aim;
  if (shape === 'bolt' || shape === 'beam') return flight(arena, aim);
  const centre = centreOf(arena, aim);
  if (element === 'disintegration') return crumbling(arena.board, centre, radius);
  return blastSquares(arena.board, { centre, radius, measure: reach });
}

/** The hero's own projections never harm the hero. */
export function project(rules: TomeRuleset, arena: Battle, name: string, aim: Aim, amount: number): void {
  const dose = { element: aim.element, amount };
  if (aim.shape === 'bolt' || aim.shape === 'beam') fire(rules, arena, name, flight(arena, aim), dose);
  else burst(rules, arena, name, centreOf(arena, aim), aim.radius, dose);
}

function fire(rules: TomeRuleset, arena: Battle, name: string, squares: Point[], dose: Dose): void {
  arena.emit?.({ type: 'projected', name, shape: 'beam', squares });
  for (const monster of squares.map((square) => arena.monsterAt(square)))
    if (monster) strikeMonster(rules, arena, monster, dose);
}

function burst(
  rules: TomeRuleset,
  arena: Battle,
  name: string,
  centre: Point,
  radius: number,
  dose: Dose,
): void {
  const { board } = arena;
  const { element, by } = dose;
  const blast = { name, centre, radius, measure: reach };
  if (element === 'disintegration') {
    const walls = crumbling(board, centre, radius).filter((at) => board.isWall(at));
    for (const wall of walls) board.setWall(wall, false);
    if (walls.length > 0) arena.emit?.({ type: 'surroundingsChanged', change: 'dug' });
  }
  if (element === 'light' || element === 'darkness')
    for (const square of blastSquares(board, blast)) board.setDark(square, element === 'darkness');
  explode(arena, blast, (actor, away) => {
    if (isMonster(actor)) strikeMonster(rules, arena, actor, dose, away);
    else if (by) strikeHeroWith(rules, arena, { ...dose, by }, away);
  });
}

/** A monster with an exploding blow goes off however it dies (`monster_death` in xtra2.c). */
export function burstOnDeath(rules: TomeRuleset, arena: Battle, monster: Monster): void {
  const blow = monster.race.blows.find(({ method }) => method === 'explode');
  if (!blow) return;
  const dose = {
    element: DEATH_ELEMENTS.get(blow.effect) ?? 'missile',
    amount: rollDice(arena.dice, blow.dice),
    by: monster,
  };
  burst(rules, arena, 'explosion', { x: monster.x, y: monster.y }, DEATH_RADIUS, dose);
}

import type { Board } from '../../../../engine/board.ts';
import {
  alongLine,
  distance,
  type Heading,
  inLine,
  type Point,
  squaredDistance,
  stepFrom,
} from '../../../../engine/geometry.ts';
import { stepsTo } from '../../../../engine/routes.ts';
import {
  canSee,
  hasTrait,
  hasWards,
  helplessFor,
  isBlocked,
  isScary,
  kindOf,
  routineOf,
  wetOrDry,
} from '../../../hack/index.ts';
import { type Fight, isConfused, type Monster } from '../creatures.ts';
import { isGrownDragon } from '../melee/breath.ts';
import { isLinedUp, REACH } from '../melee/missiles.ts';
import { bearsGrudge } from './grudges.ts';

// Which square a monster goes to. Follows m_move in monmove.c, and mfndpos and find_best_lineup in mon.c.

/** Towards its goal, away from it, or any way. */
export type Sense = 1 | -1 | 0;

/** In the game's order, which settles ties. */
// biome-ignore format: straight, and then diagonal
const LINES: readonly Heading[] = [
  { dx: 0, dy: 1 }, { dx: 1, dy: 0 }, { dx: 0, dy: -1 }, { dx: -1, dy: 0 },
  { dx: 1, dy: 1 }, { dx: 1, dy: -1 }, { dx: -1, dy: -1 }, { dx: -1, dy: 1 },
];
const LEAST_GAP = 3;
const FARTHEST_LEAP = 4;
/** With this many monsters around it, it only waits for a way through. */
const THRONG = 6;

function stepsBetween(board: Board, goal: Point, at: Point): number {
  return board.contains(goal) ? (stepsTo(board, goal)[board.indexOf(at)] as number) : distance(goal, at);
}

/** The nearest far end of a line from its foe. QUIRK: that may be a wall, beside which it then paces for ever. */
function vantage(fight: Fight, monster: Monster, foe: Point): Point {
  let best = foe;
  let fewest = Infinity;
  if (distance(monster, foe) > 2 * REACH) return foe;
  for (const line of LINES) {
    let gap = 0;
    while (gap < REACH - 1 && !fight.board.isWall(stepFrom(foe, line, gap))) {
      const blocker = fight.actorAt(stepFrom(foe, line, gap + 1));
      if (blocker && blocker !== monster) break;
      gap++;
    }
    const end = stepFrom(foe, line, gap);
    const steps = gap < LEAST_GAP ? Infinity : stepsBetween(fight.board, end, monster);
    if (steps < fewest) [best, fewest] = [end, steps];
  }
  return best;
}

function isGuess({ guessX, guessY, hasLostHero }: Monster, { x, y }: Point): boolean {
  return !hasLostHero && x === guessX && y === guessY;
}

/** A hostile monster pushes past a peaceful one, and a confused one blunders into anybody. */
function mayEnter(fight: Fight, monster: Monster, at: Point): boolean {
  if (isGuess(monster, at)) return monster.side === 'hostile' && fight.hero.gulpsLeft === undefined;
  const other = fight.monsterAt(at);
  if (!other) return true;
  return (
    (other.side === 'peaceful' && monster.side === 'hostile') ||
    isConfused(monster) ||
    bearsGrudge(fight, monster, other)
  );
}

function isClearLeap(fight: Fight, from: Point, to: Point): boolean {
  for (let steps = distance(from, to); steps > 0; steps--)
    if (!fight.isFree(alongLine(from, to, steps))) return false;
  return true;
}

function squaresOpenTo(fight: Fight, monster: Monster, leapSquared: number): Point[] {
  const { hero, board } = fight;
  const { movesStraight, keepsOutOfLine } = routineOf(monster.species);
  const isShy = keepsOutOfLine && !isConfused(monster) && canSee(monster, hero);
  const isWary = hasWards(fight) && kindOf(monster.species) !== 'minotaur';
  const radius = leapSquared > 0 ? FARTHEST_LEAP : 1;
  const squares: Point[] = [];
  let neighbours = 0;
  for (let x = monster.x - radius; x <= monster.x + radius; x++) {
    for (let y = monster.y - radius; y <= monster.y + radius; y++) {
      const at = { x, y };
      const away = squaredDistance(monster, at);
      if (away === 0 || !board.isOpen(at) || (movesStraight && away === 2)) continue;
      if (away > 2 && (away > leapSquared || !isClearLeap(fight, monster, at))) continue;
      if (fight.monsterAt(at)) neighbours++;
      if ((isWary && isScary(fight, monster, at)) || (isShy && inLine(at, hero))) continue;
      if (mayEnter(fight, monster, at) && !isBlocked(fight, monster, at)) squares.push(at);
    }
  }
  return neighbours < THRONG ? wetOrDry(fight, monster, squares) : squares.filter((at) => fight.actorAt(at));
}

/** Those that keep it in line with the hero, or out of line, if it wants that and there are any. */
function preferred(fight: Fight, monster: Monster, squares: Point[], goal: Point, linesUp: boolean): Point[] {
  const { hero } = fight;
  const isResting = monster.cooldown > 0 && isGrownDragon(monster);
  const hides = isResting && !(monster.goal?.is === 'foe' && helplessFor(hero) > 0);
  if ((!linesUp && !hides) || !canSee(monster, hero)) return squares;
  const fit = squares.filter((at) => inLine(at, hero) === linesUp);
  return fit.length > 0 || (hides && !isLinedUp(fight, monster, goal)) ? fit : squares;
}

/** One of the best squares within its reach, even if to stand still is better. Gives the goal that it went by too. */
export function chooseSquare(
  fight: Fight,
  monster: Monster,
  sense: Sense,
  leapSquared: number,
): { readonly to: Point | undefined; readonly goal: Point } {
  const { board, dice } = fight;
  const aim = monster.goal ?? monster;
  const likesLines =
    hasTrait(monster.species, 'linesUp') || (monster.cooldown === 0 && isGrownDragon(monster));
  const goal = likesLines && monster.goal?.is === 'foe' ? vantage(fight, monster, aim) : aim;
  const squares = preferred(fight, monster, squaresOpenTo(fight, monster, leapSquared), goal, goal !== aim);
  let best: Point[] = [];
  let least = Infinity;
  for (const at of squares) {
    const score = sense && sense * stepsBetween(board, goal, at);
    if (score < least) [best, least] = [[at], score];
    else if (score === least) best.push(at);
  }
  return { to: best.length > 0 ? dice.pick(best) : undefined, goal };
}

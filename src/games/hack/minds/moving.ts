import type { Point } from '../../../engine/geometry.ts';
import { distance, inLine, isBeside, squaredDistance } from '../../../engine/geometry.ts';
import type { Fight, Monster } from '../creature.ts';
import { canSee, guessOf, hasTrait, isBlind, isConfused, isFleeing, isMonster } from '../creature.ts';
import { isInCloud } from '../effects/clouds.ts';
import { teleportAtRandom, teleportToHero } from '../effects/teleports.ts';
import { itemsAt } from '../fight/level.ts';
import { hasWards, isScary } from '../fight/wards.ts';
import { wetOrDry } from '../fight/water.ts';
import { attackMonster } from '../melee/brawl.ts';
import type { Routine } from '../melee/routine.ts';
import { isCovetous, routineOf } from '../melee/routine.ts';
import { kindOf } from '../species.ts';
import { looksForItems, nearestWanted, pickUp, SEARCH_RADIUS, searchRadius } from './picking-up.ts';

// Where a monster steps. Follows m_move in monmove.c, and mfndpos in mon.c.

/** What a monster makes of its goal. One that `circles` keeps between two and four squares from it. */
export type Approach = 'toward' | 'away' | 'at random' | 'circles';

/** `busy` is an action spent on something else, which leaves no attack. */
export type Went = 'moved' | 'nowhere' | 'cornered' | 'busy';

/** The squares that it remembers having come from, and would rather not go back to. */
const TRACK_LENGTH = 4;
const SIGHT_SQUARED = 36;
const CIRCLING_SQUARED = [4, 16] as const;

export function moveMonster(fight: Fight, monster: Monster): Went {
  const { hero, dice, rules } = fight;
  const routine = routineOf(monster.species);
  if (hero.heldBy === monster.id) return 'nowhere';
  if (routine.hidesUnder && itemsAt(fight, monster).length > 0 && dice.chance(9, 10)) return 'nowhere';
  if (isCovetous(fight, monster) && !rules.covetousWalks(fight, monster)) return 'nowhere';
  if (routine.blinks && !monster.cancelled && dice.chance(1, 5)) return blink(fight, monster);
  if (hero.gulpsLeft !== undefined && !isFleeing(monster)) return 'moved';
  let approach = approachOf(fight, monster, routine);
  let goal = guessOf(monster);
  const looks = fight.level.items.length > 0 && looksForItems(fight, monster, approach);
  const wanted = looks ? nearestWanted(fight, monster) : undefined;
  if (wanted && distance(wanted, monster) === 0) {
    pickUp(fight, monster);
    return 'busy';
  }
  if (wanted) goal = wanted;
  // QUIRK: a search that was cut short counts as a find. So one that backs off turns round at four squares, and a
  // soldier at any distance beyond three.
  if (approach === 'away' && (wanted ? distance(monster, wanted) : searchRadius(monster)) < SEARCH_RADIUS) {
    if (distance(monster, guessOf(monster)) > 3) approach = 'toward';
    else goal = guessOf(monster);
  }
  // The game's monsters follow the hero's tracks round a corner. These know the way.
  const went =
    approach === 'toward' && !fight.board.hasLine(monster, goal)
      ? walkRound(fight, monster, goal)
      : step(fight, monster, goal, approach, routine);
  const mayPickUp = went === 'moved' && !monster.gone && (looks || rules.grabsInPassing(fight));
  return mayPickUp && pickUp(fight, monster) ? 'busy' : went;
}

/** A tengu teleports away, or to the hero. */
function blink(fight: Fight, monster: Monster): Went {
  if (monster.hp < 7 || monster.side !== 'hostile' || fight.dice.chance(1, 2))
    teleportAtRandom(fight, monster);
  else teleportToHero(fight, monster);
  return 'moved';
}

function approachOf(fight: Fight, monster: Monster, { isErratic }: Routine): Approach {
  const { hero, dice, board } = fight;
  if (isConfused(monster)) return 'at random';
  const isPuzzled = (): boolean =>
    squaredDistance(monster, hero) <= SIGHT_SQUARED && board.hasLine(monster, hero) && dice.chance(10, 11);
  const isAimless =
    monster.side !== 'hostile' ||
    isBlind(monster) ||
    (!canSee(monster, hero) && isPuzzled()) ||
    (isErratic && dice.chance(1, 3));
  return (
    fight.rules.keepDistance(fight, monster) ??
    (isAimless ? 'at random' : isFleeing(monster) ? 'away' : 'toward')
  );
}

function walkRound(fight: Fight, monster: Monster, goal: Point): Went {
  return fight.approach(monster, goal) ? 'moved' : 'nowhere';
}

/** The neighbouring squares that it would consider, the hero's among them, in the game's order. */
function squaresOpenTo(fight: Fight, monster: Monster, { movesStraight, keepsOutOfLine }: Routine): Point[] {
  const { hero, board } = fight;
  const isDazed = isConfused(monster);
  const isShy = keepsOutOfLine && !isDazed && canSee(monster, hero);
  const shunsGas =
    fight.level.clouds.length > 0 && fight.rules.shunsGas(monster) && !isInCloud(fight, monster);
  const isWary = hasWards(fight) && monster.species.symbol !== '@' && kindOf(monster.species) !== 'minotaur';
  const squares: Point[] = [];
  for (let x = monster.x - 1; x <= monster.x + 1; x++) {
    for (let y = monster.y - 1; y <= monster.y + 1; y++) {
      const at = { x, y };
      if (!board.isOpen(at) || (movesStraight && x !== monster.x && y !== monster.y)) continue;
      if (shunsGas && isInCloud(fight, at)) continue;
      if (isWary && isScary(fight, monster, at)) continue;
      const there = fight.actorAt(at);
      if (there === monster || (there && (there === hero ? monster.side !== 'hostile' : !isDazed))) continue;
      if (!(isShy && inLine(at, hero)) && !isBlocked(fight, monster, at)) squares.push(at);
    }
  }
  return wetOrDry(fight, monster, squares);
}

export function isBlocked({ level }: Fight, { species }: Monster, at: Point): boolean {
  return (
    level.items.some(({ x, y, item }) => x === at.x && y === at.y && item.type?.name === 'boulder') &&
    !hasTrait(species, 'throwsBoulders') &&
    !hasTrait(species, 'phases')
  );
}

function isBetter(approach: Approach, after: number, best: number): boolean {
  if (approach !== 'circles') return after < best === (approach === 'toward');
  return after < best ? after >= CIRCLING_SQUARED[1] : after <= CIRCLING_SQUARED[0];
}

/** QUIRK: the first square that it considers is taken unless a later one beats it, even if standing still is better. */
function chooseSquare(
  fight: Fight,
  monster: Monster,
  squares: readonly Point[],
  goal: Point,
  approach: Approach,
): Point | undefined {
  const { dice, board } = fight;
  if (approach === 'at random') return squares.length > 0 ? dice.pick(squares) : undefined;
  let chosen: Point | undefined;
  let best = 0;
  for (const at of squares) {
    const age = monster.track.indexOf(board.indexOf(at));
    const isRetraced = age >= 0 && age < squares.length - 1;
    if (isRetraced && !dice.chance(1, 4 * (squares.length - age))) continue;
    const after = squaredDistance(at, goal);
    if (chosen && !isBetter(approach, after, best)) continue;
    chosen = at;
    best = after;
  }
  return chosen;
}

function step(fight: Fight, monster: Monster, goal: Point, approach: Approach, routine: Routine): Went {
  const { hero, board, dice } = fight;
  // It notices a hero who is beside it, wherever it was heading.
  if (isBeside(monster, hero)) {
    monster.guessX = hero.x;
    monster.guessY = hero.y;
  }
  const to = chooseSquare(fight, monster, squaresOpenTo(fight, monster, routine), goal, approach);
  if (!to) {
    if (!routine.keepsOutOfLine) return fight.rules.items.whenHemmedIn(fight, monster) ? 'busy' : 'cornered';
    if (dice.chance(1, 2)) return 'cornered';
    teleportAtRandom(fight, monster);
    return 'moved';
  }
  const there = fight.actorAt(to);
  if (there === hero) return 'nowhere';
  if (there && isMonster(there)) attackMonster(fight, monster, there);
  // It does not step where it believes the hero to stand, but strikes at the air.
  if (there || (to.x === monster.guessX && to.y === monster.guessY)) return 'busy';
  const track = [board.indexOf(monster), ...monster.track.slice(0, TRACK_LENGTH - 1)];
  const from = { x: monster.x, y: monster.y };
  fight.move(monster, to);
  monster.track = track;
  fight.rules.afterStep(fight, monster, from);
  return 'moved';
}

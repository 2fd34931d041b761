import { Budget } from '../../../chance/budget.ts';
import { type Dice, Distribution, solve } from '../../../chance/index.ts';
import { Board } from '../../../engine/board.ts';
import { distance, type Point } from '../../../engine/geometry.ts';
import { impactOf } from '../elements.ts';
import { afterThrow, thrown } from '../geometry.ts';
import type { Race } from '../tables.ts';
import type { Attack } from './attacks.ts';
import { type Lasting, lastingTurn, launch, rollTurns, type Scene } from './launch.ts';

// The fight's own spells, solved on one monster that neither acts nor heals.

const ROOM = { width: 17, height: 7 };
const HERO: Point = { x: 3, y: 3 };
/** Enough for the strongest thunderstorm on the toughest race. */
const MOST_WORK = 4_000_000;
export const FURTHEST = ROOM.width - 1 - HERO.x;

export interface Victim {
  readonly race: Race;
  readonly level: number;
  readonly hp: number;
  /** Squares due east of the hero. */
  readonly distance: number;
  readonly heroLevel: number;
}

/** Where things stand between turns. No roll of damage changes it, since a monster that dies has lost all anyway. */
interface Standing {
  readonly monster: Point;
  readonly lasting: readonly Lasting[];
}

class LoneMonster implements Scene {
  readonly dice: Dice;
  readonly board: Board;
  readonly hero: Scene['hero'];
  readonly monster: { x: number; y: number };
  lost = 0;
  wasReached = false;
  private readonly victim: Victim;

  constructor(dice: Dice, board: Board, victim: Victim, { monster, lasting }: Standing) {
    this.dice = dice;
    this.board = board;
    this.victim = victim;
    this.hero = { ...HERO, lasting };
    this.monster = { ...monster };
  }

  monsters(): Point[] {
    return [this.monster];
  }

  monsterAt(at: Point): Point | undefined {
    return distance(at, this.monster) === 0 ? this.monster : undefined;
  }

  isHostile(): boolean {
    return true;
  }

  hit(_: Point, element: string, amount: number, away: number): void {
    const { race, level, heroLevel } = this.victim;
    const hit = { element, amount, race, level, heroLevel, distance: away };
    // The sign carries the push, so that the solver goes on once for each damage, whatever else befell.
    const outcome = this.dice.outcome((dice) => {
      const { damage, pushes } = impactOf(dice, hit);
      return pushes ? -1 - damage : damage;
    });
    const damage = outcome < 0 ? afterThrow(-1 - outcome, this.push()) : outcome;
    if (!race.flags.includes('cannot die')) this.lost += damage;
    this.wasReached = true;
  }

  private push(): number {
    const { to, steps } = thrown(HERO, this.monster, (square) => this.board.isOpen(square));
    Object.assign(this.monster, to);
    return steps;
  }
}

export interface Outcome {
  /** Hit points lost, where one more than it has stands for any death. */
  readonly lost: Distribution<number>;
  readonly wasReached: boolean;
  /** The most later turns that were counted. */
  readonly turns: number;
}

/** What a cast that works does, in its own turn and at most `limit` later ones. */
export function strikeLoneMonster(attacks: readonly Attack[], victim: Victim, limit = Infinity): Outcome {
  const board = new Board(ROOM.width, ROOM.height);
  const at = { x: HERO.x + victim.distance, y: HERO.y };
  let standing: Standing = { monster: at, lasting: [] };
  let wasReached = false;
  const solved = (play: (scene: LoneMonster) => void): Distribution<number> => {
    const from = standing;
    return solve((dice) => {
      const scene = new LoneMonster(dice, board, victim, from);
      play(scene);
      standing = { monster: scene.monster, lasting: scene.hero.lasting };
      wasReached ||= scene.wasReached;
      return scene.lost;
    });
  };

  const last = attacks.at(-1);
  const lengths = solve((dice) => Math.min(limit, last ? rollTurns(dice, last) : 0));
  const turns = lengths.max();
  const cast = solved((scene) => {
    // It is made to outlast the turns counted, and each real length is weighed in below.
    for (const attack of attacks) launch(scene, '', { ...attack, turns: Infinity, extraTurns: 0 }, at);
  });
  let sofar = added([1], cast, victim.hp + 1);
  const budget = new Budget(MOST_WORK);
  const ends: [number, number][] = [];
  let turn: { readonly key: string; readonly lost: Distribution<number> } | undefined;
  for (let done = 0; done <= turns; done++) {
    const weight = lengths.chanceOf(done);
    if (weight > 0) for (const [lost, chance] of sofar.entries()) ends.push([lost, weight * chance]);
    if (done === turns) break;
    // A turn that left everything as it stood goes the same way again.
    const key = JSON.stringify(standing);
    if (turn?.key !== key) turn = { key, lost: solved(lastingTurn) };
    budget.spendOnSums(sofar.length * turn.lost.size);
    sofar = added(sofar, turn.lost, victim.hp + 1);
  }
  return { lost: new Distribution(ends), wasReached, turns };
}

/** The chance of each total after one more loss, where `most` holds all from there up. */
function added(totals: ArrayLike<number>, loss: Distribution<number>, most: number): Float64Array {
  const sums = new Float64Array(Math.min(most, totals.length - 1 + loss.max()) + 1);
  for (const [lost, chance] of loss) {
    for (let total = 0; total < totals.length; total++) {
      const sum = Math.min(most, total + lost);
      sums[sum] = (sums[sum] as number) + chance * (totals[total] as number);
    }
  }
  return sums;
}

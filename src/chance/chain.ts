import { Budget } from './budget.ts';
import { checkCount, type Dice } from './dice.ts';
import { Distribution, ROUNDING } from './distribution.ts';
import { explore } from './explorer.ts';
import { expectedSteps, type Moves } from './waiting.ts';

export interface ChainOptions<S> {
  readonly start: S;
  /** The next state. It must not change the one that it is given. */
  readonly step: (state: S, dice: Dice) => S;
  /** States with the same key count as one. Without it, objects go by their JSON, which is slower. */
  readonly key?: (state: S) => string | number;
  /** The most work to do, in runs of `step`; 2 million unless given. */
  readonly budget?: number;
}

/** One rule applied again and again to a state. Each method throws `OverBudget` past the budget. */
export interface Chain<S> {
  /** The state after so many steps. */
  after(steps: number): Distribution<S>;
  /** The state after 1, 2, and so on up to so many steps. */
  each(steps: number): Distribution<S>[];
  /** The mean number of steps until the goal is first met; Infinity if it may never be. */
  expectedSteps(goal: (state: S) => boolean): number;
  /** The fewest steps that meet the goal with this certainty, or null if `limit` steps do not. */
  stepsNeeded(goal: (state: S) => boolean, certainty: number, limit?: number): number | null;
}

/** Solves each state's step once and keeps it, so further steps cost only arithmetic. */
export function chain<S>(options: ChainOptions<S>): Chain<S> {
  return new SolvedChain(options);
}

const LONGEST_WAIT = 100_000;

class SolvedChain<S> implements Chain<S> {
  private readonly states: S[] = [];
  private readonly places = new Map<unknown, number>();
  private readonly moves: Moves[] = [];
  /** By place: where it stood in the moves that last led to it. Quicker than a map for each state. */
  private readonly slots: number[] = [];
  private readonly options: ChainOptions<S>;
  private readonly budget: Budget;

  constructor(options: ChainOptions<S>) {
    this.options = options;
    this.budget = new Budget(options.budget);
    this.placeOf(options.start);
  }

  after(steps: number): Distribution<S> {
    checkCount(steps);
    let chances = [1];
    for (let done = 0; done < steps; done++) chances = this.advance(chances);
    return this.distribution(chances);
  }

  each(steps: number): Distribution<S>[] {
    checkCount(steps);
    let chances = [1];
    return Array.from({ length: steps }, () => {
      chances = this.advance(chances);
      this.budget.spend(chances.length / 2);
      return this.distribution(chances);
    });
  }

  expectedSteps(goal: (state: S) => boolean): number {
    const movesUntilMet = (place: number): Moves | undefined =>
      goal(this.states[place] as S) ? undefined : this.movesFrom(place);
    return expectedSteps(movesUntilMet, this.budget);
  }

  stepsNeeded(goal: (state: S) => boolean, certainty: number, limit = LONGEST_WAIT): number | null {
    if (!(certainty >= 0 && certainty <= 1)) {
      throw new RangeError(`a certainty is from 0 to 1, not ${certainty}`);
    }
    const isGoal: boolean[] = [];
    let chances = [1];
    let met = 0;
    for (let steps = 0; steps <= limit; steps++) {
      for (let place = 0; place < chances.length; place++) {
        isGoal[place] ??= goal(this.states[place] as S);
        if (!isGoal[place]) continue;
        met += chances[place] as number;
        chances[place] = 0;
      }
      const certain = chances.every((chance) => chance === 0);
      if (certain || (certainty < 1 && met >= certainty * (1 - ROUNDING))) return steps;
      const next = this.advance(chances);
      if (next.every((chance, place) => chance === chances[place])) return null;
      chances = next;
    }
    return null;
  }

  private distribution(chances: readonly number[]): Distribution<S> {
    return new Distribution(chances.map((chance, place) => [this.states[place] as S, chance]));
  }

  private advance(chances: readonly number[]): number[] {
    for (let place = 0; place < chances.length; place++) {
      if (chances[place] !== 0) this.movesFrom(place);
    }
    const next = new Array<number>(this.states.length).fill(0);
    let sums = next.length;
    for (let place = 0; place < chances.length; place++) {
      const here = chances[place] as number;
      if (here === 0) continue;
      const moves = this.moves[place] as Moves;
      for (let move = 0; move < moves.to.length; move++) {
        const to = moves.to[move] as number;
        next[to] = (next[to] as number) + here * (moves.chances[move] as number);
      }
      sums += moves.to.length;
    }
    this.budget.spendOnSums(sums);
    return next;
  }

  private movesFrom(place: number): Moves {
    this.moves[place] ??= this.solveStep(this.states[place] as S);
    return this.moves[place];
  }

  private solveStep(state: S): Moves {
    const { slots } = this;
    const to: number[] = [];
    const chances: number[] = [];
    const add = (next: S, chance: number): void => {
      const place = this.placeOf(next);
      const slot = slots[place] as number;
      if (slot < to.length && to[slot] === place) chances[slot] = (chances[slot] as number) + chance;
      else {
        slots[place] = to.push(place) - 1;
        chances.push(chance);
      }
    };
    const { step } = this.options;
    explore((dice) => step(state, dice), add, this.budget);
    return { to, chances };
  }

  private placeOf(state: S): number {
    const { key } = this.options;
    const name = key ? key(state) : typeof state === 'object' ? JSON.stringify(state) : state;
    let place = this.places.get(name);
    if (place === undefined) {
      place = this.states.push(state) - 1;
      this.places.set(name, place);
      this.slots.push(0);
    }
    return place;
  }
}

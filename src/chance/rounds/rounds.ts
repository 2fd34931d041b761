import type { Dice } from '../dice.ts';

/** All that the steps of a round can see and change. Hit points can be taken, but never read. */
export interface RoundState {
  /** The dice of the step being taken. */
  readonly dice: Dice;
  get(field: number): number;
  set(field: number, value: number): void;
  /** Records that something happened. `notes` has one bit for each thing. */
  note(notes: number): void;
  /** Takes off hit points. Whatever follows counts only if some are left. */
  hurt(amount: number): boolean;
  /** Like `hurt`, but where it would kill, at most `spared` hit points are left. A step uses one or the other. */
  wound(amount: number, spared: number): void;
  /**
   * Harm that depends on the hit points: `left` gives what remains of them, never more. A step does this at most
   * once, before any other harm. The solver asks `left` about every number, so it must read nothing else.
   */
  reduce(left: (hp: number) => number): void;
}

export interface Named {
  readonly name: string;
}

/**
 * One action, in two halves, so that the solver need not run each effect again for each way of
 * choosing it. `choose` does no harm and makes no notes. A rule that `act` hands to its dice must not
 * read the state.
 */
export interface Step<Choice extends Named = Named> {
  choose(dice: Dice): Choice | undefined;
  act(dice: Dice, choice: Choice): void;
}

export interface Field {
  readonly start: number;
  /** Its values run from 0 to one below this. */
  readonly size: number;
  /**
   * Such fields are interchangeable, and seldom read. The solver carries the odds of each one's
   * value in place of the value, and so has far fewer states. It gives up if one act reads two.
   */
  readonly asOdds?: boolean;
}

/** Rounds of the same steps that wear down a pool of hit points, beside a few small fields. */
export interface RoundsModel {
  readonly hp: number;
  readonly rounds: number;
  readonly fields: readonly Field[];
  /** The notes that a death makes. */
  readonly deathNotes: number;
  /** The steps of a round. One of these holds for all the rounds, with its chance. */
  readonly plans: readonly Plan[];
}

export interface Plan {
  readonly chance: number;
  /** The model's fields, where this plan lets the solver keep them in another way. */
  readonly fields?: readonly Field[];
  steps(state: RoundState): readonly Step[];
}

export const NOTE_BITS = 30;

/** The odds of all the rounds, as they are added up. */
export class Totals {
  /** The chance of ending alive with so many hit points lost. */
  readonly lost: Float64Array;
  /** The chance of dying in each round. */
  readonly deaths: Float64Array;
  /** The chance that each note was made at least once, by its bit. */
  readonly noted = new Float64Array(NOTE_BITS);
  readonly causes = new Map<string, number>();
  /** The first choice made in the first round. */
  readonly opening = new Map<string | undefined, number>();

  constructor({ hp, rounds }: RoundsModel) {
    this.lost = new Float64Array(hp);
    this.deaths = new Float64Array(rounds);
  }

  die(round: number, cause: string, chance: number): void {
    addAt(this.deaths, round, chance);
    addTo(this.causes, cause, chance);
  }
}

export function addAt(sums: Float64Array, at: number, amount: number): void {
  sums[at] = (sums[at] as number) + amount;
}

export function addTo<K>(sums: Map<K, number>, key: K, amount: number): void {
  sums.set(key, (sums.get(key) ?? 0) + amount);
}

/** The number of the lowest bit that is set. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

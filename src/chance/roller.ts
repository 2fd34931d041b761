import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import {
  type Accept,
  type Collection,
  checkCount,
  checkOdds,
  checkRange,
  type Dice,
  type Rule,
  totalWeight,
} from './dice.ts';

/** A generator's position, as plain JSON: four 32-bit numbers. */
export type DiceState = readonly number[];

export interface SeededDice extends Dice {
  /** The state from which `restoreDice` goes on with the very same rolls. */
  save(): DiceState;
}

/** Gives 32 random bits at a time. */
interface Bits {
  next(): number;
  getState(): DiceState;
}

const SPAN = 2 ** 32;
/** Up to here, 16 bits times the range fit in 31. */
const TINY_RANGE = 0x7fff;
/** Up to here, 32 bits times the range is still exact in a double. */
const SMALL_RANGE = 2 ** 21;
const HOPELESS_REDRAWS = 10_000_000;

// One class serves every generator: a rule slows down once it has met more than two kinds of Dice.
class Roller implements SeededDice {
  private readonly bits: Bits;

  constructor(bits: Bits) {
    this.bits = bits;
  }

  save(): DiceState {
    return this.bits.getState();
  }

  // Lemire's method: the top half of 32 bits times n. Kept short and in whole numbers, so that it is inlined.
  below(n: number): number {
    if ((n & TINY_RANGE) !== n || n === 0) return this.belowLarge(n);
    const bits = this.bits.next();
    if (Math.imul(bits, n) >>> 0 < n) return this.unbiased(bits, n);
    return (Math.imul(bits >>> 16, n) + (Math.imul(bits & 0xffff, n) >>> 16)) >>> 16;
  }

  /** The few draws that would favour some results are thrown away. */
  private unbiased(first: number, n: number): number {
    let bits = first;
    while (Math.imul(bits, n) >>> 0 < SPAN % n) bits = this.bits.next();
    return Math.floor(((bits >>> 0) * n) / SPAN);
  }

  private belowLarge(n: number): number {
    checkRange(n);
    return n <= SMALL_RANGE ? this.unbiased(this.bits.next(), n) : Math.floor(this.fraction() * n);
  }

  private fraction(): number {
    return ((this.bits.next() >>> 5) * 2 ** 26 + (this.bits.next() >>> 6)) / 2 ** 53;
  }

  between(low: number, high: number): number {
    return low + this.below(high - low + 1);
  }

  chance(k: number, n: number): boolean {
    return (k | 0) === k && (n | 0) === n && k > 0 && k < n ? this.below(n) < k : this.oddChance(k, n);
  }

  private oddChance(k: number, n: number): boolean {
    checkOdds(k, n);
    return k <= 0 || k >= n ? k > 0 : this.fraction() * n < k;
  }

  roll(count: number, sides: number): number {
    checkCount(count);
    if (sides === 0) return 0;
    let total = count;
    for (let die = 0; die < count; die++) total += this.below(sides);
    return total;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)] as T;
  }

  weighted<T>(choices: readonly T[], weightOf: (choice: T) => number): T {
    const total = totalWeight(choices, weightOf);
    for (;;) {
      let left = this.fraction() * total;
      for (const choice of choices) {
        left -= weightOf(choice);
        if (left < 0) return choice;
      }
    }
  }

  outcome<T>(rule: Rule<T>): T {
    return rule(this);
  }

  redraw<T>(draw: Rule<T>, accept: Accept<T>): T {
    for (let tries = 0; tries < HOPELESS_REDRAWS; tries++) {
      const value = draw(this);
      if (accept(value, this)) return value;
    }
    throw new RangeError('redraw never accepts a value');
  }

  retry<T>(tries: number, draw: Rule<T>, accept: Accept<T>): T | undefined {
    checkCount(tries);
    for (let tried = 0; tried < tries; tried++) {
      const value = draw(this);
      if (accept(value, this)) return value;
    }
    return undefined;
  }

  sum(times: number, rule: Rule<number>): number {
    checkCount(times);
    let total = 0;
    for (let time = 0; time < times; time++) total += rule(this);
    return total;
  }

  count(times: number, k: number, n: number): number {
    checkCount(times);
    let hits = 0;
    for (let time = 0; time < times; time++) if (this.chance(k, n)) hits++;
    return hits;
  }

  collect<T>(times: number | Rule<number>, draw: Rule<T | undefined>): Collection<T> {
    const draws = typeof times === 'number' ? times : times(this);
    checkCount(draws);
    const found = new Set<T>();
    for (let drawn = 0; drawn < draws; drawn++) {
      const item = draw(this);
      if (item !== undefined) found.add(item);
    }
    return { has: (item) => found.has(item), size: () => found.size, items: () => [...found] };
  }
}

/** MurmurHash3's finaliser, so that neighbouring seeds start far apart. */
function scramble(word: number): number {
  let mixed = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

/** Dice that give the same rolls for the same seed, in every release. Each `stream` is independent. */
export function seededDice(seed: number, stream = 0): SeededDice {
  if (!Number.isSafeInteger(seed) || !Number.isSafeInteger(stream)) {
    throw new RangeError(`a seed and its stream are whole numbers, not ${seed} and ${stream}`);
  }
  const state = [1, 2, 3, 4].map((lane) =>
    [seed, Math.floor(seed / SPAN), stream].reduce(
      (hash, word) => scramble(hash ^ word),
      Math.imul(lane, 0x9e3779b9),
    ),
  );
  return restoreDice(state);
}

/** Dice that go on from where `save()` left off. */
export function restoreDice(state: DiceState): SeededDice {
  const isWord = (word: number): boolean => (word | 0) === word;
  if (state.length !== 4 || !state.every(isWord) || state.every((word) => word === 0)) {
    throw new RangeError('the state of dice is four 32-bit numbers, not all 0');
  }
  return new Roller(xoroshiro128plusFromState(state));
}

/** Dice over your own generator, which gives numbers from 0 up to but not including 1. */
export function diceFrom(random: () => number): Dice {
  return new Roller({
    next(): number {
      const fraction = random();
      if (!(fraction >= 0 && fraction < 1)) {
        throw new RangeError(`the generator gave ${fraction}, not a number from 0 up to 1`);
      }
      // A coarse generator leaves the low bits 0, which `below` would throw away for ever.
      const bits = (fraction * SPAN) | 0;
      return (bits & 0xff) === 0 ? bits | 0x7f : bits;
    },
    getState(): DiceState {
      throw new TypeError('your own generator keeps its own state');
    },
  });
}

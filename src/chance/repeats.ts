import type { Budget } from './budget.ts';

/** The chances of consecutive whole numbers, from `least` up. */
export interface Run {
  readonly least: number;
  readonly chances: Float64Array;
}

const NOTHING: Run = { least: 0, chances: Float64Array.of(1) };

/** Small rolls come up in every state of a chain, so they are kept. The key is `count * SMALL + sides`. */
const smallRolls = new Map<number, Run>();
const SMALL = 64;

/** The sum of `count` dice, in time proportional to count squared times sides. */
export function diceRun(count: number, sides: number, budget: Budget): Run {
  const size = count * (sides - 1) + 1;
  // Charged even if it is kept, so that whether a rule fits its budget never depends on earlier work.
  budget.spendOnSums((count * size) / 2);
  budget.spend(size / 10);
  if (count >= SMALL || sides >= SMALL) return sumOfDice(count, sides, size);
  const key = count * SMALL + sides;
  if (!smallRolls.has(key)) smallRolls.set(key, sumOfDice(count, sides, size));
  return smallRolls.get(key) as Run;
}

function sumOfDice(count: number, sides: number, size: number): Run {
  let before = new Float64Array(size);
  let after = new Float64Array(size);
  before[0] = 1;
  for (let die = 1; die <= count; die++) {
    addDie(before, after, die * (sides - 1), sides);
    [before, after] = [after, before];
  }
  return { least: count, chances: before };
}

// A sliding sum loses the falling tail to rounding, so only the rising half is summed, then mirrored.
function addDie(before: Float64Array, after: Float64Array, last: number, sides: number): void {
  let window = 0;
  for (let at = 0; at <= last >> 1; at++) {
    window += before[at] as number;
    if (at >= sides) window -= before[at - sides] as number;
    after[at] = after[last - at] = window / sides;
  }
}

/** The sum of `times` separate draws from one run. */
export function repeatedRun(run: Run, times: number, budget: Budget): Run {
  let total = NOTHING;
  let doubled = run;
  for (let left = times; left > 0; left = Math.floor(left / 2)) {
    if (left % 2 === 1) total = addRuns(total, doubled, budget);
    if (left > 1) doubled = addRuns(doubled, doubled, budget);
  }
  return total;
}

function addRuns(a: Run, b: Run, budget: Budget): Run {
  budget.spendOnSums(a.chances.length * b.chances.length);
  const chances = new Float64Array(a.chances.length + b.chances.length - 1);
  for (let i = 0; i < a.chances.length; i++) {
    const first = a.chances[i] as number;
    for (let j = 0; j < b.chances.length; j++) {
      chances[i + j] = (chances[i + j] as number) + first * (b.chances[j] as number);
    }
  }
  return { least: a.least + b.least, chances };
}

export function runOf(outcomes: ReadonlyMap<number, number>, budget: Budget): Run {
  let [least, most] = [Infinity, -Infinity];
  for (const value of outcomes.keys()) {
    if (!Number.isInteger(value)) throw new RangeError(`only whole numbers are summed, not ${value}`);
    [least, most] = [Math.min(least, value), Math.max(most, value)];
  }
  budget.spend((most - least) / 10);
  const chances = new Float64Array(most - least + 1);
  for (const [value, chance] of outcomes) chances[value - least] = chance;
  return { least, chances };
}

/** The chance of each number of hits, from 0 to `times`. */
export function binomial(times: number, hit: number): Float64Array {
  const chances = new Float64Array(times + 1);
  // Working outward from the likeliest count keeps every term in range, however many times there are.
  const likeliest = Math.min(times, Math.floor((times + 1) * hit));
  const odds = hit / (1 - hit);
  chances[likeliest] = 1;
  for (let k = likeliest; k < times; k++) {
    chances[k + 1] = ((chances[k] as number) * odds * (times - k)) / (k + 1);
  }
  for (let k = likeliest; k > 0; k--) {
    chances[k - 1] = ((chances[k] as number) * k) / (odds * (times - k + 1));
  }
  const total = chances.reduce((sum, chance) => sum + chance, 0);
  return chances.map((chance) => chance / total);
}

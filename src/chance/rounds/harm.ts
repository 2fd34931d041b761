import { addAt } from './rounds.ts';

/** For each loss so far, the loss that it turns into. All the hit points is a death. */
export type Reduction = Int32Array;

/** The odds of the hit points that one act takes. */
export interface Harm {
  readonly least: number;
  /** The chance of each amount from `least` up, short of those that kill from full health. */
  readonly chances: Float64Array;
  /** The chance of at least each amount from `least` up. Its last entry is that of killing from full health. */
  readonly tail: Float64Array;
  /** The most hit points left where it would kill; 0 if it does kill. */
  readonly spared: number;
  /** It comes before the rest. */
  readonly reduction: Reduction | undefined;
}

/** A stretch of `cells` that holds the chance of each loss from `low` to `high`; a loss of n is at `origin + n`. */
export interface Span {
  cells: Float64Array;
  low: number;
  high: number;
}

export function harmOf(
  amounts: ReadonlyMap<number, number>,
  total: number,
  spared: number,
  hp: number,
  reduction: Reduction | undefined,
): Harm {
  let [least, most] = [hp, -1];
  for (const amount of amounts.keys()) {
    if (amount < hp) [least, most] = [Math.min(least, amount), Math.max(most, amount)];
  }
  const chances = new Float64Array(Math.max(0, most - least + 1));
  const tail = new Float64Array(chances.length + 1);
  for (const [amount, chance] of amounts) {
    if (amount < hp) chances[amount - least] = chance / total;
    else tail[chances.length] = chance / total;
  }
  for (let at = chances.length - 1; at >= 0; at--)
    tail[at] = (tail[at + 1] as number) + (chances[at] as number);
  return { least, chances, tail, spared, reduction };
}

/**
 * Several harms as one, each with its weight, to be spread in one pass. It is not for `killedBy`: its tail holds only
 * what the harms that spare would kill. Those must all spare alike, and none may have a reduction.
 */
export function blended(parts: readonly (readonly [Harm, weight: number])[]): Harm {
  const least = Math.min(...parts.map(([harm]) => harm.least));
  const length = Math.max(...parts.map(([harm]) => harm.least + harm.chances.length)) - least;
  const [chances, tail] = [new Float64Array(length), new Float64Array(length + 1)];
  for (const [harm, weight] of parts) {
    addScaled(weight, harm.chances, 0, harm.chances.length - 1, chances, harm.least - least);
    if (harm.spared > 0)
      for (let at = 0; at <= length; at++) addAt(tail, at, weight * chanceOfAtLeast(harm, least + at));
  }
  return {
    least,
    chances,
    tail,
    spared: Math.max(...parts.map(([harm]) => harm.spared)),
    reduction: undefined,
  };
}

/** The least and the most that the survivors of a reduction have lost. With no survivors, `low` is above `high`. */
export function reducedRange(reduction: Reduction, from: Span): Pick<Span, 'low' | 'high'> {
  let [low, high] = [reduction.length, -1];
  for (const lost of reduction.subarray(from.low, from.high + 1))
    if (lost < reduction.length) [low, high] = [Math.min(low, lost), Math.max(high, lost)];
  return { low, high };
}

/** The survivors of a reduction, in cells of their own whose origin is 0. The last cell holds the dead. */
function reduced(reduction: Reduction, from: Span, origin: number): Span {
  const cells = new Float64Array(reduction.length + 1);
  for (let lost = from.low; lost <= from.high; lost++)
    addAt(cells, reduction[lost] as number, from.cells[origin + lost] as number);
  const { low, high } = reducedRange(reduction, from);
  return { cells, low, high };
}

export function massOf({ cells, low, high }: Span, origin: number): number {
  let mass = 0;
  for (let at = origin + low; at <= origin + high; at++) mass += cells[at] as number;
  return mass;
}

function chanceOfAtLeast({ least, tail }: Harm, amount: number): number {
  return tail[Math.max(0, Math.min(amount - least, tail.length - 1))] as number;
}

/** How much of a span the harm kills. */
export function killedBy(harm: Harm, from: Span, origin: number, hp: number): number {
  if (!harm.reduction) return killedByAmount(harm, from, origin, hp);
  const left = reduced(harm.reduction, from, origin);
  return (left.cells[hp] as number) + killedByAmount(harm, left, 0, hp);
}

function killedByAmount(harm: Harm, { cells, low, high }: Span, origin: number, hp: number): number {
  if (harm.spared > 0) return 0;
  let killed = 0;
  for (let lost = high; lost >= low; lost--) {
    const deadly = chanceOfAtLeast(harm, hp - lost);
    if (deadly === 0) break;
    killed += deadly * (cells[origin + lost] as number);
  }
  return killed;
}

/** Adds `weight` times one span to another, unharmed. */
export function carry(weight: number, from: Span, origin: number, cells: Float64Array, target: number): void {
  addScaled(weight, from.cells, origin + from.low, origin + from.high, cells, target + from.low);
}

function addScaled(
  weight: number,
  source: Float64Array,
  first: number,
  last: number,
  cells: Float64Array,
  start: number,
): void {
  for (let from = first, to = start; from <= last; from++, to++) {
    cells[to] = (cells[to] as number) + weight * (source[from] as number);
  }
}

const TAPS = 6;

/** As `addScaled` for six amounts in a row. Nearly all of the solver's time is spent here, and one pass is thrice as quick as six. */
function addTaps(
  chances: Float64Array,
  at: number,
  weight: number,
  source: Float64Array,
  first: number,
  last: number,
  cells: Float64Array,
  start: number,
  end: number,
): void {
  const w0 = weight * (chances[at] as number);
  const w1 = weight * (chances[at + 1] as number);
  const w2 = weight * (chances[at + 2] as number);
  const w3 = weight * (chances[at + 3] as number);
  const w4 = weight * (chances[at + 4] as number);
  const w5 = weight * (chances[at + 5] as number);
  let s1 = 0;
  let s2 = 0;
  let s3 = 0;
  let s4 = 0;
  let s5 = 0;
  for (let from = first, to = start; to <= end; from++, to++) {
    const s0 = from <= last ? (source[from] as number) : 0;
    cells[to] = (cells[to] as number) + (w0 * s0 + w1 * s1 + w2 * s2) + (w3 * s3 + w4 * s4 + w5 * s5);
    s5 = s4;
    s4 = s3;
    s3 = s2;
    s2 = s1;
    s1 = s0;
  }
}

/** Adds `weight` times what survives the harm to another span. */
export function spread(
  harm: Harm,
  weight: number,
  from: Span,
  fromOrigin: number,
  cells: Float64Array,
  target: number,
  hp: number,
): void {
  const { least, chances, spared, reduction } = harm;
  const { cells: source, low, high } = reduction ? reduced(reduction, from, fromOrigin) : from;
  const origin = reduction ? 0 : fromOrigin;
  for (let at = 0; at < chances.length; ) {
    const last = Math.min(high, hp - 1 - least - at);
    if (last < low) break;
    const shifted = target + least + at;
    if (at + TAPS <= chances.length && chances[at + 1] !== 0) {
      const end = Math.min(high + TAPS - 1, hp - 1 - least - at);
      addTaps(chances, at, weight, source, origin + low, origin + last, cells, shifted + low, shifted + end);
      at += TAPS;
    } else {
      const share = weight * (chances[at++] as number);
      if (share !== 0) addScaled(share, source, origin + low, origin + last, cells, shifted + low);
    }
  }
  if (spared === 0) return;
  for (let lost = high; lost >= low; lost--) {
    const deadly = chanceOfAtLeast(harm, hp - lost);
    if (deadly === 0) break;
    const left = target + Math.max(lost, hp - spared);
    cells[left] = (cells[left] as number) + weight * deadly * (source[origin + lost] as number);
  }
}

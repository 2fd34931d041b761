import type { Budget } from '../budget.ts';
import { binomial } from '../repeats.ts';
import { type Harm, harmOf, killedBy, massOf, type Span, spread } from './harm.ts';
import { addAt, addTo } from './rounds.ts';

// Rounds that are all alike, each of which wears down at most one of two pools. Given how many rounds hit each pool,
// the two are independent. So each is solved alone, hit by hit, and the counts are mixed in afterwards.

/** One way that a round can go. All the ways that do nothing may be left out. */
export interface Way {
  readonly chance: number;
  readonly cause: string;
  /** Which pool it takes from, if any. */
  readonly pool: 0 | 1 | undefined;
  readonly amount: number;
  /** In place of an amount: what is left of the pool afterwards, which is never below 0 or above its size. */
  readonly leaves?: (left: number) => number;
  /** One bit for each thing that happens. */
  readonly notes: number;
}

/** A pool that falls below 0 ends the rounds. */
export interface TwoPools {
  readonly sizes: readonly [number, number];
  readonly rounds: number;
  readonly ways: readonly Way[];
}

export interface PoolTotals {
  /** The chance of dying in each round. */
  readonly deaths: Float64Array;
  readonly causes: Map<string, number>;
  /** The chance of ending alive with so much of the first pool lost. */
  readonly lost: Float64Array;
  /** The mean loss from the second pool, which is at most all of it. */
  readonly meanSecondLoss: number;
}

const NEGLIGIBLE = 1e-20;

const sumOf = (ways: readonly Way[]): number => ways.reduce((sum, { chance }) => sum + chance, 0);

/** One pool, hit by hit. Each list starts at no hits, and stops where the rest is negligible. */
class Pool {
  /** The chance that a round hits it. */
  readonly chance: number;
  readonly alive = [1];
  /** With a death as the whole pool. */
  readonly meanLoss = [0];
  /** For each cause: the chance that the next hit is the one that kills, and is of that cause. */
  readonly kills = new Map<string, number[]>();
  private readonly size: number;
  private readonly hits: readonly Way[];
  private readonly total: number;

  /** `among` is the chance of all the ways that are counted. */
  constructor({ sizes, ways }: TwoPools, which: 0 | 1, among: number) {
    this.size = sizes[which];
    this.hits = ways.filter(({ pool }) => pool === which);
    this.total = sumOf(this.hits);
    this.chance = Math.min(1, this.total / among);
  }

  private harmOf(ways: readonly Way[]): Harm {
    const amounts = new Map<number, number>();
    for (const { amount, chance } of ways) addTo(amounts, Math.min(this.size + 1, amount), chance);
    return harmOf(amounts, this.total, 0, this.size + 1, undefined);
  }

  /** `seen` is given the odds of each loss after each number of hits. */
  wear(rounds: number, budget: Budget, seen?: (hits: number, losses: Span) => void): this {
    const { size, hits, total } = this;
    const [plain, shares] = [hits.filter(({ leaves }) => !leaves), hits.filter(({ leaves }) => leaves)];
    const harm = this.harmOf(plain);
    const causes = [...new Set(plain.map(({ cause }) => cause))].map((cause) => {
      const kills: number[] = [];
      this.kills.set(cause, kills);
      return { kills, harm: this.harmOf(plain.filter((way) => way.cause === cause)) };
    });
    const most = binomial(rounds, this.chance).findLastIndex((chance) => chance > NEGLIGIBLE);
    let losses: Span = { cells: Float64Array.of(1), low: 0, high: 0 };
    seen?.(0, losses);
    for (let count = 1; count <= most && losses.low <= losses.high; count++) {
      budget.spendOnSums(size + (losses.high - losses.low + 1) * (harm.chances.length + 10 * shares.length));
      for (const cause of causes) cause.kills.push(killedBy(cause.harm, losses, 0, size + 1));
      const cells = new Float64Array(size + 1);
      spread(harm, 1, losses, 0, cells, 0, size + 1);
      for (const { leaves = Number, chance } of shares) {
        for (let lost = losses.low; lost <= losses.high; lost++)
          addAt(cells, size - leaves(size - lost), (chance / total) * (losses.cells[lost] as number));
      }
      const counts = (chance: number): boolean => chance > NEGLIGIBLE;
      losses = { cells, low: Math.max(0, cells.findIndex(counts)), high: cells.findLastIndex(counts) };
      const alive = massOf(losses, 0);
      this.alive.push(alive);
      this.meanLoss.push(cells.reduce((sum, chance, lost) => sum + chance * lost, (1 - alive) * size));
      seen?.(count, losses);
    }
    return this;
  }

  /** The chance that it has not run out, after each number of rounds that did not hit the other pool. */
  aliveBeside(other: Pool, rounds: number): number[] {
    const chance = this.chance === 0 ? 0 : Math.min(1, this.chance / (1 - other.chance));
    return Array.from({ length: rounds + 1 }, (_, count) =>
      chance === 0 ? 1 : dot(binomial(count, chance), this.alive),
    );
  }

  /** After so many rounds: the chance of each number of hits, with the other pool not run out. */
  hitsAfter(rounds: number, otherAlive: readonly number[]): Float64Array {
    return binomial(rounds, this.chance).map(
      (chance, hits) => chance * (otherAlive[rounds - hits] as number),
    );
  }
}

function dot(weights: Float64Array, figures: readonly number[]): number {
  let sum = 0;
  for (let at = Math.min(weights.length, figures.length) - 1; at >= 0; at--)
    sum += (weights[at] as number) * (figures[at] as number);
  return sum;
}

/** The exact odds of all the rounds. Throws `OverBudget` rather than take long. */
export function solveTwoPools(model: TwoPools, budget: Budget): PoolTotals {
  const { rounds, sizes } = model;
  const [first, second] = [new Pool(model, 0, 1), new Pool(model, 1, 1).wear(rounds, budget)];
  const secondAlive = second.aliveBeside(first, rounds);
  const atEnd = first.hitsAfter(rounds, secondAlive);
  const lost = new Float64Array(sizes[0] + 1);
  first.wear(rounds, budget, (hits, { cells, low, high }) => {
    for (let at = low; at <= high; at++) addAt(lost, at, (atEnd[hits] as number) * (cells[at] as number));
  });
  const firstAlive = first.aliveBeside(second, rounds);
  const gains = second.meanLoss.slice(1).map((loss, hits) => loss - (second.meanLoss[hits] as number));
  const [deaths, causes] = [new Float64Array(rounds), new Map<string, number>()];
  let meanSecondLoss = 0;
  for (let round = 0; round < rounds; round++) {
    for (const pool of [first, second]) {
      const hits = pool.hitsAfter(round, pool === first ? secondAlive : firstAlive);
      for (const [cause, kills] of pool.kills) {
        const death = pool.chance * dot(hits, kills);
        addAt(deaths, round, death);
        addTo(causes, cause, death);
      }
      if (pool === second) meanSecondLoss += pool.chance * dot(hits, gains);
    }
  }
  return { deaths, causes, lost, meanSecondLoss };
}

/** The chance that a note is made at least once, even in the round that kills. */
export function chanceOfNote(model: TwoPools, note: number, budget: Budget): number {
  const { rounds, ways } = model;
  const each = Math.min(1, sumOf(ways.filter(({ notes }) => notes & note)));
  if (each === 0 || each === 1) return each;
  // It comes first in some round, which was reached alive by way of rounds that all lacked it.
  const without = { ...model, ways: ways.filter(({ notes }) => !(notes & note)) };
  const first = new Pool(without, 0, 1 - each).wear(rounds - 1, budget);
  const secondAlive = new Pool(without, 1, 1 - each).wear(rounds - 1, budget).aliveBeside(first, rounds);
  let chance = 0;
  for (let round = 0; round < rounds; round++)
    chance += each * (1 - each) ** round * dot(first.hitsAfter(round, secondAlive), first.alive);
  return Math.min(1, chance);
}

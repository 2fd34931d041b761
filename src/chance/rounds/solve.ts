import { Budget, OverBudget } from '../budget.ts';
import { type Edge, type Flow, Graph, type Ways } from './graph.ts';
import { carry, killedBy, massOf, reducedRange, type Span, spread } from './harm.ts';
import { addAt, lowestBit, type RoundsModel, Totals } from './rounds.ts';

/** A state less likely than this is dropped: beside 1, a float cannot hold it. */
const NEGLIGIBLE = 1e-20;
/** A plan that is solved earns back some budget, so that many light ones go through, and a heavy one still fails soon. */
const REFUND = 100_000;
const MOST_REFUNDS = 64;
const MOST_CELLS = 4_000_000;

/**
 * The odds of the hit points lost in one state. "At least once" needs, for each note, the same odds
 * over only the ways that have not yet made it. That is all of them or none, unless the note is
 * `mixed`; only then does it get a lane of cells, after the main one.
 */
interface Pool extends Span {
  readonly state: number;
  origin: number;
  /** Notes made on every way here. */
  certain: number;
  /** Notes made on some ways here, and not on others. */
  mixed: number;
  mass: number;
}

/** The exact odds of all the rounds. Throws `OverBudget` rather than take more than a few seconds or 150 MB. */
export function solveRounds(model: RoundsModel, budget = new Budget()): Totals {
  const totals = new Totals(model);
  const solver = new Solver(model, totals, budget);
  for (const [at, plan] of model.plans.entries()) {
    solver.follow(new Graph(model, plan, budget), plan.chance);
    if (at < MOST_REFUNDS) budget.spend(-REFUND);
  }
  return totals;
}

function bitCount(bits: number): number {
  let count = 0;
  for (let left = bits; left; left &= left - 1) count++;
  return count;
}

/** Where a pool keeps the ways that lack a note. */
function laneOf(pool: Pool, note: number): number {
  if (!(pool.mixed & note)) return pool.origin;
  return pool.origin + (1 + bitCount(pool.mixed & (note - 1))) * (pool.high - pool.low + 1);
}

class Solver {
  private readonly model: RoundsModel;
  private readonly totals: Totals;
  private readonly budget: Budget;
  private cells: Float64Array = new Float64Array(8);
  private spare: Float64Array = new Float64Array(8);
  /** The pools of the step being worked out, by state. */
  private coming: (Pool | undefined)[] = [];
  private round = 0;

  constructor(model: RoundsModel, totals: Totals, budget: Budget) {
    this.model = model;
    this.totals = totals;
    this.budget = budget;
  }

  follow(graph: Graph, mass: number): void {
    graph.addOpening(this.totals.opening, mass);
    const cells = Float64Array.of(mass);
    let pools: Pool[] = [{ cells, low: 0, high: 0, state: 0, origin: 0, certain: 0, mixed: 0, mass }];
    for (this.round = 0; this.round < this.model.rounds; this.round++) {
      for (const step of graph.steps) {
        pools = this.advance(
          pools,
          pools.map((pool) => graph.waysFrom(pool.state, step)),
        );
      }
    }
    for (const pool of pools) carry(1, pool, pool.origin, this.totals.lost, 0);
  }

  private advance(pools: readonly Pool[], ways: readonly Ways[]): Pool[] {
    const next: Pool[] = [];
    for (const [at, pool] of pools.entries()) {
      for (const flow of (ways[at] as Ways).flows) this.makeRoom(pool, flow, next);
    }
    this.allot(next);
    for (const [at, pool] of pools.entries()) {
      const { edges, flows } = ways[at] as Ways;
      for (const edge of edges) this.tally(pool, edge);
      for (const flow of flows) this.flow(pool, flow);
    }
    for (const pool of next) {
      this.coming[pool.state] = undefined;
      pool.mass = massOf(pool, pool.origin);
    }
    return next.filter((pool) => pool.mass > NEGLIGIBLE);
  }

  private survivable(from: Pool, { result: { harm } }: Flow): boolean {
    if (!harm) return true;
    const { low } = harm.reduction ? reducedRange(harm.reduction, from) : from;
    return low + (harm.spared > 0 ? 0 : harm.least) < this.model.hp;
  }

  private makeRoom(from: Pool, edge: Flow, next: Pool[]): void {
    const { harm, notes, lateNotes } = edge.result;
    const breadth = harm ? harm.chances.length + 1 : 1;
    this.budget.spendOnSums(
      (bitCount(from.mixed) + 1) * (20 + (from.high - from.low + 1) * (1 + breadth / 4)),
    );
    if (!this.survivable(from, edge)) return;
    const { hp } = this.model;
    let { low, high } = harm?.reduction ? reducedRange(harm.reduction, from) : from;
    if (harm) {
      const spares = harm.spared > 0 && (high + harm.least + breadth > hp || harm.tail[breadth - 1] !== 0);
      low = Math.min(low + harm.least, spares ? Math.max(low, hp - harm.spared) : hp);
      high = spares ? hp - 1 : Math.min(hp - 1, high + harm.least + breadth - 2);
    }
    const certain = from.certain | notes | lateNotes;
    const mixed = from.mixed & ~certain;
    const pool = this.coming[edge.to];
    if (pool) {
      pool.low = Math.min(pool.low, low);
      pool.high = Math.max(pool.high, high);
      pool.mixed |= mixed | (pool.certain ^ certain);
      pool.certain &= certain;
    } else {
      const made = { cells: this.cells, low, high, state: edge.to, origin: 0, certain, mixed, mass: 0 };
      while (this.coming.length < edge.to) this.coming.push(undefined);
      this.coming[edge.to] = made;
      next.push(made);
    }
  }

  private allot(pools: readonly Pool[]): void {
    let used = 0;
    for (const pool of pools) {
      pool.origin = used - pool.low;
      used += (1 + bitCount(pool.mixed)) * (pool.high - pool.low + 1);
    }
    if (used > MOST_CELLS) throw new OverBudget('there are too many states to solve exactly');
    const fits = used <= this.spare.length;
    const cells = fits ? this.spare.fill(0, 0, used) : new Float64Array(Math.min(MOST_CELLS, 2 * used));
    [this.cells, this.spare] = [cells, this.cells];
    for (const pool of pools) pool.cells = cells;
  }

  /** Counts the deaths on an edge, and the notes that it is the first to make. */
  private tally(from: Pool, { chance, result }: Edge): void {
    const { harm, notes, lateNotes, choice } = result;
    const { hp, deathNotes } = this.model;
    const allKilled = harm ? killedBy(harm, from, from.origin, hp) : 0;
    if (allKilled > 0) this.totals.die(this.round, choice?.name ?? '', chance * allKilled);
    const fresh = (notes | lateNotes | (allKilled > 0 ? deathNotes : 0)) & ~from.certain;
    for (let left = fresh; left; left &= left - 1) {
      const note = left & -left;
      const lane = laneOf(from, note);
      const mass = lane === from.origin ? from.mass : massOf(from, lane);
      let noted = mass;
      if (harm && !(notes & note)) {
        const killed = lane === from.origin ? allKilled : killedBy(harm, from, lane, hp);
        noted = (deathNotes & note ? killed : 0) + (lateNotes & note ? Math.max(0, mass - killed) : 0);
      }
      addAt(this.totals.noted, lowestBit(note), chance * noted);
    }
  }

  private flow(from: Pool, edge: Flow): void {
    if (!this.survivable(from, edge)) return;
    const to = this.coming[edge.to] as Pool;
    const { notes, lateNotes } = edge.result;
    this.flowLane(from, from.origin, edge, to.origin);
    for (let left = to.mixed & ~(from.certain | notes | lateNotes); left; left &= left - 1) {
      const note = left & -left;
      this.flowLane(from, laneOf(from, note), edge, laneOf(to, note));
    }
  }

  private flowLane(from: Pool, origin: number, { chance, result: { harm } }: Flow, target: number): void {
    if (harm) spread(harm, chance, from, origin, this.cells, target, this.model.hp);
    else carry(chance, from, origin, this.cells, target);
  }
}

import type { Budget } from './budget.ts';
import { binomial } from './repeats.ts';

/** What has been asked of a collection so far, and the answers given. */
export interface Known<T> {
  readonly held: ReadonlyMap<T, boolean>;
  readonly size: number | undefined;
}

/** Things that draws can land on, taken together. `held` is undefined if nobody has asked. */
interface Bin {
  readonly chance: number;
  readonly held: boolean | undefined;
  readonly addsToSize: boolean;
}

/** `table[size][draws]`: the chance that so many draws into the bins so far fit what is known. */
type Table = Float64Array[];

/** The exact odds of what repeated draws collect, without listing the possible sets. */
export class CollectionOdds<T> {
  private readonly times: ReadonlyMap<number, number>;
  private readonly draws: ReadonlyMap<T | undefined, number>;
  private readonly budget: Budget;
  private readonly mostDraws: number;

  constructor(times: ReadonlyMap<number, number>, draws: ReadonlyMap<T | undefined, number>, budget: Budget) {
    this.times = times;
    this.draws = draws;
    this.budget = budget;
    this.mostDraws = Math.max(...times.keys());
  }

  possibleItems(): T[] {
    return [...this.draws.keys()].filter((item) => item !== undefined);
  }

  /** The chance that the collection is as known. */
  chanceOf({ held, size }: Known<T>): number {
    if (size === undefined) return this.weigh(this.bins(held, false))[0] as number;
    return this.chancesBySize(held)[size] ?? 0;
  }

  /** For each size, the chance that the collection has that size and is as known. */
  chancesBySize(held: ReadonlyMap<T, boolean>): number[] {
    return this.weigh(this.bins(held, true));
  }

  private bins(held: ReadonlyMap<T, boolean>, sized: boolean): Bin[] {
    const bins: Bin[] = [];
    let [free, barred] = [0, 0];
    for (const [item, chance] of this.draws) {
      const isHeld = item === undefined ? undefined : held.get(item);
      if (isHeld === false) barred += chance;
      else if (isHeld || (sized && item !== undefined)) {
        bins.push({ chance, held: isHeld, addsToSize: sized });
      } else free += chance;
    }
    if (free > 0) bins.push({ chance: free, held: undefined, addsToSize: false });
    if (barred > 0) bins.push({ chance: barred, held: false, addsToSize: false });
    return bins;
  }

  // Bins join one at a time. Inclusion and exclusion would be shorter, but it subtracts nearly equal sums.
  private weigh(bins: readonly Bin[]): number[] {
    this.budget.spendOnSums(bins.length * this.mostDraws ** 2);
    const start = new Float64Array(this.mostDraws + 1);
    start[0] = 1;
    let table: Table = [start];
    let joined = 0;
    for (const bin of bins) {
      joined += bin.chance;
      this.budget.spendOnSums((table.length * this.mostDraws ** 2) / 2);
      table = join(table, bin, bin.chance / joined, this.mostDraws);
    }
    return table.map((row) =>
      [...this.times].reduce((sum, [draws, chance]) => sum + chance * (row[draws] as number), 0),
    );
  }
}

function join(table: Table, bin: Bin, share: number, mostDraws: number): Table {
  const step = bin.addsToSize ? 1 : 0;
  const next = Array.from({ length: table.length + step }, () => new Float64Array(mostDraws + 1));
  for (let draws = 0; draws <= mostDraws; draws++) {
    const landed = binomial(draws, share);
    table.forEach((row, size) => {
      const [same, grown] = [next[size], next[size + step]] as [Float64Array, Float64Array];
      if (bin.held !== true) {
        same[draws] = (same[draws] as number) + (landed[0] as number) * (row[draws] as number);
      }
      if (bin.held === false) return;
      let some = 0;
      for (let k = 1; k <= draws; k++) some += (landed[k] as number) * (row[draws - k] as number);
      grown[draws] = (grown[draws] as number) + some;
    });
  }
  return next;
}

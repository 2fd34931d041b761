/** Thrown when solving exactly would take more work than was allowed. */
export class OverBudget extends Error {
  override readonly name = 'OverBudget';
}

/** One unit is about the cost of running a small rule once. */
export const DEFAULT_BUDGET = 2_000_000;
/** Arithmetic on arrays is about this much cheaper than running a rule. */
const SUMS_PER_UNIT = 500;

/** The work that one solution may still do, shared by the solutions nested inside it. */
export class Budget {
  private left: number;

  constructor(units: number = DEFAULT_BUDGET) {
    this.left = units;
  }

  spend(units: number): void {
    this.left -= units;
    if (this.left < 0) throw new OverBudget('there are too many outcomes to solve exactly');
  }

  spendOnSums(sums: number): void {
    this.spend(sums / SUMS_PER_UNIT);
  }
}

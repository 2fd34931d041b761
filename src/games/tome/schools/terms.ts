/** One step of a formula. The terms of a part add up to it. */
export interface Term {
  /** `spell level`, `failure` or `mana`. */
  readonly part: string;
  /** What it is, in a player's words. */
  readonly term: string;
  readonly value: number;
}

/** A running figure, which records each change if there is a list for them. */
export class Tally {
  value = 0;
  private readonly part: string;
  private readonly terms: Term[] | undefined;

  constructor(part: string, terms: Term[] | undefined) {
    this.part = part;
    this.terms = terms;
  }

  add(term: string, value: number): void {
    this.value += value;
    if (value !== 0) this.terms?.push({ part: this.part, term, value });
  }

  set(term: string, value: number): void {
    this.add(term, value - this.value);
  }
}

import { OverBudget } from '../budget.ts';
import type { Field } from './rounds.ts';

/** The odds of a field's value. */
export type ValueOdds = readonly (readonly [value: number, chance: number])[];

const MOST_ODDS = 36;

/** Writes all the fields as the digits of one number. For a field kept as odds, the digit is the number of those odds. */
export class Packing {
  readonly start: number;
  /** One bit for each field kept as odds. */
  readonly asOdds: number;
  private readonly strides: number[] = [];
  private readonly sizes: number[];
  private readonly oddsFields: number[];
  private readonly allOdds: ValueOdds[] = [];
  private readonly oddsNumbers = new Map<string, number>();

  constructor(fields: readonly Field[]) {
    this.sizes = fields.map((field) => (field.asOdds ? MOST_ODDS : field.size));
    this.oddsFields = fields.flatMap((field, at) => (field.asOdds ? [at] : []));
    this.asOdds = this.oddsFields.reduce((bits, at) => bits | (1 << at), 0);
    let [stride, start] = [1, 0];
    for (const [at, field] of fields.entries()) {
      this.strides.push(stride);
      start += stride * (field.asOdds ? this.numberOf([[field.start, 1]]) : field.start);
      stride *= this.sizes[at] as number;
    }
    if (stride > Number.MAX_SAFE_INTEGER || fields.length > 30)
      throw new OverBudget('there are too many fields');
    this.start = this.sorted(start);
  }

  digit(key: number, field: number): number {
    return Math.floor(key / this.stride(field)) % (this.sizes[field] as number);
  }

  stride(field: number): number {
    return this.strides[field] as number;
  }

  /** The key with every field but these set to 0. */
  only(key: number, fields: number): number {
    let kept = 0;
    for (let field = 0; fields >> field; field++) {
      if ((fields >> field) & 1) kept += this.digit(key, field) * this.stride(field);
    }
    return kept;
  }

  valueOdds(number: number): ValueOdds {
    return this.allOdds[number] as ValueOdds;
  }

  numberOf(valueOdds: ValueOdds): number {
    const name = valueOdds.map(([value, chance]) => `${value}:${chance.toPrecision(13)}`).join();
    let number = this.oddsNumbers.get(name);
    if (number === undefined) {
      number = this.allOdds.push(valueOdds) - 1;
      if (number >= MOST_ODDS) throw new OverBudget('there are too many states to solve exactly');
      this.oddsNumbers.set(name, number);
    }
    return number;
  }

  /** The one key that stands for every order of the fields kept as odds. */
  sorted(key: number): number {
    let sorted = key;
    const fields = this.oddsFields;
    for (let next = 1; next < fields.length; next++) {
      for (let at = next; at > 0; at--) {
        const [low, high] = [fields[at - 1] as number, fields[at] as number];
        const excess = this.digit(sorted, low) - this.digit(sorted, high);
        if (excess <= 0) break;
        sorted += excess * (this.stride(high) - this.stride(low));
      }
    }
    return sorted;
  }
}

import { OverBudget } from '../budget.ts';
import { type Field, lowestBit } from './rounds.ts';

/** The odds of a field's value. */
export type ValueOdds = readonly (readonly [value: number, chance: number])[];

const MOST_ODDS = 36;

/**
 * Writes all the fields as the digits of one number, which is 0 at the start. A field is given its place only when it
 * first changes, so those that never do take no room. For a field kept as odds, the digit is the number of those odds.
 */
export class Packing {
  /** One bit for each field kept as odds. */
  readonly asOdds: number;
  /** 0 for a field that has no place yet. */
  private readonly strides: number[];
  private nextStride = 1;
  private readonly sizes: number[];
  private readonly starts: number[];
  private readonly oddsFields: number[];
  private readonly allOdds: ValueOdds[] = [];
  private readonly oddsNumbers = new Map<string, number>();

  constructor(fields: readonly Field[]) {
    if (fields.length > 30) throw new OverBudget('there are too many fields');
    this.strides = fields.map(() => 0);
    this.sizes = fields.map((field) => (field.asOdds ? MOST_ODDS : field.size));
    this.oddsFields = fields.flatMap((field, at) => (field.asOdds ? [at] : []));
    this.asOdds = this.oddsFields.reduce((bits, at) => bits | (1 << at), 0);
    const odds = fields
      .flatMap(({ asOdds, start }) => (asOdds ? [this.numberOf([[start, 1]])] : []))
      .sort((a, b) => a - b);
    this.starts = fields.map(({ asOdds, start }) => (asOdds ? (odds.shift() as number) : start));
  }

  digit(key: number, field: number): number {
    const [stride, start] = [this.strides[field] as number, this.starts[field] as number];
    return stride === 0 ? start : (Math.floor(key / stride) + start) % (this.sizes[field] as number);
  }

  /** What to add to a key, to change one digit. */
  shift(field: number, from: number, to: number): number {
    if (from === to) return 0;
    const [size, start] = [this.sizes[field] as number, this.starts[field] as number];
    if (this.strides[field] === 0) {
      this.strides[field] = this.nextStride;
      this.nextStride *= size;
      if (this.nextStride > Number.MAX_SAFE_INTEGER) throw new OverBudget('there are too many fields');
    }
    return (((to - start + size) % size) - ((from - start + size) % size)) * (this.strides[field] as number);
  }

  /** The key with every field but these as at the start. */
  only(key: number, fields: number): number {
    let kept = 0;
    for (let left = fields; left; left &= left - 1) {
      const field = lowestBit(left);
      const stride = this.strides[field] as number;
      if (stride > 0) kept += (Math.floor(key / stride) % (this.sizes[field] as number)) * stride;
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
        const [larger, smaller] = [this.digit(sorted, low), this.digit(sorted, high)];
        if (larger <= smaller) break;
        sorted += this.shift(low, larger, smaller) + this.shift(high, smaller, larger);
      }
    }
    return sorted;
  }
}

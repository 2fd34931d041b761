import { type Budget, OverBudget } from '../budget.ts';
import type { Dice } from '../dice.ts';
import { explore } from '../explorer.ts';
import { type Harm, harmOf, type Reduction } from './harm.ts';
import type { Packing, ValueOdds } from './packing.ts';
import { addTo, lowestBit, type Named, type RoundState } from './rounds.ts';

/** Some of the ways that a rule can go, which differ only in the harm done. */
export interface Result {
  readonly chance: number;
  readonly choice: Named | undefined;
  /** One bit for each field that was read or written. */
  readonly read: number;
  /** What to add to the key of the state. */
  readonly shift: number;
  readonly notes: number;
  /** Notes made after the harm, which count only for survivors. */
  readonly lateNotes: number;
  readonly harm: Harm | undefined;
}

interface Group extends Omit<Result, 'chance' | 'harm'> {
  readonly spared: number;
  readonly reduction: number;
  /** Where a field kept as odds was read, the harm is one `amount`, and the odds are of that field's value. */
  readonly amount: number;
  readonly odds: Map<number, number>;
}

/** The state of the solver. It runs a rule in every way from one state, and records what each way read and did. */
export class Recorder implements RoundState {
  dice!: Dice;
  private readonly packing: Packing;
  private readonly hp: number;
  private readonly budget: Budget;
  private key = 0;
  private everRead = 0;
  private read = 0;
  private shift = 0;
  private notes = 0;
  private lateNotes = 0;
  private amount = 0;
  private spared = 0;
  private drawnValue = 0;
  /** The number of this way's reduction, or -1. */
  private reduction = -1;
  private readonly reductions: Reduction[] = [];
  private readonly reductionNumbers = new Map<unknown, number>();

  constructor(packing: Packing, hp: number, budget: Budget) {
    this.packing = packing;
    this.hp = hp;
    this.budget = budget;
  }

  get(field: number): number {
    const { packing } = this;
    const bit = 1 << field;
    if (packing.asOdds & bit) return this.read & bit ? this.drawnValue : this.drawValue(field);
    this.read |= bit;
    return packing.digit(this.key + this.shift, field);
  }

  private drawValue(field: number): number {
    if (this.read & this.packing.asOdds) throw new OverBudget('one act reads two fields kept as odds');
    this.read |= 1 << field;
    const valueOdds = this.packing.valueOdds(this.packing.digit(this.key, field));
    this.drawnValue = this.dice.weighted(valueOdds, (entry) => entry[1])[0];
    return this.drawnValue;
  }

  set(field: number, value: number): void {
    const old = this.get(field);
    if (this.packing.asOdds & (1 << field)) this.drawnValue = value;
    else this.shift += this.packing.shift(field, old, value);
  }

  note(notes: number): void {
    if (this.amount > 0 || this.reduction >= 0) this.lateNotes |= notes & ~this.notes;
    else this.notes |= notes;
  }

  hurt(amount: number): boolean {
    this.amount = Math.min(this.hp, this.amount + amount);
    return this.amount < this.hp;
  }

  wound(amount: number, spared: number): void {
    this.hurt(amount);
    this.spared = spared;
  }

  reduce(left: (hp: number) => number): void {
    const { hp, reductions, reductionNumbers: numbers } = this;
    if (!numbers.has(left)) {
      this.budget.spend(hp / 10);
      const reduction = Int32Array.from({ length: hp }, (_, lost) => hp - Math.max(0, left(hp - lost)));
      const name = reduction.join();
      if (!numbers.has(name)) numbers.set(name, reductions.push(reduction) - 1);
      numbers.set(left, numbers.get(name) as number);
    }
    this.reduction = numbers.get(left) as number;
  }

  /** With `whole`, every result is taken to depend on all that any of them read. */
  record(key: number, rule: (dice: Dice) => Named | undefined, whole: boolean): Result[] {
    this.key = key;
    this.everRead = 0;
    const groups = new Map<string, Group>();
    let group: Group | undefined;
    const run = (dice: Dice): Named | undefined => {
      this.dice = dice;
      this.read = this.shift = this.notes = this.lateNotes = this.amount = this.spared = 0;
      this.reduction = -1;
      return rule(dice);
    };
    const report = (choice: Named | undefined, chance: number): void => {
      this.everRead |= this.read;
      if (whole) this.read = 0;
      // One way mostly differs from the last in its damage alone.
      if (!group || !this.fits(group, choice)) group = this.groupIn(groups, choice);
      addTo(group.odds, this.read & this.packing.asOdds ? this.drawnValue : this.amount, chance);
    };
    explore(run, report, this.budget);
    return [...groups.values()].map((each) => this.resultOf(each, whole ? this.everRead : each.read));
  }

  private get groupAmount(): number {
    return this.read & this.packing.asOdds ? this.amount : 0;
  }

  private fits(group: Group, choice: Named | undefined): boolean {
    return (
      group.choice === choice &&
      group.read === this.read &&
      group.shift === this.shift &&
      group.notes === this.notes &&
      group.lateNotes === this.lateNotes &&
      group.spared === this.spared &&
      group.reduction === this.reduction &&
      group.amount === this.groupAmount
    );
  }

  private groupIn(groups: Map<string, Group>, choice: Named | undefined): Group {
    const { read, shift, notes, lateNotes, spared, reduction, groupAmount: amount } = this;
    const name = `${read} ${shift} ${notes} ${lateNotes} ${spared} ${reduction} ${amount} ${choice?.name}`;
    let group = groups.get(name);
    if (!group) {
      group = { choice, read, shift, notes, lateNotes, spared, reduction, amount, odds: new Map() };
      groups.set(name, group);
    }
    return group;
  }

  private resultOf(group: Group, read: number): Result {
    const { choice, notes, lateNotes, spared, odds } = group;
    const { packing } = this;
    let [chance, shift, amounts] = [0, group.shift, odds];
    for (const part of odds.values()) chance += part;
    if (group.read & packing.asOdds) {
      const field = lowestBit(group.read & packing.asOdds);
      const valueOdds: ValueOdds = [...odds]
        .sort(([a], [b]) => a - b)
        .map(([value, part]) => [value, part / chance]);
      shift += packing.shift(field, packing.digit(this.key, field), packing.numberOf(valueOdds));
      amounts = new Map([[group.amount, chance]]);
    }
    const reduction = this.reductions[group.reduction];
    const harmless = amounts.size === 1 && amounts.has(0) && !reduction;
    const harm = harmless ? undefined : harmOf(amounts, chance, spared, this.hp, reduction);
    return { chance, choice, read, shift, notes, lateNotes, harm };
  }
}

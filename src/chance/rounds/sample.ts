import type { Dice } from '../dice.ts';
import { addAt, addTo, lowestBit, type RoundState, type RoundsModel, type Step, Totals } from './rounds.ts';

/** Plays a model with rolled dice, through the same steps that the solver runs, and counts what happens. */
export class RoundTrials implements RoundState {
  dice!: Dice;
  private readonly model: RoundsModel;
  private readonly plans: readonly { readonly chance: number; readonly steps: readonly Step[] }[];
  private readonly start: Int32Array;
  private readonly values: Int32Array;
  private counts: Totals;
  private hp = 0;
  private notes = 0;

  constructor(model: RoundsModel) {
    this.model = model;
    this.start = Int32Array.from(model.fields, (field) => field.start);
    this.values = this.start.slice();
    this.counts = new Totals(model);
    this.plans = model.plans.map(({ chance, steps }) => ({ chance, steps: steps(this) }));
  }

  /** The counts since they were last taken. */
  takeCounts(): Totals {
    const { counts } = this;
    this.counts = new Totals(this.model);
    return counts;
  }

  play(dice: Dice): void {
    const { steps } = dice.weighted(this.plans, (plan) => plan.chance);
    const totals = this.counts;
    this.dice = dice;
    this.values.set(this.start);
    this.hp = this.model.hp;
    this.notes = 0;
    let opening: string | undefined;
    for (let round = 0; round < this.model.rounds && this.hp > 0; round++) {
      for (const step of steps) {
        const choice = step.choose(dice);
        if (!choice) continue;
        if (round === 0) opening ??= choice.name;
        step.act(dice, choice);
        if (this.hp > 0) continue;
        this.notes |= this.model.deathNotes;
        totals.die(round, choice.name, 1);
        break;
      }
    }
    addTo(totals.opening, opening, 1);
    if (this.hp > 0) addAt(totals.lost, this.model.hp - this.hp, 1);
    for (let left = this.notes; left; left &= left - 1) addAt(totals.noted, lowestBit(left), 1);
  }

  get(field: number): number {
    return this.values[field] as number;
  }

  set(field: number, value: number): void {
    this.values[field] = value;
  }

  note(notes: number): void {
    if (this.hp > 0) this.notes |= notes;
  }

  hurt(amount: number): boolean {
    this.hp -= amount;
    return this.hp > 0;
  }

  reduce(left: (hp: number) => number): void {
    if (this.hp > 0) this.hp = left(this.hp);
  }

  wound(amount: number, spared: number): void {
    this.hp = amount < this.hp ? this.hp - amount : Math.min(this.hp, spared);
  }
}

import type { Dice } from '../dice.ts';
import { addAt, addTo, lowestBit, type Siege, type Slate, type Step, Toll } from './siege.ts';

/** Plays a siege with rolled dice, through the same steps that the solver runs, and counts what happens. */
export class SiegeTrials implements Slate {
  dice!: Dice;
  private readonly siege: Siege;
  private readonly plans: readonly { readonly chance: number; readonly steps: readonly Step[] }[];
  private readonly start: Int32Array;
  private readonly values: Int32Array;
  private counts: Toll;
  private hp = 0;
  private notes = 0;

  constructor(siege: Siege) {
    this.siege = siege;
    this.start = Int32Array.from(siege.fields, (field) => field.start);
    this.values = this.start.slice();
    this.counts = new Toll(siege);
    this.plans = siege.plans.map(({ chance, steps }) => ({ chance, steps: steps(this) }));
  }

  /** The counts since they were last taken. */
  takeCounts(): Toll {
    const { counts } = this;
    this.counts = new Toll(this.siege);
    return counts;
  }

  play(dice: Dice): void {
    const { steps } = dice.weighted(this.plans, (plan) => plan.chance);
    const toll = this.counts;
    this.dice = dice;
    this.values.set(this.start);
    this.hp = this.siege.hp;
    this.notes = 0;
    let opening: string | undefined;
    for (let round = 0; round < this.siege.rounds && this.hp > 0; round++) {
      for (const step of steps) {
        const choice = step.choose(dice);
        if (!choice) continue;
        if (round === 0) opening ??= choice.name;
        step.act(dice, choice);
        if (this.hp > 0) continue;
        this.notes |= this.siege.deathNotes;
        toll.die(round, choice.name, 1);
        break;
      }
    }
    addTo(toll.opening, opening, 1);
    if (this.hp > 0) addAt(toll.lost, this.siege.hp - this.hp, 1);
    for (let left = this.notes; left; left &= left - 1) addAt(toll.noted, lowestBit(left), 1);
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

  wound(amount: number, spared: number): void {
    this.hp = amount < this.hp ? this.hp - amount : Math.min(this.hp, spared);
  }
}

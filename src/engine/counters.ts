/** The sum of a whole number over some fights, and of its square. Whole numbers add up the same in any order. */
export interface Sums {
  sum: number;
  squares: number;
}

interface Counter extends Sums {
  /** The last fight in which it rose, and how far it got there. */
  fight: number;
  count: number;
}

/** Named counts over many fights. A fight costs nothing for the names that it does not touch. */
export class Counters {
  private readonly counters = new Map<string, Counter>();
  private readonly fights: { readonly begun: number };

  constructor(fights: { readonly begun: number }) {
    this.fights = fights;
  }

  add(name: string, amount: number): void {
    const counter = this.counter(name);
    counter.sum += amount;
    counter.squares += amount * (2 * counter.count + amount);
    counter.count += amount;
  }

  /** Counts 1 for this fight, however often it is called. */
  mark(name: string): void {
    const counter = this.counter(name);
    if (counter.count > 0) return;
    counter.count = 1;
    counter.sum++;
    counter.squares++;
  }

  /** Gives the sums so far, and starts again from nothing. */
  take(): (Sums & { readonly name: string })[] {
    const sums = [...this.counters].map(([name, { sum, squares }]) => ({ name, sum, squares }));
    this.counters.clear();
    return sums;
  }

  private counter(name: string): Counter {
    const fight = this.fights.begun;
    let counter = this.counters.get(name);
    if (!counter) {
      counter = { sum: 0, squares: 0, fight, count: 0 };
      this.counters.set(name, counter);
    } else if (counter.fight !== fight) {
      counter.fight = fight;
      counter.count = 0;
    }
    return counter;
  }
}

import { type Budget, OverBudget } from '../budget.ts';
import type { Dice } from '../dice.ts';
import { blended, type Harm } from './harm.ts';
import { Packing } from './packing.ts';
import { Recorder, type Result } from './recorder.ts';
import { addTo, type Named, type Plan, type RoundsModel, type Step } from './rounds.ts';

export interface Edge {
  readonly to: number;
  chance: number;
  readonly result: Result;
}

/** Where the survivors of one or more edges go. */
export interface Flow {
  readonly to: number;
  readonly chance: number;
  readonly result: Pick<Result, 'harm' | 'notes' | 'lateNotes'>;
}

/** The ways out of a state: one by one to count deaths and notes, and joined where that saves spreading harm twice. */
export interface Ways {
  readonly edges: readonly Edge[];
  readonly flows: readonly Flow[];
}

/** With the solver's cells, this keeps one solution under about 150 MB. */
const MOST_EDGES = 600_000;
const ALL_WAYS = 1 - 1e-13;

/** The results of one rule, kept by the fields that each read, so that they serve every state that agrees on those. */
class Memo {
  private readonly known: { readonly read: number; readonly results: Map<number, Result[]> }[] = [];
  private readonly packing: Packing;
  private readonly record: (key: number) => Result[];

  constructor(packing: Packing, record: (key: number) => Result[]) {
    this.packing = packing;
    this.record = record;
  }

  resultsFrom(key: number): Result[] {
    const found: Result[] = [];
    let total = 0;
    for (const { read, results } of this.known) {
      for (const result of results.get(this.packing.only(key, read)) ?? []) {
        found.push(result);
        total += result.chance;
      }
    }
    return total > ALL_WAYS ? found : this.learn(key);
  }

  private learn(key: number): Result[] {
    const results = this.record(key);
    for (const read of new Set(results.map((result) => result.read))) {
      const known = this.known.find((each) => each.read === read) ?? { read, results: new Map() };
      if (known.results.size === 0) this.known.push(known);
      known.results.set(
        this.packing.only(key, read),
        results.filter((result) => result.read === read),
      );
    }
    return results;
  }
}

const isPlain = (harm: Harm | undefined): harm is Harm =>
  harm !== undefined && harm.chances.length > 0 && !harm.reduction;

function canJoin(one: Edge, other: Edge): boolean {
  if (one === other || one.to !== other.to) return false;
  const [a, b] = [one.result, other.result];
  if ((a.notes | a.lateNotes) !== (b.notes | b.lateNotes) || !isPlain(a.harm) || !isPlain(b.harm))
    return false;
  return a.harm.spared === b.harm.spared || a.harm.spared * b.harm.spared === 0;
}

interface SolvedStep {
  readonly step: Step;
  readonly choices: Memo;
  readonly acts: Map<Named, Memo>;
  /** By the number of the state that they leave. */
  readonly ways: Map<number, Ways>;
}

/** The states of a model, numbered from 0 as they are met, and the ways between them. */
export class Graph {
  readonly steps: readonly SolvedStep[];
  private readonly packing: Packing;
  private readonly recorder: Recorder;
  private readonly budget: Budget;
  private readonly keys: number[] = [];
  private readonly numbers = new Map<number, number>();
  private readonly harms = new Map<Harm, number>();
  private readonly blends = new Map<string, Harm>();
  private edgeCount = 0;

  constructor(model: RoundsModel, plan: Plan, budget: Budget) {
    this.budget = budget;
    this.packing = new Packing(plan.fields ?? model.fields);
    this.recorder = new Recorder(this.packing, model.hp, budget);
    this.steps = plan.steps(this.recorder).map((step) => ({
      step,
      choices: this.memo((dice) => step.choose(dice), true),
      acts: new Map(),
      ways: new Map(),
    }));
    this.numberOf(0);
  }

  /** Adds the chance of each first choice of the first round. */
  addOpening(opening: Map<string | undefined, number>, chance: number, at = 0, key = 0): void {
    const results = this.steps[at]?.choices.resultsFrom(key);
    if (!results) addTo(opening, undefined, chance);
    for (const result of results ?? []) {
      if (result.choice) addTo(opening, result.choice.name, chance * result.chance);
      else this.addOpening(opening, chance * result.chance, at + 1, key + result.shift);
    }
  }

  waysFrom(state: number, solved: SolvedStep): Ways {
    let ways = solved.ways.get(state);
    if (!ways) {
      const edges = this.findEdges(this.keys[state] as number, solved);
      ways = { edges, flows: this.flowsOf(edges) };
      solved.ways.set(state, ways);
      this.budget.spend(edges.length);
      this.edgeCount += edges.length;
      if (this.edgeCount > MOST_EDGES) throw new OverBudget('there are too many states to solve exactly');
    }
    return ways;
  }

  private flowsOf(edges: readonly Edge[]): readonly Flow[] {
    if (!edges.some((edge, at) => edges.findIndex((other) => canJoin(edge, other)) > at)) return edges;
    const groups: Edge[][] = [];
    for (const edge of edges) {
      const group = groups.find((each) => each.every((other) => canJoin(edge, other)));
      if (group) group.push(edge);
      else groups.push([edge]);
    }
    return groups.map((group) => (group.length === 1 ? (group[0] as Edge) : this.joined(group)));
  }

  /** Many states have the same few edges, so each blend is kept. */
  private joined(group: readonly Edge[]): Flow {
    const name = group
      .map(({ result, chance }) => `${this.numberOfHarm(result.harm as Harm)} ${chance}`)
      .join();
    if (!this.blends.has(name))
      this.blends.set(name, blended(group.map(({ result, chance }) => [result.harm as Harm, chance])));
    const { to, result } = group[0] as Edge;
    return {
      to,
      chance: 1,
      result: { harm: this.blends.get(name), notes: result.notes, lateNotes: result.lateNotes },
    };
  }

  private numberOfHarm(harm: Harm): number {
    if (!this.harms.has(harm)) this.harms.set(harm, this.harms.size);
    return this.harms.get(harm) as number;
  }

  private findEdges(key: number, solved: SolvedStep): Edge[] {
    const edges: Edge[] = [];
    for (const chosen of solved.choices.resultsFrom(key)) {
      const ready = key + chosen.shift;
      if (!chosen.choice) this.addEdge(edges, ready, chosen.chance, chosen);
      else {
        for (const result of this.actOf(solved, chosen.choice).resultsFrom(ready)) {
          this.addEdge(edges, ready + result.shift, chosen.chance * result.chance, result);
        }
      }
    }
    return edges;
  }

  private addEdge(edges: Edge[], key: number, chance: number, result: Result): void {
    const to = this.numberOf(result.read & this.packing.asOdds ? this.packing.sorted(key) : key);
    const twin = result.harm
      ? undefined
      : edges.find((edge) => edge.to === to && !edge.result.harm && edge.result.notes === result.notes);
    if (twin) twin.chance += chance;
    else edges.push({ to, chance, result });
  }

  private actOf({ step, acts }: SolvedStep, choice: Named): Memo {
    let memo = acts.get(choice);
    if (!memo) {
      const act = (dice: Dice): Named => {
        step.act(dice, choice);
        return choice;
      };
      memo = this.memo(act, false);
      acts.set(choice, memo);
    }
    return memo;
  }

  private memo(rule: (dice: Dice) => Named | undefined, whole: boolean): Memo {
    return new Memo(this.packing, (key) => this.recorder.record(key, rule, whole));
  }

  private numberOf(key: number): number {
    let number = this.numbers.get(key);
    if (number === undefined) {
      number = this.keys.push(key) - 1;
      this.numbers.set(key, number);
    }
    return number;
  }
}

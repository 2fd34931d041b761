import { orRefusal, Refusal, reasonOf, worded } from '../../base/refusal.ts';
import type { Scenario } from '../../engine/setup/scenario.ts';
import { open } from '../encounters/open.ts';
import type { Fault, PackReport } from '../pack/check.ts';

type Step = string | number;

const MOST_FAULTS = 50;
/** The other keys mean something else without these, so a fault in one is the last. */
const FOUNDATIONS: readonly Step[] = ['version', 'rules', 'pack', 'races', 'room'];

const stepsOf = (path: string): Step[] =>
  [...path.matchAll(/\[(\d+)\]|[^.[]+/g)].map(([key, index]) => (index === undefined ? key : Number(index)));

const pathOf = (steps: readonly Step[]): string =>
  steps.map((step, at) => (typeof step === 'number' ? `[${step}]` : `${at > 0 ? '.' : ''}${step}`)).join('');

/** A scenario from which faulty parts are taken, one by one. */
class Pruned {
  private readonly whole: unknown;
  private readonly gone = new Set<string>();

  constructor(whole: unknown) {
    this.whole = whole;
  }

  value(part = this.whole, steps: readonly Step[] = []): unknown {
    if (typeof part !== 'object' || part === null) return part;
    const entries = this.keptIn(part, steps).map(
      ([key, item]) => [key, this.value(item, [...steps, key])] as const,
    );
    return Array.isArray(part) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
  }

  /** A path into `value()` as the file has it, and how many of its steps lead to something that is still there. */
  locate(path: string): { steps: Step[]; depth: number } {
    const steps: Step[] = [];
    let [part, depth] = [this.whole, 0];
    for (const step of stepsOf(path)) {
      const kept = typeof part === 'object' && part !== null ? this.keptIn(part, steps) : [];
      const entry =
        typeof step === 'number' && Array.isArray(part) ? kept[step] : kept.find(([key]) => key === step);
      steps.push(entry?.[0] ?? step);
      part = entry?.[1];
      if (entry) depth++;
    }
    return { steps, depth };
  }

  /** Whether something at or under these steps was taken out. */
  hasLost(steps: readonly Step[]): boolean {
    const path = pathOf(steps);
    return [...this.gone].some(
      (other) => other.startsWith(path) && /^($|[.[])/.test(other.slice(path.length)),
    );
  }

  takeOut(steps: readonly Step[]): void {
    this.gone.add(pathOf(steps));
  }

  private keptIn(part: object, steps: readonly Step[]): [Step, unknown][] {
    const entries: [Step, unknown][] = Array.isArray(part) ? [...part.entries()] : Object.entries(part);
    return entries.filter(([key]) => !this.gone.has(pathOf([...steps, key])));
  }
}

/** Opening stops at the first fault, so the part at fault is taken out and it is opened again. */
export async function faultsOfScenario(scenario: Scenario): Promise<PackReport> {
  const pruned = new Pruned(scenario);
  const faults: Fault[] = [];
  while (faults.length < MOST_FAULTS) {
    const refusal = await orRefusal(open(pruned.value() as Scenario));
    if (!(refusal instanceof Refusal)) break;
    const { steps, depth } = pruned.locate(refusal.path);
    const there = steps.slice(0, depth);
    const path = pathOf(steps);
    const isOurDoing = faults.length > 0 && (depth === 0 || pruned.hasLost(there));
    const reason = reasonOf(refusal);
    if (!isOurDoing)
      faults.push({ code: refusal.code, path, message: reason ? worded(reason, path) : refusal.message });
    if (depth === 0 || FOUNDATIONS.includes(steps[0] ?? '')) break;
    pruned.takeOut(there);
  }
  return faults.length < MOST_FAULTS ? { faults } : { faults, hasMore: true };
}

import type { Notes } from '../base/notes.ts';
import { Refusal } from '../base/refusal.ts';
import type { Ruleset } from '../base/ruleset.ts';
import { OverBudget } from '../chance/budget.ts';
import type { CommonAnswer, CommonQuery, Context, Progress, SampledQuery, Share } from './question.ts';
import { resolve } from './resolve.ts';
import { type Runner, sampleShares, sampleTrials } from './sampling/jobs.ts';
import type { Tally } from './sampling/tally.ts';
import type { Answer, Ask, Query } from './types.ts';

export interface AskOptions {
  /** Cancels long work: `ask` then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
  /**
   * Gets the early answers of `danger`, `dangers` and `coach`, each sharper than the last. They come from fewer
   * trials, and lack the helps. Listening never changes the final answer.
   */
  readonly onEstimate?: (estimate: CommonAnswer) => void;
  /** @internal Gets `danger`'s final answer but for the helps, which take several times as long. */
  readonly onVerdict?: (verdict: CommonAnswer) => void;
  /** Threads for sampled questions. They change how soon the answer comes, never what it is. */
  readonly runner?: Runner;
}

/** How long work may keep the thread before timers and messages get a turn. */
const LONGEST_STRETCH_MS = 40;

const WHOLE: Progress = { done: 0, total: 1 };

/** The progress of a whole, while one of its equal parts is under way. */
const asPartOf = (part: Progress, { done, total }: Progress): Progress => ({
  done: part.done * total + done,
  total: part.total * total,
});

/** @internal */
export class Asking implements Context {
  readonly notes: Notes;
  readonly estimate: Context['estimate'];
  readonly verdict: Context['verdict'];
  private readonly options: AskOptions;
  private lastRest: number | undefined;

  /** `asAnswer` makes early figures fit to be shown. */
  constructor(
    notes: Notes,
    { onEstimate, onVerdict, ...options }: AskOptions,
    asAnswer?: (early: object) => CommonAnswer,
  ) {
    this.notes = notes;
    this.estimate = onEstimate && asAnswer && ((early) => onEstimate(asAnswer(early)));
    this.verdict = onVerdict && asAnswer && ((early) => onVerdict(asAnswer(early)));
    this.options = options;
  }

  ask(query: CommonQuery, part?: Progress): Promise<CommonAnswer> {
    const { onProgress } = this.options;
    return askUnchecked(query, {
      ...this.options,
      onProgress: part && onProgress && ((inner) => onProgress(asPartOf(part, inner))),
    });
  }

  sample(query: SampledQuery, part = WHOLE): Promise<Tally> {
    return sampleTrials(query, this.options.runner, (inner) => this.pause(asPartOf(part, inner)));
  }

  sampleEach(shares: readonly Share[], threaded: boolean, part = WHOLE): Promise<Tally[]> {
    const runner = threaded ? this.options.runner : undefined;
    return sampleShares(shares, runner, (inner) => this.pause(asPartOf(part, inner)));
  }

  async map<T, U>(items: readonly T[], work: (item: T, at: number) => U, part = WHOLE): Promise<U[]> {
    const results: U[] = [];
    for (const [done, item] of items.entries()) {
      if (this.needsRest()) await this.pause(asPartOf(part, { done, total: items.length }));
      results.push(work(item, done));
    }
    return results;
  }

  async pause(progress: Progress): Promise<void> {
    this.options.onProgress?.(progress);
    if (this.needsRest()) {
      await new Promise((wake) => setTimeout(wake));
      this.lastRest = Date.now();
    }
    this.options.signal?.throwIfAborted();
  }

  private needsRest(): boolean {
    this.lastRest ??= Date.now();
    return Date.now() - this.lastRest > LONGEST_STRETCH_MS;
  }
}

/** Figures with what every answer has besides. */
export function answerOf<F extends object>(
  figures: F,
  { id, pack }: Ruleset,
  notes: Notes,
): CommonAnswer & F {
  const rules = pack === undefined ? { rules: id } : { rules: id, pack };
  return Object.assign(rules, { method: 'exact' as const }, figures, { ...notes });
}

/** As `ask`, for a query whose type is not known, such as one just parsed from JSON. */
export async function askUnchecked(query: unknown, options: AskOptions = {}): Promise<CommonAnswer> {
  options.signal?.throwIfAborted();
  const { question, ruleset, checkedQuery, notes } = await resolve(query);
  // A copy, since the notes go on growing.
  const asAnswer = (early: object): CommonAnswer =>
    structuredClone({ ...answerOf(early, ruleset, notes), ...early });
  try {
    const context = new Asking(notes, options, asAnswer);
    const answer: CommonAnswer = answerOf(
      await question.answer(checkedQuery, ruleset, context),
      ruleset,
      notes,
    );
    // A sampled answer may name plans and items that the rules go on using, and a copy costs nothing beside its trials.
    return answer.method === 'sampled' ? structuredClone(answer) : answer;
  } catch (error) {
    if (!(error instanceof OverBudget)) throw error;
    throw new Refusal('over-limit', `${error.message}; ask with smaller numbers or shorter lists`);
  }
}

/** Answers a question. Rejects with a `Refusal` that names the cause if the query is bad. */
export function ask<const A extends Ask, const Rules extends string = string>(
  query: { readonly ask: A; readonly rules?: Rules } & Query<NoInfer<A>>,
  options?: AskOptions,
): Promise<Answer<A, Rules>> {
  return askUnchecked(query, options) as Promise<Answer<A, Rules>>;
}

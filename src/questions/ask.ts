import type { Notes } from '../core/notes.ts';
import type { CommonAnswer, CommonQuery, Context, Progress, SampledQuery } from './question.ts';
import { resolve } from './resolve.ts';
import { type Runner, sampleTrials } from './sampling/jobs.ts';
import type { Tally } from './sampling/tally.ts';
import type { Answer, Ask, Query } from './types.ts';

export interface AskOptions {
  /** Cancels long work: `ask` then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
  /** Threads for sampled questions. They change how soon the answer comes, never what it is. */
  readonly runner?: Runner;
}

/** How long work may keep the thread before timers and messages get a turn. */
const LONGEST_STRETCH_MS = 40;

export class Asking implements Context {
  readonly notes: Notes;
  private readonly options: AskOptions;
  private lastRest: number | undefined;

  constructor(notes: Notes, options: AskOptions) {
    this.notes = notes;
    this.options = options;
  }

  ask(query: CommonQuery): Promise<CommonAnswer> {
    return askUnchecked(query, { ...this.options, onProgress: undefined });
  }

  sample(query: SampledQuery, part: Progress = { done: 0, total: 1 }): Promise<Tally> {
    return sampleTrials(query, this.options.runner, ({ done, total }) =>
      this.pause({ done: part.done * total + done, total: part.total * total }),
    );
  }

  async pause(progress: Progress): Promise<void> {
    this.options.onProgress?.(progress);
    this.lastRest ??= Date.now();
    if (Date.now() - this.lastRest > LONGEST_STRETCH_MS) {
      await new Promise((wake) => setTimeout(wake));
      this.lastRest = Date.now();
    }
    this.options.signal?.throwIfAborted();
  }
}

/** As `ask`, for a query whose type is not known, such as one just parsed from JSON. */
export async function askUnchecked(query: unknown, options: AskOptions = {}): Promise<CommonAnswer> {
  options.signal?.throwIfAborted();
  const { question, ruleset, checkedQuery, notes } = await resolve(query);
  const figures = await question.answer(checkedQuery, ruleset, new Asking(notes, options));
  const { assumed, notModelled } = notes;
  const rules =
    ruleset.pack === undefined ? { rules: ruleset.id } : { rules: ruleset.id, pack: ruleset.pack };
  return Object.assign(rules, { method: 'exact' as const }, figures, { assumed, notModelled });
}

/** Answers a question. Rejects with a `Refusal` that names the cause if the query is bad. */
export function ask<const A extends Ask, const Rules extends string = string>(
  query: { readonly ask: A; readonly rules?: Rules } & Query<NoInfer<A>>,
  options?: AskOptions,
): Promise<Answer<A, Rules>> {
  return askUnchecked(query, options) as Promise<Answer<A, Rules>>;
}

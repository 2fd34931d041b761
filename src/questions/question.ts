import * as v from 'valibot';
import { LIMITS } from '../base/limits.ts';
import type { Notes } from '../base/notes.ts';
import type { Ruleset } from '../base/ruleset.ts';
import { fields, name, whole } from '../base/schema.ts';
import type { Tally, Trial } from './sampling/tally.ts';

/** The keys that every query may have. */
export interface CommonQuery {
  /** The question. */
  readonly ask: string;
  /** A ruleset's id, or a game's name. By default NetHack 5.0, or the first game that has the question. */
  readonly rules?: string;
  /** A rule pack: its text, or the object that the text parses to. */
  readonly pack?: string | object;
}

/** What every answer has besides its figures. */
export interface CommonAnswer {
  /** The ruleset that gave it. */
  readonly rules: string;
  /** The pack that changed that ruleset, if one did. */
  readonly pack?: string;
  /** A sampled answer adds `trials`, `seed` and `standardErrors`. The same query always gives the same answer. */
  readonly method: 'exact' | 'sampled';
  /** Each input that was defaulted, guessed or borrowed. */
  readonly assumed: readonly string[];
  /** What the real game would do here, and we leave out. */
  readonly notModelled: readonly string[];
  /** Short names for what is left out and can kill, so the real danger may be greater. Absent if there is none. */
  readonly deadlyLeftOut?: readonly string[];
}

export interface Progress {
  readonly done: number;
  readonly total: number;
}

/** A query for a sampled question, with its trials and seed settled. */
export type SampledQuery = CommonQuery & { readonly trials: number; readonly seed: number };

/** The trials of a query from `from` on, of which each costs about so many `actions`. */
export interface Share {
  readonly query: SampledQuery;
  readonly from: number;
  readonly actions: number;
}

/** What `ask()` hands to a question. */
export interface Context {
  readonly notes: Notes;
  /** Asks another question, with the same signal and runner. Its progress is told if it is a `part` of this one. */
  ask(query: CommonQuery, part?: Progress): Promise<CommonAnswer>;
  /**
   * Runs the `trial` of this query's question, on the runner's threads if there are any. A question
   * that samples several times says which `part` of how many this is, for the sake of progress.
   */
  sample<Q extends SampledQuery>(query: Q, part?: Progress): Promise<Tally>;
  /** @internal Plays some trials of each of several queries, each trial from dice of its own. */
  sampleEach(shares: readonly Share[], threaded: boolean, part?: Progress): Promise<Tally[]>;
  /** @internal Takes early figures, of the answer's own shape, or a whole answer. Absent if nobody wants them, so that none need be worked out. */
  readonly estimate?: ((figures: object) => void) | undefined;
  /** @internal Takes the final figures of an answer that has a slow part still to come. */
  readonly verdict?: ((figures: object) => void) | undefined;
  /** Reports progress in long work, lets other tasks run, and throws if the asker has cancelled. */
  pause(progress: Progress): Promise<void>;
  /** As a list's `map`, but it pauses whenever the work has gone on for long. */
  map<T, U>(items: readonly T[], work: (item: T, at: number) => U, part?: Progress): Promise<U[]>;
}

/** A `chance` is from 0 to 1, a `percent` from 0 to 100, and a `count` is any amount that is never sampled. */
export type FigureKind = 'chance' | 'percent' | 'mean' | 'count';

/**
 * The paths of an answer's numbers, by kind and parted by spaces. `*` is any one step, and a path
 * covers all that is under it, unless a longer one does.
 */
export type FigureKinds = Readonly<Partial<Record<FigureKind, string>>>;

/** One question, as one family of rulesets answers it. */
export interface Question<S extends v.GenericSchema, R extends Ruleset, Figures extends object> {
  readonly schema: S;
  /** The kind of each number in its answer, which settles how it is shown and what its error is. */
  readonly figures?: FigureKinds;
  /** Its figures. `method` is `exact` unless they say otherwise. */
  answer(query: v.InferOutput<S>, ruleset: R, context: Context): Figures | Promise<Figures>;
  /** The ruleset to use when the query names none, if the query itself can tell. */
  chooseRules?(query: v.InferOutput<S>, notes: Notes): string | Promise<string>;
  /** For a sampled question: sets up what is fixed, and gives the function that plays one trial. */
  trial?(query: v.InferOutput<S>, ruleset: R): Trial | Promise<Trial>;
  /** For a sampled question: trials times turns times actors, for one call of `sample`. */
  work?(query: v.InferOutput<S>): number;
}

const COMMON_FIELDS = {
  ask: name,
  rules: v.optional(name),
  pack: v.optional(
    v.custom<string | object>(
      (pack) => typeof pack === 'string' || Object(pack) === pack,
      "must be a pack's text or object",
    ),
  ),
};

/** The schema of a query with these keys, besides the common ones. */
export function queryOf<const E extends v.ObjectEntries>(
  entries: E,
): ReturnType<typeof fields<typeof COMMON_FIELDS & E>> {
  return fields({ ...COMMON_FIELDS, ...entries });
}

/** The keys of every sampled question. */
export const SAMPLING_FIELDS = {
  trials: v.optional(whole(1, LIMITS.trials)),
  seed: v.optional(whole(0, Number.MAX_SAFE_INTEGER)),
};

export type AnyQuestion = Question<v.GenericSchema, Ruleset, object>;

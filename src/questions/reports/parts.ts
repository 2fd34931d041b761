import { orRefusal, Refusal } from '../../base/refusal.ts';
import { lineOf } from '../catalog.ts';
import type { CommonAnswer, CommonQuery, Context, FigureKind, FigureKinds, Progress } from '../question.ts';

// A report is a question that is made of the answers to others.

type Inputs = Readonly<Record<string, unknown>> & { readonly ask: string };

/** Asks a report's parts under one ruleset and pack. */
export class Parts {
  readonly rules: string;
  private readonly pack: CommonQuery['pack'];
  private readonly context: Context;

  constructor(rules: string, pack: CommonQuery['pack'], context: Context) {
    this.rules = rules;
    this.pack = pack;
    this.context = context;
  }

  /** A part whose notes are not the report's. */
  aside<F>(inputs: Inputs, part?: Progress): Promise<CommonAnswer & F> {
    const { rules, pack } = this;
    return this.context.ask({ ...inputs, rules, pack }, part) as Promise<CommonAnswer & F>;
  }

  /** A part whose notes the report takes on. */
  async ask<F>(inputs: Inputs): Promise<CommonAnswer & F> {
    const answer = await this.aside<F>(inputs);
    this.context.notes.adopt(answer);
    return answer;
  }

  /** The same asker, under a built-in ruleset. */
  under(rules: string): Parts {
    return new Parts(rules, undefined, this.context);
  }

  /** The wiki page for a game, and the game for a wiki page. A pack has none. */
  counterpart(): Parts | undefined {
    const { wiki, describes } = lineOf(this.rules);
    const rules = this.pack === undefined ? (wiki ?? describes) : undefined;
    return rules === undefined ? undefined : this.under(rules);
  }
}

/** The answer, or nothing if it is refused for a cause that is `expected`. */
export async function unlessRefused<T>(
  answer: Promise<T>,
  expected = (_: Refusal): boolean => true,
): Promise<T | undefined> {
  const result = await orRefusal(answer);
  if (!(result instanceof Refusal)) return result;
  if (expected(result)) return undefined;
  throw result;
}

export function figuresIn<F extends CommonAnswer>(answer: F): Omit<F, keyof CommonAnswer> {
  const { rules, pack, method, assumed, notModelled, deadlyLeftOut, ...figures } = answer;
  return figures;
}

/** The kinds of a part's figures, where a report has that part at `path`. */
export function under(path: string, kinds: FigureKinds = {}): FigureKinds {
  return Object.fromEntries(
    Object.entries(kinds).map(([kind, paths]) => [kind, paths.replace(/\S+/g, `${path}.$&`)]),
  );
}

export function merged(...all: readonly (FigureKinds | undefined)[]): FigureKinds {
  const kinds: Partial<Record<FigureKind, string>> = {};
  for (const [kind, paths] of all.flatMap((one = {}) => Object.entries(one)) as [FigureKind, string][])
    kinds[kind] = kinds[kind] ? `${kinds[kind]} ${paths}` : paths;
  return kinds;
}

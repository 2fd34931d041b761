/** What a note on a hero is about, if only some questions turn on that. */
export type Topic = 'casting' | 'skills' | 'weapon' | 'damage bonus' | 'luck' | 'properties';

/** The notes of an answer, as `CommonAnswer` describes them. Each is a short lower-case clause with no full stop. */
export interface Noted {
  readonly assumed: readonly string[];
  readonly notModelled: readonly string[];
  readonly deadlyLeftOut?: readonly string[];
}

/** Gathers notes. Spread into an answer, it gives just the keys of `Noted`. */
export class Notes implements Noted {
  readonly assumed: string[] = [];
  readonly notModelled: string[] = [];
  declare deadlyLeftOut?: string[];
  #topics: Map<string, Topic> | undefined;

  assume(note: string, { about }: { about?: Topic } = {}): void {
    this.#add(this.assumed, note, about);
  }

  /** `deadly` marks what can kill, with its name for a headline: "wands". */
  leaveOut(note: string, { about, deadly }: { about?: Topic; deadly?: string } = {}): void {
    this.#add(this.notModelled, note, about);
    if (deadly) this.markDeadly([deadly]);
  }

  markDeadly(names: readonly string[] = []): void {
    for (const name of names) this.#add((this.deadlyLeftOut ??= []), name);
  }

  /** The value if there is one, or else the fallback, noted as "<what> is <fallback>". */
  orDefault<T extends string | number | boolean>(value: T | undefined, fallback: T, what: string): T {
    if (value === undefined) this.assume(`${what} is ${fallback}`);
    return value ?? fallback;
  }

  /** Takes on other notes, less those whose topic does not matter. */
  adopt(other: Noted, matters: (topic: Topic) => boolean = () => true): void {
    for (const kind of ['assumed', 'notModelled'] as const) {
      for (const note of other[kind]) {
        const topic = #topics in other ? other.#topics?.get(note) : undefined;
        if (!topic || matters(topic)) this.#add(this[kind], note, topic);
      }
    }
    this.markDeadly(other.deadlyLeftOut);
  }

  #add(list: string[], note: string, topic?: Topic): void {
    if (!list.includes(note)) list.push(note);
    if (topic) (this.#topics ??= new Map()).set(note, topic);
  }
}

/** What an answer must own up to. Each note is a short lower-case clause with no full stop. */
export class Notes {
  /** Each input that was defaulted, guessed or borrowed. */
  readonly assumed: string[] = [];
  /** What the real game would do here, and we leave out. */
  readonly notModelled: string[] = [];

  assume(note: string): void {
    if (!this.assumed.includes(note)) this.assumed.push(note);
  }

  leaveOut(note: string): void {
    if (!this.notModelled.includes(note)) this.notModelled.push(note);
  }

  /** The value if there is one, or else the fallback, noted as "<what> is <fallback>". */
  orDefault<T extends string | number | boolean>(value: T | undefined, fallback: T, what: string): T {
    if (value === undefined) this.assume(`${what} is ${fallback}`);
    return value ?? fallback;
  }

  /** Takes on the notes of another answer. */
  adopt(other: { readonly assumed: readonly string[]; readonly notModelled: readonly string[] }): void {
    for (const note of other.assumed) this.assume(note);
    for (const note of other.notModelled) this.leaveOut(note);
  }
}

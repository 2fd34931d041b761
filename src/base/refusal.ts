export type RefusalCode =
  /** Not the expected shape or type. */
  | 'bad-value'
  | 'unknown-key'
  | 'missing'
  | 'out-of-range'
  | 'unknown-name'
  | 'ambiguous-name'
  /** The ruleset has no such question or rule. */
  | 'unsupported'
  /** Each part is fine, but the game never has them together. */
  | 'impossible'
  | 'over-limit'
  /** A file or text that cannot be read or written. */
  | 'bad-file'
  /** Stored by a later release. */
  | 'newer-format'
  | 'illegal-command';

/** The one error that bad input gives. Its message says what would be right. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly code: RefusalCode;
  /** The field at fault, such as `hero.wearing[1]`; empty if there is none. */
  readonly path: string;

  constructor(code: RefusalCode, message: string, path = '') {
    super(message);
    this.code = code;
    this.path = path;
  }

  toJSON(): { code: RefusalCode; path: string; message: string } {
    return { code: this.code, path: this.path, message: this.message };
  }
}

/** The result, or the refusal that came instead. Any other failure is thrown. */
export function orRefusal<T>(result: Promise<T>): Promise<T | Refusal> {
  return result.catch((error: unknown) => {
    if (error instanceof Refusal) return error;
    throw error;
  });
}

/** A field that other questions can do without, but this one cannot. */
export function needed<T>(value: T | undefined, path: string): T {
  if (value === undefined) throw new Refusal('missing', `${path} is missing`, path);
  return value;
}

/** A needed number, within the range that this game allows. */
export function within(value: number | undefined, least: number, most: number, path: string): number {
  const number = needed(value, path);
  if (number >= least && number <= most) return number;
  throw new Refusal('out-of-range', `${path} must be from ${least} to ${most}, not ${number}`, path);
}

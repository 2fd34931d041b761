import { listed, quote } from './text.ts';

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

/** The kinds of refusal that other code acts on, or says in its own terms. The rest are only sentences. */
export type Reason =
  /** `fault` goes on from the field's name: "must be a number". `text` is what was given instead. */
  | { kind: 'field'; fault: string; text?: string }
  /** `fault` is a sentence of its own, about the part that the path names. */
  | { kind: 'part'; fault: string }
  | { kind: 'syntax'; file: string; line: number; fault: string }
  | { kind: 'unknown name'; noun: string; name: string; rules?: string; advice: string }
  | { kind: 'unknown game'; game: string; remedy: string; file?: string }
  | { kind: 'no such question'; rules: string; question: string; able: readonly string[] };

/** `field` is what the reader calls the field at fault: its path, its flag or its label. */
export function worded(reason: Reason, field: string): string {
  switch (reason.kind) {
    case 'field':
      return `${field} ${reason.fault}${reason.text === undefined ? '' : `, not the text ${quote(reason.text)}`}`;
    case 'part':
      return `${field}: ${reason.fault}`;
    case 'syntax':
      return `${reason.file}, line ${reason.line}: ${reason.fault}`;
    case 'unknown name':
      return `no ${reason.noun} ${quote(reason.name)}${reason.rules ? ` in ${reason.rules}` : ''}${reason.advice}`;
    case 'unknown game':
      return `${reason.file ? `in ${reason.file}: ` : ''}this is from ${quote(reason.game)}, whose rules are not here; paste a hero of NetHack, FIQHack, dNetHack or ToME 2, or ${reason.remedy} to read this one by`;
    case 'no such question':
      return `${reason.rules} cannot answer '${reason.question}'; ${listed(reason.able)} can`;
  }
}

const reasons = new WeakMap<Refusal, Reason>();

/** Kept beside the refusal, so that reasons can change while the public class does not. */
export const reasonOf = (refusal: Refusal): Reason | undefined => reasons.get(refusal);

export function refusalBecause(code: RefusalCode, reason: Reason, path = ''): Refusal {
  const refusal = new Refusal(code, worded(reason, path), path);
  reasons.set(refusal, reason);
  return refusal;
}

/** "hero.level must be...": `fault` goes on from the path. */
export const badField = (code: RefusalCode, path: string, fault: string): Refusal =>
  refusalBecause(code, { kind: 'field', fault }, path);

/** The result, or the refusal that came instead. Any other failure is thrown. */
export function orRefusal<T>(result: Promise<T>): Promise<T | Refusal> {
  return result.catch((error: unknown) => {
    if (error instanceof Refusal) return error;
    throw error;
  });
}

/** A field that other questions can do without, but this one cannot. */
export function needed<T>(value: T | undefined, path: string): T {
  if (value === undefined) throw badField('missing', path, 'is missing');
  return value;
}

/** A needed number, within the range that this game allows. */
export function within(value: number | undefined, least: number, most: number, path: string): number {
  const number = needed(value, path);
  if (number >= least && number <= most) return number;
  throw badField('out-of-range', path, `must be from ${least} to ${most}, not ${number}`);
}

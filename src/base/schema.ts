import * as v from 'valibot';
import { type Fields, isFields } from './fields.ts';
import { LIMITS, overLimit, TOO_MUCH_TEXT } from './limits.ts';
import { lookUp, suggestion } from './names.ts';
import { type Reason, Refusal, type RefusalCode, refusalBecause } from './refusal.ts';
import { listed, plain, quote, withCommas } from './text.ts';

// A schema's message is the rest of a sentence that begins with the field's path.

type Issue = v.BaseIssue<unknown>;
export type Schema<T> = v.GenericSchema<T, T>;

function shown(value: unknown): string {
  if (typeof value === 'string') return `the text ${quote(value)}`;
  if (Array.isArray(value)) return 'a list';
  return typeof value === 'object' && value !== null ? 'an object' : quote(String(value)).slice(1, -1);
}

/** An issue has room only for a message, so the fields of one about a wrong text are kept here. */
const wrongTexts = new WeakMap<Issue, Reason>();

/** The message for a value that is not what it must be. */
export function mustBe(wanted: string): (issue: Issue) => string {
  const fault = `must be ${wanted}`;
  return (issue) => {
    if (typeof issue.input === 'string') wrongTexts.set(issue, { kind: 'field', fault, text: issue.input });
    return `${fault}, not ${shown(issue.input)}`;
  };
}

export function whole(least: number, most: number): Schema<number> {
  const message = mustBe(`a whole number from ${withCommas(least)} to ${withCommas(most)}`);
  return v.pipe(v.number(message), v.integer(message), v.minValue(least, message), v.maxValue(most, message));
}

export function decimal(least: number, most: number): Schema<number> {
  const message = mustBe(`a number from ${withCommas(least)} to ${withCommas(most)}`);
  return v.pipe(v.number(message), v.minValue(least, message), v.maxValue(most, message));
}

export const yesOrNo: Schema<boolean> = v.boolean(mustBe('true or false'));

export const name: Schema<string> = v.pipe(
  v.string(mustBe('a name')),
  v.maxLength(LIMITS.nameLength, overLimit(LIMITS.nameLength, 'characters')),
);

export const longText: Schema<string> = v.pipe(
  v.string(mustBe('text')),
  v.maxLength(LIMITS.textLength, TOO_MUCH_TEXT),
);

const PAST_LIMIT = new WeakSet<object>();

/** A limit on what a value's parts come to together. */
export function withinLimit<T>(
  measure: (value: T) => number,
  limit: number,
  unit: string,
): v.CheckAction<T, string> {
  const isWithin = (value: T): boolean => measure(value) <= limit;
  PAST_LIMIT.add(isWithin);
  return v.check(isWithin, overLimit(limit, unit));
}

export function listOf<S extends v.GenericSchema>(
  item: S,
  most: number = LIMITS.listLength,
): v.GenericSchema<readonly v.InferInput<S>[], v.InferOutput<S>[]> {
  // The length comes first, since a million bad entries would each be reported.
  const short = v.pipe(v.array(v.unknown(), mustBe('a list')), v.maxLength(most, overLimit(most, 'entries')));
  return Object.assign(v.pipe(short, v.array(item)), { item }) as never;
}

/** An object whose keys are names of the user's choosing. */
export function mapOf<T>(value: Schema<T>): Schema<Readonly<Record<string, T>>> {
  const few = v.maxEntries<Fields, number, string>(
    LIMITS.listLength,
    overLimit(LIMITS.listLength, 'entries'),
  );
  return v.pipe(anObject<Fields>(), few, v.record(name, value)) as never;
}

/** Any object, for one whose keys are checked later. */
export function anObject<T>(): Schema<T> {
  return v.custom<T>(isFields, mustBe('an object'));
}

/** One of a few words, in any case or spelling. */
export function oneOf<const W extends string>(words: readonly W[]): v.GenericSchema<W, W> {
  const message = mustBe(listed(words, 'or'));
  const asListed = v.transform((word: string): string => lookUp(words, word) ?? word);
  return v.pipe(name, asListed, v.picklist(words, message)) as v.GenericSchema as Schema<W>;
}

/** An object with these keys and no others: a misspelt key must not give a confident wrong number. */
export function fields<const E extends v.ObjectEntries>(
  entries: E,
): v.StrictObjectSchema<E, v.ErrorMessage<v.StrictObjectIssue>> {
  const message = (issue: v.StrictObjectIssue): string => {
    if (issue.expected === 'Object') return mustBe('an object')(issue);
    if (issue.expected !== 'never') return 'is missing';
    return `is not a known key${suggestion(String(issue.input), Object.keys(entries))}`;
  };
  // Without a prototype, "constructor" and "__proto__" are unknown keys like any other.
  return v.strictObject(Object.setPrototypeOf({ ...entries }, null) as E, message);
}

function codeOf(issue: Issue): RefusalCode {
  if (issue.type === 'strict_object' && issue.expected === 'never') return 'unknown-key';
  if (issue.type === 'strict_object' && issue.expected !== 'Object') return 'missing';
  if (issue.type === 'max_length' || issue.type === 'max_entries') return 'over-limit';
  if (PAST_LIMIT.has(issue.requirement as object)) return 'over-limit';
  if (issue.type === 'picklist') return 'unknown-name';
  return issue.type === 'min_value' || issue.type === 'max_value' ? 'out-of-range' : 'bad-value';
}

/** `whole` names the input itself, for a fault that is in no field. */
export function refusalOf(issue: Issue, whole: string): Refusal {
  // To the schema a list is an object whose keys are numbers.
  const isList = issue.type === 'strict_object' && Array.isArray(issue.path?.at(-1)?.input);
  const steps = (issue.path ?? [])
    .slice(0, isList ? -1 : undefined)
    .map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${plain(String(key).slice(0, 60))}`));
  const path = steps.join('').replace(/^\./, '');
  const [code, fault] = isList
    ? ['bad-value' as const, 'must be an object, not a list']
    : [codeOf(issue), issue.message];
  if (!path) return new Refusal(code, `${whole} ${fault}`);
  return refusalBecause(code, (!isList && wrongTexts.get(issue)) || { kind: 'field', fault }, path);
}

/** A misspelt key also leaves its field missing, and the misspelling is the one to report. */
function likeliestCause(issues: readonly [Issue, ...Issue[]]): Issue {
  return issues.find((issue) => codeOf(issue) === 'unknown-key') ?? issues[0];
}

/** The input as the schema's type, or a refusal that names the field. */
export function checked<S extends v.GenericSchema>(
  schema: S,
  input: unknown,
  what: string,
): v.InferOutput<S> {
  const result = v.safeParse(schema, input);
  if (!result.success) throw refusalOf(likeliestCause(result.issues), what);
  return result.output;
}

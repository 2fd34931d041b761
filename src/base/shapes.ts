// V8 is quick only where the objects that a rule reads share a few hidden classes. In Node 20, a literal that opens with
// a spread and then adds a field makes a new class each time, and each new class throws away compiled code.

/** As `{ ...first, ...rest }`, but all results with the same fields share a class. */
export function extended<A extends object, B extends object>(first: A, rest: B): Omit<A, keyof B> & B {
  return Object.assign({}, first, rest);
}

/**
 * Shows V8 that any field of this record may come to hold anything. It would otherwise compile the rules for fields
 * that never change, and start over at the first level that is drained or the first item that is cursed.
 */
export function loosened<T extends object>(record: T): T {
  const fields = record as Record<string, unknown>;
  for (const key of Object.keys(fields)) {
    const value = fields[key];
    fields[key] = null;
    fields[key] = value;
  }
  return record;
}

// A browser may forbid storage, or have run out of it. The page then works, and remembers nothing.

const PREFIX = 'spellwright.';

function inStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export const recall = (key: string): string | undefined =>
  inStorage((storage) => storage.getItem(PREFIX + key) ?? undefined);

/** False if the browser would not store it. */
export function remember(key: string, text: string): boolean {
  inStorage((storage) => storage.setItem(PREFIX + key, text));
  return recall(key) === text;
}

export function forget(key: string): void {
  inStorage((storage) => storage.removeItem(PREFIX + key));
}

/** The stored keys that begin so, in order. */
export function keysLike(start: string): string[] {
  const keys = inStorage(Object.keys) ?? [];
  return keys
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length))
    .sort();
}

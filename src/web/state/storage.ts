// A browser may forbid storage, or have run out of it. The page then works, and remembers nothing.

export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(`spellwright.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, text: string): void {
  try {
    localStorage.setItem(`spellwright.${key}`, text);
  } catch {
    // The address still holds the hero.
  }
}

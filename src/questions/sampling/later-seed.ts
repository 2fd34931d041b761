/** Another seed, for dice apart from those of `seed`. It wraps, since a query may give the greatest. */
export function laterSeed(seed: number, by = 1): number {
  return (seed + by) % Number.MAX_SAFE_INTEGER;
}

/** A plain map of chances, the likeliest first. Ties keep their order, whatever rounding did to them. */
export function likeliestFirst(chances: Iterable<readonly [string, number]>): Record<string, number> {
  const sorted = [...chances].sort(([, a], [, b]) => (Math.abs(a - b) <= 1e-12 * a ? 0 : b - a));
  return Object.fromEntries(
    sorted.filter(([, chance]) => chance > 0).map(([name, chance]) => [name, Math.min(1, chance)]),
  );
}

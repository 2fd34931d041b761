/** Few enough for someone who waits at a screen, though each protection is sampled as many times again. */
export const QUICK_TRIALS = 2_000;
/** A crowd costs many times what a duel does. */
const QUICK_CROWD_TRIALS = 500;

interface Company {
  readonly monster?: { readonly count?: number };
  readonly monsters?: unknown;
  readonly summons?: boolean;
  readonly room?: unknown;
  readonly setting?: string;
}

/** How often the terminal and the page play a fight, unless they are told. */
export function quickTrials({ monster, monsters, summons, room, setting }: Company): number {
  return summons || setting === 'natural' || monsters || (monster?.count ?? 1) > 1 || room
    ? QUICK_CROWD_TRIALS
    : QUICK_TRIALS;
}

/** Wilson's interval for a sampled chance, so many standard errors wide on each side. */
export function boundsOf(chance: number, trials: number, errors: number): { least: number; most: number } {
  const pull = errors ** 2 / trials;
  const spread = Math.sqrt(Math.max(0, pull * chance * (1 - chance)) + pull ** 2 / 4);
  const [middle, scale] = [chance + pull / 2, 1 + pull];
  return { least: Math.max(0, (middle - spread) / scale), most: Math.min(1, (middle + spread) / scale) };
}

/** Few enough for someone who waits at a screen, though each protection is sampled as many times again. */
export const QUICK_TRIALS = 2_000;
/** A crowd costs many times what a duel does. */
const QUICK_CROWD_TRIALS = 500;

interface Company {
  readonly monster?: { readonly count?: number };
  readonly monsters?: unknown;
  readonly summons?: boolean;
  readonly room?: unknown;
}

/** How often the terminal and the page play a fight, unless they are told. */
export function quickTrials({ monster, monsters, summons, room }: Company): number {
  return summons || monsters || (monster?.count ?? 1) > 1 || room ? QUICK_CROWD_TRIALS : QUICK_TRIALS;
}

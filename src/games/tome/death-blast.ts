import type { DiceSpec } from './arithmetic.ts';
import type { Race } from './tables.ts';

/** The element of an exploding blow's blast, by its effect. Any other is a plain missile. */
const DEATH_ELEMENTS = new Map([
  ...['acid', 'lightning', 'fire', 'cold', 'poison', 'time'].map((name) => [name, name] as const),
  ['disease', 'poison'],
  ['disenchant', 'disenchantment'],
  ['confuse', 'confusion'],
  ['hallucinate', 'confusion'],
  ['shatter', 'rocket'],
]);

/** What a race with an exploding blow bursts into, however it dies (`monster_death` in xtra2.c). */
export function blastOf({ blows }: Race): { readonly element: string; readonly dice: DiceSpec } | undefined {
  const blow = blows.find(({ method }) => method === 'explode');
  return blow && { element: DEATH_ELEMENTS.get(blow.effect) ?? 'missile', dice: blow.dice };
}

import type { Hero } from '../../../index.ts';
import { hero } from '../../state/store.ts';
import { useWork, type Work } from '../../work/use-work.ts';
import type { Asker } from '../../work/workers.ts';

/** What every ToME question is asked with. */
interface Setup {
  readonly rules: 'tome-2.3';
  readonly hero: Hero;
}

export function useToMEWork<const Inputs, T>(
  inputs: Inputs,
  job: (ask: Asker, setup: Setup, inputs: Inputs) => Promise<T>,
): Work<T> {
  const setup: Setup = { rules: 'tome-2.3', hero: hero.value };
  return useWork([setup, inputs], (ask) => job(ask, setup, inputs), 'solving');
}

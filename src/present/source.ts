import { withCommas } from '../base/text.ts';
import { type CommonAnswer, rulesetNamed } from '../index.ts';
import { percent } from './figures.ts';

export interface Sourced extends Pick<CommonAnswer, 'rules' | 'pack' | 'method'> {
  readonly trials?: number | undefined;
  readonly seed?: number | undefined;
  readonly standardErrors?:
    | { readonly death?: number; readonly deathUnlessCured?: number; readonly meanCount?: number }
    | undefined;
}

/** "NetHack 3.6 with Hedge magic". */
export function rulesInWords({ rules, pack }: Pick<Sourced, 'rules' | 'pack'>): string {
  return `${rulesetNamed(rules).title}${pack === undefined ? '' : ` with ${pack}`}`;
}

function methodInWords({ method, trials, seed, standardErrors }: Sourced): string {
  if (method === 'exact') return 'exact';
  if (trials === undefined || standardErrors === undefined) return `rolled from seed ${seed}`;
  const error = standardErrors.deathUnlessCured ?? standardErrors.death;
  return `${withCommas(trials)} ${trials === 1 ? 'trial' : 'trials'}${error ? `, give or take ${percent(error)}` : ''}`;
}

/** Which rules gave an answer, and how sure its first figure is. */
export function sourceInWords(answer: Sourced): string {
  return `${rulesInWords(answer)}; ${methodInWords(answer)}.`;
}

import type { Step } from '../engine/plan.ts';
import type { Plan } from '../index.ts';
import { moveInWords, stepsOf } from '../questions/coach/words.ts';
import { stateOf } from './events/common.ts';

export { planInWords } from '../questions/coach/words.ts';

function stepInWords(step: Step): string {
  const { times, hpBelow, afflicted } = step;
  return [
    moveInWords(step),
    times && (['once', 'twice'][times - 1] ?? `${times} times`),
    hpBelow && `when below ${hpBelow} hit points`,
    afflicted && `while ${stateOf(afflicted)}`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** A plan just as it was written, with every step in its place. */
export function stepsInWords(plan: Plan): string {
  const steps = stepsOf(plan).map(stepInWords);
  return `${steps.length > 1 ? 'At each move, you do the first of these that you can' : 'Your plan'}: ${steps.join('; ')}.`;
}

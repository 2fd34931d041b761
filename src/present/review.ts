import type { Answer } from '../index.ts';
import { leftOutInWords } from './fight.ts';
import { sampledPercent } from './figures.ts';

type Review = Answer<'review'>;

/** The one answer to "where did I lose it?". */
export function reviewInWords(review: Review): string {
  const { choices, turningPoint } = review;
  const choice = choices[turningPoint ?? 0];
  if (!choice) return 'You made no choice.';
  const before = sampledPercent(choice.death, choice.trials);
  const end = `${leftOutInWords(review)}.`;
  if (turningPoint === undefined)
    return `No one move lost it: on turn ${choice.turn}, the best plan found already died ${before} of the time${end}`;
  const next = choices[turningPoint + 1];
  const after = next ? `to ${sampledPercent(next.death, next.trials)}` : 'to your death';
  const blame = choice.isAsAdvised
    ? `The coach would have done the same, so it was the dice. ${choice.played}`
    : `You: ${choice.played} The coach: ${choice.advised}`;
  return `It was lost on turn ${choice.turn}, when your chance of dying went from ${before} ${after}${end} ${blame}`;
}

export function reviewedInWords({ choices, choicesMade }: Review): string {
  const some =
    choices.length < choicesMade ? ` These are ${choices.length} of your ${choicesMade} moves.` : '';
  return `Each chance is that of the best plan that a quick search found, just before your move.${some}`;
}

import { listed } from '../base/text.ts';
import type { Answer } from '../index.ts';
import { deathInWords, foesInWords, leftOutInWords } from './fight.ts';
import { rounded, sampledPercent } from './figures.ts';

// The words of `coach` and `hint`, for the terminal and the page alike.

export type Coaching = Answer<'coach'> | Answer<'hint'>;
export type Coached = Coaching['plain'];

/** A smaller share of fights is not worth its words. */
const SLIGHT = 0.005;
const MOST_NAMED = 8;

const bestOf = ({ plans, plain }: Coaching): Coached => plans[0] ?? plain;
const dying = (plan: Coached, { deadlyLeftOut }: Coaching): string =>
  deathInWords({ ...plan, ...(deadlyLeftOut && { deadlyLeftOut }) });

/** The one answer to "what do I do now?". The first plan's `words` follow it. */
export function coachingInWords(answer: Coaching): string {
  const best = bestOf(answer);
  const holding = best.holdsOff ? ', though it only holds the danger off' : '';
  const odds =
    answer.goal === 'win' ? `wins ${sampledPercent(best.win, best.trials)}, and you die` : 'has you die';
  return `Against ${foesInWords(answer)}, the best plan found ${odds} ${dying(best, answer)}${holding}${leftOutInWords(answer)}.`;
}

/** "You die 0.6% of the time, and win 99.4%." */
export function oddsInWords(plan: Coached, answer: Coaching): string {
  const { win, escaped, undecided, trials, holdsOff } = plan;
  const share = (chance: number, words: string): string[] =>
    chance >= SLIGHT ? [`${words} ${sampledPercent(chance, trials)}`] : [];
  const ends = [...share(win, 'win'), ...share(escaped, 'escape'), ...share(undecided, 'settle nothing')];
  const holding = holdsOff ? ' It only holds the danger off.' : '';
  // Where no trial died, the chance ends in an aside.
  const pause = answer.deadlyLeftOut && plan.death === 0 && ends.length === 1 ? ',' : '';
  return `You ${listed([`die ${dying(plan, answer)}${pause}`, ...ends])}.${holding}`;
}

export function usesInWords({ uses }: Pick<Coached, 'uses'>): string | undefined {
  const each = uses.map(({ name, unit, mean }) => {
    const count = mean < 0.1 ? 'under 0.1' : rounded(mean);
    if (unit === 'prayer')
      return `your prayer in ${mean < 0.01 ? 'under 1' : rounded(100 * mean, 0)}% of fights`;
    if (unit === 'item') return `${count} × ${name}`;
    return `${count} ${unit}${count === '1' ? '' : 's'} of ${unit === 'charge' ? 'the ' : ''}${name}`;
  });
  return each.length > 0 ? `On average it uses ${listed(each)}.` : undefined;
}

/** What to set beside the first plan. */
export function besideInWords(answer: Coaching): string[] {
  const { ending, plain } = answer;
  const prayed = 'withPrayer' in answer ? answer.withPrayer : undefined;
  const line = (lead: string, plan: Coached | undefined): string[] =>
    plan && plan.words !== bestOf(answer).words
      ? [`${lead}: ${plan.words} ${oddsInWords(plan, answer)}`]
      : [];
  return [
    ...line('To end the fight', ending),
    ...line('The plain way', plain.words === ending?.words ? undefined : plain),
    ...line('If it is safe to pray', prayed),
  ];
}

export function notConsideredInWords({ notConsidered: items }: Coaching): string | undefined {
  const named =
    items.length > MOST_NAMED
      ? [...items.slice(0, MOST_NAMED - 1), `${items.length - MOST_NAMED + 1} more`]
      : items;
  return named.length > 0 ? `Not considered: ${listed(named)}.` : undefined;
}

export function hintInWords(hint: Answer<'hint'>): string {
  const best = bestOf(hint);
  const holding = best.holdsOff ? ', holding the danger off' : '';
  return `${hint.words} With the best plan found${holding}, you die ${dying(best, hint)}${leftOutInWords(hint)}.`;
}

/** What follows a hint: its plan, what not to do, and the other ways. */
export function behindHintInWords(hint: Answer<'hint'>): string[] {
  return [
    `The plan: ${bestOf(hint).words}`,
    ...hint.warnings.map(({ words }) => words),
    ...besideInWords(hint),
  ];
}

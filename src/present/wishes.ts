import { listed } from '../base/text.ts';
import type { Answer } from '../index.ts';
import { percent, sampledPercent } from './figures.ts';

export type Wishes = Answer<'wishes'>;
type Wish = Wishes['wishes'][number];

const MOST_SPELLS = 3;

export const WISHES_TRIED =
  'Only things to wear are ranked: no artifacts, weapons, or what is used up, such as life saving.';

export function wishHeadline({
  wishes: [best],
  death,
  depths: [from, to],
  trials,
  deadlyLeftOut = [],
}: Wishes): string {
  const where = from === to ? `At depth ${from}` : `At depths ${from} to ${to}`;
  const least = deadlyLeftOut.length > 0 && death > 0 ? 'at least ' : '';
  const now = `${where}, a random meeting kills you ${least}${sampledPercent(death, trials)} of the time`;
  const gaps = deadlyLeftOut.length > 0 ? ` That leaves out ${listed(deadlyLeftOut)}, which can kill.` : '';
  return best
    ? `Wish for the ${best.item}. ${now}; with it, ${sampledPercent(best.death, trials)}.${gaps}`
    : `${now}, and nothing to wear clearly lowers that.${gaps}`;
}

/** Says so when the first place may be the luck of the trials. */
export function closeCallInWords({ wishes: [best, next] }: Wishes): string | false {
  if (!best || !next) return false;
  const error = Math.hypot(best.standardErrors.death, next.standardErrors.death);
  return (
    next.death - best.death < 2 * error &&
    `The first two are too close to tell apart: each is give or take ${percent(error / Math.SQRT2)}.`
  );
}

function spellsInWords({ spells }: Wish): string {
  const shown = spells.slice(0, MOST_SPELLS).map(({ name, from, to }) => `${name} ${from}% to ${to}%`);
  const rest = spells.length - shown.length;
  return `Spell failure: ${listed(rest > 0 ? [...shown, `${rest} more`] : shown)}.`;
}

/** What a wish saves from, and what it costs. */
export function wishDetails(wish: Wish): string {
  const { against, replaces, gained, lost, spells } = wish;
  return [
    gained.length > 0 && `Gives ${listed(gained)}.`,
    against.length > 0 && `Saves most against: ${against.join(', ')}.`,
    replaces && `Replaces your ${replaces}${lost.length > 0 ? `, so you lose ${listed(lost)}` : ''}.`,
    spells.length > 0 && spellsInWords(wish),
  ]
    .filter(Boolean)
    .join(' ');
}

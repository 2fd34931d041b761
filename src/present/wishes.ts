import { listed } from '../base/text.ts';
import type { Answer } from '../index.ts';
import { sampledPercent } from './figures.ts';

export type Wishes = Answer<'wishes'>;
type Wish = Wishes['wishes'][number];

const MOST_SPELLS = 3;

export const WISHES_TRIED =
  'Only things to wear are ranked: no artifacts, weapons, or what is used up, such as life saving.';

export function wishHeadline({
  wishes,
  death,
  depths: [from, to],
  trials,
  deadlyLeftOut = [],
}: Wishes): string {
  const where = from === to ? `At depth ${from}` : `At depths ${from} to ${to}`;
  const least = deadlyLeftOut.length > 0 && death > 0 ? 'at least ' : '';
  const now = `${where}, a random meeting kills you ${least}${sampledPercent(death, trials)} of the time`;
  const gaps = deadlyLeftOut.length > 0 ? ` That leaves out ${listed(deadlyLeftOut)}, which can kill.` : '';
  const [best] = wishes;
  if (!best) return `${now}, and nothing to wear clearly lowers that.${gaps}`;
  const ties = wishes.filter(({ rank }) => rank === best.rank).length - 1;
  const others =
    ties > 0 ? `, or for ${ties > 1 ? `one of the next ${ties}` : `the ${wishes[1]?.item}`}` : '';
  return `Wish for the ${best.item}${others}. ${now}; with ${ties > 0 ? 'the first' : 'it'}, ${sampledPercent(best.death, trials)}.${gaps}`;
}

export function closeCallInWords({ wishes }: Wishes): string | false {
  const isTied = new Set(wishes.map(({ rank }) => rank)).size < wishes.length;
  return isTied && 'Wishes with the same number are too close to tell apart.';
}

function spellsInWords({ spells }: Wish): string {
  const shown = spells.slice(0, MOST_SPELLS).map(({ name, from, to }) => `${name} from ${from}% to ${to}%`);
  const rest = spells.length - shown.length;
  return `It takes the failure of ${listed(shown)}${rest > 0 ? `, and changes that of ${rest} more` : ''}.`;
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

import { listed } from '../base/text.ts';
import type { Answer } from '../index.ts';
import { leftOutInWords } from './fight.ts';
import { capitalized, counted, percent } from './figures.ts';

// The words of `killers`, for the terminal and the page alike.

export type Killers = Answer<'killers'>;
type Killer = Killers['killers'][number];

const MOST_NAMED = 3;

/** The one answer to "which monster can kill me in one turn?". */
export function killersInWords(answer: Killers): string {
  const { depth, heroHp, tried, killers, share, deadlyLeftOut } = answer;
  const lead = `${depth === undefined ? 'From' : `At depth ${depth}, from`} ${counted(heroHp, 'hit point')}`;
  const rest = leftOutInWords(answer);
  if (killers.length === 0)
    return `${lead}, none of ${tried} races can kill you in one turn, at least as far as that is modelled${rest}.`;
  const met = share === undefined ? '' : ` (${percent(share)} of meetings)`;
  const floor = deadlyLeftOut ? 'at least ' : '';
  return `${lead}, ${floor}${killers.length} of ${tried} races can kill you in one turn${met}${rest}.`;
}

/** "acid and fire resistance". */
function closersInWords(properties: readonly string[]): string {
  const kinds = [...new Set(properties.map((name) => name.split(' ').at(-1) as string))];
  return listed(
    kinds.map((kind) => {
      const heads = properties
        .filter((name) => name.endsWith(kind))
        .map((name) => name.slice(0, -kind.length).trim());
      return `${listed(heads)} ${kind}`.trim();
    }),
  );
}

/** For a table's cell: "fire res.+opp.", or for a longer list only how many. */
function closersInBrief(properties: readonly string[]): string {
  if (properties.length > 2) return `${properties.length} protections`;
  const [first = '', second] = properties.map((name) => name.replace(/ (res|opp)\w+$/, ' $1.'));
  return second ? `${first}+${second.replace(first.replace(/\S+$/, ''), '')}` : first;
}

/** What kills: its one action if that is enough, and else its whole turn. */
export function killerInWords(
  killer: Killer,
  heroHp: number,
): { attack: string; most: string; closedBy: string } {
  const { oneAction, actions } = killer;
  const { attack = '', damage, sanityLoss } = oneAction.kills ? oneAction : killer;
  const closers = killer.closedBy ?? oneAction.closedBy;
  const short = closers && closersInBrief(closers);
  return {
    attack: oneAction.kills ? attack : `${attack} ×${actions}`,
    most: damage > heroHp ? String(damage) : `${sanityLoss} sanity`,
    closedBy: short ? `${short}${killer.closedBy ? '' : ' *'}` : 'nothing',
  };
}

export const ONLY_ONCE = '* Against one action. It is fast enough to take more before you act.';

/** The one answer to "which resistance closes that hole?", the widest hole first. */
export function holesInWords({ holes }: Killers, most = MOST_NAMED): string[] {
  return holes.slice(0, most).map(({ closedBy, against, share }) => {
    const more = against.length - MOST_NAMED;
    const named = more > 1 ? [...against.slice(0, MOST_NAMED), `${more} more`] : against;
    const met = share === undefined ? '' : ` (${percent(share)} of meetings)`;
    return `${capitalized(closersInWords(closedBy))} closes the hole for ${listed(named)}${met}.`;
  });
}

export function packsInWords({ packs }: Killers, most = MOST_NAMED): string | undefined {
  const named = packs.slice(0, most).map(({ name, together, attack }) => `${together} × ${name} (${attack})`);
  const more = packs.length - named.length;
  return named.length > 0
    ? `A pack can do it together: ${listed(more > 0 ? [...named, counted(more, 'more race')] : named)}.`
    : undefined;
}

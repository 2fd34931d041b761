import { listed } from '../base/text.ts';
import { withThe } from '../engine/actor.ts';
import type { Answer, Hero, Plan } from '../index.ts';
import {
  commonest,
  deathInWords,
  foesInWords,
  happeningsOf,
  headsOf,
  killsInWords,
  leftOutInWords,
} from './fight.ts';
import { capitalized, percent, sampledPercent } from './figures.ts';
import { familyOf } from './games.ts';

// The words of `danger` and `dangers`, for the terminal and the page alike.

export type Verdict = Answer<'danger'>;
export type Outlook = Answer<'dangers'>;

/** From this share of fights on, the headline says that they are undecided. */
const OFTEN_UNDECIDED = 0.1;
const MOST_NAMED = 3;
/** Less is not worth a place on the first screen. */
const SLIGHT = 0.005;

export const NOTHING_HELPS = 'No one change makes a clear difference.';

/** The one answer to "will it kill me?". */
export function verdictInWords(verdict: Verdict): string {
  const { undecided, trials } = verdict;
  const open =
    undecided >= OFTEN_UNDECIDED ? `, and ${sampledPercent(undecided, trials)} of fights are undecided` : '';
  return `${capitalized(foesInWords(verdict))} ${killsInWords(verdict)}${open}${leftOutInWords(verdict)}.`;
}

function planInWords({ cast, heal }: Plan, { wielding, weapon }: Hero): string {
  const melee = (wielding ?? weapon) ? 'your weapon' : 'your bare hands';
  const attack = cast === undefined ? melee : `${cast}, then ${melee}`;
  return heal ? `${attack}, and ${heal.spell} under ${heal.below} hit points` : attack;
}

const placeInWords = (distance: number): string =>
  distance === 1 ? 'next to you' : `${distance} squares away`;

export const comesAlone = ({ monsters }: Verdict): boolean =>
  monsters.some(({ company, count }) => company === false && count === 1);

/** Where it starts and how the hero fights. */
export function meetingInWords(verdict: Verdict, hero: Hero): string {
  const { distance, deathByDistance, plan, win, death, trials, standardErrors } = verdict;
  const others = Object.entries(deathByDistance)
    .filter(
      ([at, chance]) =>
        Number(at) !== distance && death - chance > Math.max(SLIGHT, 3 * standardErrors.death),
    )
    .map(([at, chance]) => ` (${placeInWords(Number(at))}: ${sampledPercent(chance, trials)})`);
  const start = `${headsOf(verdict) === 1 ? 'It starts' : 'They start'} ${placeInWords(distance)}${others.join('')}.`;
  const alone = comesAlone(verdict) ? ' That is without the group or escort that the game gives it.' : '';
  return `${start} With ${planInWords(plan, hero)}, you win ${sampledPercent(win, trials)}.${alone}`;
}

function chancesInWords(
  title: string,
  rows: readonly (readonly [string, number])[],
  most: number,
  trials: number,
): string | undefined {
  const named = rows.slice(0, most).map(([what, chance]) => `${what} ${sampledPercent(chance, trials)}`);
  return named.length > 0 ? `${title}: ${named.join(', ')}.` : undefined;
}

export function causesInWords({ deathByCause, trials }: Verdict, most = MOST_NAMED): string | undefined {
  return chancesInWords('What kills', commonest(deathByCause), most, trials);
}

export function harmInWords({ lastingHarm, trials }: Verdict, most = MOST_NAMED): string | undefined {
  const harms = happeningsOf({ afflictions: lastingHarm });
  return chancesInWords(
    'Lasting harm',
    most > MOST_NAMED ? harms : harms.filter(([, chance]) => chance >= SLIGHT),
    most,
    trials,
  );
}

/** Each help with the chance of death that it leaves. */
export function helpsInWords({ helps }: Verdict, most = MOST_NAMED): { name: string; death: string }[] {
  return helps
    .slice(0, most)
    .map(({ name, death, trials }) => ({ name, death: sampledPercent(death, trials) }));
}

/** The one thing besides the headline's that could most change the figure. */
export function caveatInWords({
  rules,
  highestLevel,
  deathAfterwards,
  deathByCause,
  death,
}: Verdict): string {
  if (familyOf(rules) !== 'hack') return 'You stand and fight: no potions, scrolls, devices or running away.';
  const isCountdown =
    (deathByCause.stoning ?? 0) + (deathByCause.sliming ?? 0) + (deathByCause.illness ?? 0) > death / 2;
  if (deathAfterwards > (isCountdown ? 0 : death / 2))
    return 'A countdown counts as a death unless you carry or know a cure and the fight ends in time. Curing it at once, or praying, may still save you.';
  if (highestLevel !== undefined)
    return `That is its base level. Deeper down it is up to level ${highestLevel}, so give the depth.`;
  return 'You stand and fight: no potions, scrolls, wands, Elbereth, prayer or running away.';
}

/** The one answer to "what will kill me here?". */
export function outlookInWords(outlook: Outlook): string {
  const { depth, monsters } = outlook;
  const [worst] = monsters;
  const most = worst && worst.risk > 0 ? `; ${withThe(worst.name)} is the greatest risk` : '';
  return `At depth ${depth}, a random meeting kills you ${deathInWords(outlook)}${most}${leftOutInWords(outlook)}.`;
}

export function protectionInWords({ protection, death }: Outlook): string {
  if (!protection) return NOTHING_HELPS;
  const { name, death: left, against } = protection;
  const share = percent(Math.min(0.99, Math.round(100 * (1 - left / death)) / 100));
  return `What removes the most risk: ${name}, about ${share} of it, chiefly against ${listed(against.map(withThe))}.`;
}

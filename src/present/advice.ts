import { parseItem } from '../base/item.ts';
import { listed } from '../base/text.ts';
import type { Skills } from '../games/hack/index.ts';
import type { AdviseFigures } from '../questions/advice/advise.ts';
import type { Loadout } from '../questions/advice/loadout.ts';
import type { AttributeValue } from '../questions/advice/needs.ts';
import type { Route } from '../questions/advice/routes.ts';
import { capitalized, counted, signed, withArticle } from './figures.ts';

const points = (count: number): string => counted(count, 'armour point');
const skillSlots = (count: number): string => counted(count, 'skill slot');
const attribute = ({ name, value }: AttributeValue): string => `${capitalized(name)} ${value}`;
const ranks = (skills: Skills): string[] =>
  Object.entries(skills).flatMap(([school, rank]) => (rank === 'unskilled' ? [] : `${rank} in ${school}`));

/** Boots, gloves and mail take no article. */
export function some(item: string): string {
  return /^(gauntlets|lenses)\b|\b(boots|shoes|gloves|scales|mail|armor)$/.test(item)
    ? item
    : withArticle(item);
}

/** "take off the helmet and the cloak, then put on the robe". A plain +0 is not worth saying. */
function stepsInWords({ steps }: Loadout): string {
  const runs: { action: string; items: string[] }[] = [];
  for (const { action, item } of steps) {
    const { enchantment, name } = parseItem(item);
    if (runs.at(-1)?.action !== action) runs.push({ action, items: [] });
    runs.at(-1)?.items.push(`the ${enchantment ? `${signed(enchantment)} ` : ''}${name}`);
  }
  const clauses = runs.map(({ action, items }) =>
    action === 'put back on' ? `put ${listed(items)} back on` : `${action} ${listed(items)}`,
  );
  const last = clauses.pop() ?? '';
  return clauses.length === 0 ? last : `${clauses.join(', ')}, then ${last}`;
}

function protectionInWords(change: number): string {
  if (change === 0) return 'at no cost in armour';
  return change < 0 ? `at a cost of ${points(-change)}` : `with ${counted(change, 'more armour point')}`;
}

function sideEffects(loadout: Loadout, { bestEver }: AdviseFigures): string[] {
  const { gained, lost, magicCancellation: now, magicCancellationChange: change, attributeChange } = loadout;
  const { acChange = 0, drChange = 0 } = loadout;
  const moved = (by: number): string => (by > 0 ? 'rises' : 'falls');
  return [
    lost.length > 0 && `you lose ${listed(lost)}`,
    gained.length > 0 && `you gain ${listed(gained)}`,
    change !== 0 && `magic cancellation ${moved(change)} from ${now - change} to ${now}`,
    acChange !== 0 && `AC ${acChange > 0 ? 'worsens' : 'improves'} by ${Math.abs(acChange)}`,
    drChange !== 0 && `damage reduction ${moved(drChange)} by ${Math.abs(drChange)}`,
    attributeChange !== 0 &&
      `${bestEver.attribute.name} ${moved(attributeChange)} by ${Math.abs(attributeChange)}`,
    ...loadout.cautions.map((caution) => `beware: ${caution}`),
  ].flatMap((clause) => (clause ? `${capitalized(clause)}.` : []));
}

/** "Take off the gauntlets of power: 40% to 0%, at a cost of 1 armour point." */
export function loadoutSentence(loadout: Loadout, advice: AdviseFigures): string {
  const { failPercent, protection, steps } = loadout;
  if (steps.length === 0) return `Stay as you are: ${failPercent}%, with ${points(protection)}.`;
  const failure =
    failPercent === advice.failPercent
      ? `still ${failPercent}%`
      : `${advice.failPercent}% to ${failPercent}%`;
  const cost = protectionInWords(protection - advice.protection);
  return [
    `${capitalized(stepsInWords(loadout))}: ${failure}, ${cost}.`,
    ...sideEffects(loadout, advice),
  ].join(' ');
}

/** The spell's failure now, and the least that dressing can make it. */
export function presentSentence(advice: AdviseFigures): string {
  const { spells, worstSpell, failPercent, loadouts } = advice;
  const subject =
    spells.length > 1 ? `The worst of ${spells.length} spells, ${worstSpell},` : capitalized(worstSpell);
  const least = loadouts[0]?.failPercent ?? failPercent;
  const hope =
    least < failPercent
      ? `; you can dress for ${least}%`
      : failPercent > 0
        ? ', and nothing you have lowers that'
        : '';
  return `${subject} fails ${failPercent}% of the time${hope}.`;
}

export function targetInWords({ maxFailPercent }: AdviseFigures): string {
  return maxFailPercent === 0 ? '0%' : `${maxFailPercent}% or less`;
}

/** The loadout to lead with. There is none if it would miss the target and leave the failure as it is. */
export function advisedLoadout({ loadouts, recommended, failPercent }: AdviseFigures): Loadout | undefined {
  const loadout = loadouts[recommended ?? 0];
  return recommended === null && loadout?.failPercent === failPercent ? undefined : loadout;
}

/** "Find a robe; take off the plate mail, then put on the robe; reach level 21: 100% to 29%, ..." */
export function routeSentence({ find, level, skills, slots, loadout }: Route, advice: AdviseFigures): string {
  const changes = [
    find.length > 0 && `find ${listed(find.map(some))}`,
    stepsInWords(loadout),
    ranks(skills).length > 0 && `spend ${skillSlots(slots)} to become ${listed(ranks(skills))}`,
    level > advice.level && `reach level ${level}`,
  ].filter(Boolean);
  const cost = protectionInWords(loadout.protection - advice.protection);
  return [
    `${capitalized(changes.join('; '))}: ${advice.failPercent}% to ${loadout.failPercent}%, ${cost}.`,
    ...sideEffects(loadout, advice),
  ].join(' ');
}

/** What the next skill slot buys, in each school where it buys anything. */
export function nextRankSentences({ nextRanks, failPercent }: AdviseFigures): string[] {
  if (nextRanks.length === 0 && failPercent > 0) return ['Nothing: no rank open to you lowers the failure.'];
  return nextRanks.map(({ school, rank, slots, spells }) => {
    const gains = spells.map(({ name, from, to }) => `${name} from ${from}% to ${to}%`);
    return `${capitalized(rank)} in ${school}, for ${skillSlots(slots)}, takes ${listed(gains)}.`;
  });
}

export function hopelessSentence({ hopeless }: AdviseFigures, verb = 'Name'): string | false {
  return (
    hopeless.length > 0 &&
    `Set aside, as failing half the time or more however you dress: ${listed(hopeless)}. ${verb} one for advice on it.`
  );
}

function growthSentence(advice: AdviseFigures): string {
  const { levelNeeded, skillNeeded, attributeNeeded } = advice;
  const ways = [
    levelNeeded !== null && `at level ${levelNeeded}`,
    skillNeeded && `when ${listed(ranks(skillNeeded))}`,
    attributeNeeded && `with ${attribute(attributeNeeded)}`,
  ].flatMap((way) => way || []);
  return ways.length === 0
    ? `In the present gear, no level, skill or attribute alone reaches ${targetInWords(advice)}.`
    : `In the present gear you would reach ${targetInWords(advice)} ${ways.join(', or ')}.`;
}

function itemSentence({ bestItem, loadouts, recommended }: AdviseFigures): string | false {
  if (!bestItem) return false;
  const [item, armor] = [some(bestItem.item), points(bestItem.protection)];
  return recommended === null && bestItem.failPercent === loadouts[0]?.failPercent
    ? 'No one item that you lack would lower the failure by itself.'
    : `The item to look for is ${item}: it allows ${bestItem.failPercent}% with ${armor}.`;
}

function bestEverSentence({ bestEver, role }: AdviseFigures): string {
  const { failPercent, level, skills } = bestEver;
  // At the lowest figure that there is, the attribute makes no difference.
  const means = [
    ...(bestEver.attribute.value > 3 ? [attribute(bestEver.attribute)] : []),
    ...bestEver.items.map(some),
  ];
  const how = [
    `at level ${level}`,
    ...ranks(skills),
    ...(means.length > 0 ? [`with ${listed(means)}`] : []),
  ].join(', ');
  return `The best that ${withArticle(role)} can ever reach is ${failPercent}%${failPercent > 0 ? `: ${how}` : ''}.`;
}

/** What would help besides a change of gear: growing, finding an item, and how far that can go. */
export function prospectSentences(advice: AdviseFigures): string[] {
  return [
    advice.failPercent > advice.maxFailPercent && growthSentence(advice),
    itemSentence(advice),
    advice.loadouts[0]?.failPercent !== 0 && bestEverSentence(advice),
  ].flatMap((sentence) => sentence || []);
}

/** The one change to lead with, and how to dress or what to train if it can be made at once. */
export interface BestChange {
  readonly sentence: string;
  /** The spell whose failure the sentence gives, where it names none. */
  readonly about?: string;
  readonly loadout?: Loadout;
  readonly skills?: Skills;
}

/** Only what lowers a failure: armour that could be put back on is no help with casting. */
export function bestChange(advice: AdviseFigures): BestChange {
  const { spells, worstSpell, failPercent, maxFailPercent, hopeless, routes } = advice;
  const about = worstSpell;
  const isMet = failPercent <= maxFailPercent;
  const loadout = advisedLoadout(advice);
  if (!isMet && loadout) return { sentence: loadoutSentence(loadout, advice), about, loadout };
  const [next] = isMet && hopeless.length === 0 ? [] : advice.nextRanks;
  if (next) return { sentence: nextRankSentences(advice)[0] as string, skills: { [next.school]: next.rank } };
  if (routes[0]) return { sentence: routeSentence(routes[0], advice), about };
  const isWorthFinding = (advice.bestItem?.failPercent ?? failPercent) < failPercent;
  const hope = (isWorthFinding && itemSentence(advice)) || bestEverSentence(advice);
  if (!isMet) return { sentence: `${presentSentence(advice)} ${hope}` };
  const subject = spells.length > 1 ? `the worst of ${spells.length} spells, ${worstSpell},` : worstSpell;
  return { sentence: `Stay as you are: ${subject} fails ${failPercent}% of the time.` };
}

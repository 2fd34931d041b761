import { parseItem } from '../core/item.ts';
import type { Skills } from '../core/spellcasting.ts';
import { listed } from '../core/text.ts';
import type { AdviseFigures } from '../questions/advice/advise.ts';
import type { Loadout } from '../questions/advice/loadout.ts';
import type { AttributeValue } from '../questions/advice/needs.ts';
import { capitalized, counted, signed } from './figures.ts';

const points = (count: number): string => counted(count, 'armour point');
const attribute = ({ name, value }: AttributeValue): string => `${capitalized(name)} ${value}`;
const ranks = (skills: Skills): string[] =>
  Object.entries(skills).map(([school, rank]) => `${rank} in ${school}`);

function withArticle(noun: string): string {
  if (/^(gauntlets|lenses)\b|\b(boots|shoes|gloves|scales|mail|armor)$/.test(noun)) return noun;
  return `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;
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
  const moved = (by: number): string => (by > 0 ? 'rises' : 'falls');
  return [
    lost.length > 0 && `you lose ${listed(lost)}`,
    gained.length > 0 && `you gain ${listed(gained)}`,
    change !== 0 && `magic cancellation ${moved(change)} from ${now - change} to ${now}`,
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

export function presentSentence({ spells, failPercent, protection }: AdviseFigures): string {
  const subject = spells.length > 1 ? `The worst of ${listed(spells)}` : capitalized(spells.join());
  return `${subject} fails ${failPercent}% of the time now, with ${points(protection)}.`;
}

export function targetInWords({ maxFailPercent }: AdviseFigures): string {
  return maxFailPercent === 0 ? '0%' : `${maxFailPercent}% or less`;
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
    : `In the present gear you would reach ${targetInWords(advice)} ${listed(ways, 'or')}.`;
}

/** What would help besides a change of gear: growing, finding an item, and how far that can go. */
export function prospectSentences(advice: AdviseFigures): string[] {
  const { bestItem, bestEver, role, failPercent, maxFailPercent } = advice;
  const means = [attribute(bestEver.attribute), ...bestEver.items.map(withArticle)];
  const trained = ranks(bestEver.skills).map((rank) => `, ${rank}`);
  const how =
    bestEver.failPercent === 0
      ? ''
      : `: at level ${bestEver.level}${trained.join('')}, with ${listed(means)}`;
  return [
    failPercent > maxFailPercent && growthSentence(advice),
    bestItem &&
      `The item to look for is ${withArticle(bestItem.item)}: it allows ${bestItem.failPercent}% ` +
        `with ${points(bestItem.protection)}.`,
    `The best that ${withArticle(role)} can ever reach is ${bestEver.failPercent}%${how}.`,
  ].flatMap((sentence) => sentence || []);
}

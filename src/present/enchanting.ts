import type { CommonAnswer } from '../index.ts';
import type { EnchantFigures } from '../questions/nethack/enchant.ts';
import type { TomeEnchantFigures } from '../questions/tome/enchant.ts';
import { capitalized, counted, percent, rounded, signed } from './figures.ts';

// The words of `enchant`, for the terminal and the page alike.

export type Enchanted = CommonAnswer & EnchantFigures;
export type TomeEnchanted = CommonAnswer & TomeEnchantFigures;

/** How many scrolls there are, and where the reader stops. */
export interface ReadingPlan {
  readonly scrolls?: number | undefined;
  readonly stopAt: number | 'safe' | 'never';
}

/** ToME: the item as it was given, and the scrolls to read on it. */
export interface TomeReading {
  readonly item: {
    readonly bonus: number;
    readonly count?: number | undefined;
    readonly ammo?: boolean | undefined;
    readonly artifact?: boolean | undefined;
    readonly cursed?: boolean | undefined;
  };
  readonly scrolls?: number | undefined;
  readonly target?: number | undefined;
}

export const STAT_WORDS = { toHit: 'to-hit', toDam: 'to-dam', toAc: 'armour', pval: 'pval' } as const;

export const meanOf = (bonus: number): string => signed(Number(rounded(bonus)));

export function itemInWords({ item }: Enchanted): string {
  return `${item.cursed ? 'cursed ' : ''}${signed(item.bonus)} ${item.name}`;
}

export function readingInWords({ target }: Enchanted, { scrolls, stopAt }: ReadingPlan): string {
  if (stopAt === 'never')
    return scrolls === undefined && target !== undefined
      ? `Reading on to ${signed(target)}`
      : `After ${counted(scrolls ?? 1, 'scroll')}`;
  const until = stopAt === 'safe' ? 'until the next would be a risk' : `until ${signed(stopAt)}`;
  return `Reading ${scrolls === undefined ? 'on' : `up to ${counted(scrolls, 'scroll')},`} ${until}`;
}

function fateInWords(answer: Enchanted): string {
  const { meanBonus, bonus, destroyed } = answer;
  const loss = `you lose the ${itemInWords(answer)} ${percent(destroyed)} of the time`;
  if (meanBonus === null) return loss;
  const end = `${meanOf(meanBonus)}${Object.keys(bonus).length > 1 ? ' on average' : ''}`;
  return destroyed > 0
    ? `${loss}, and otherwise have ${end}`
    : `you take the ${itemInWords(answer)} to ${end}`;
}

/** Nothing happens to an item that no scroll is read on, which must not pass for the scroll's being safe. */
function unreadInWords(answer: Enchanted, { scrolls, stopAt }: ReadingPlan): string {
  const { nextDestroys } = answer;
  const place =
    typeof stopAt === 'number' ? `has already reached ${signed(stopAt)}` : 'is past the safe limit';
  const why = scrolls === 0 ? '' : `, since it ${place}`;
  const risk =
    nextDestroys > 0 ? `would destroy it ${percent(nextDestroys)} of the time` : 'could not destroy it';
  return `No scroll is read on the ${itemInWords(answer)}${why}. One ${risk}.`;
}

/** The one answer to "what if I read them?". */
export function enchantingInWords(answer: Enchanted, plan: ReadingPlan): string {
  return answer.noneRead
    ? unreadInWords(answer, plan)
    : `${readingInWords(answer, plan)}, ${fateInWords(answer)}.`;
}

const curseInWords = (chance = 0): string => `The chance that its curse is lifted is ${percent(chance)}.`;

/** The safe limit, and whatever else the scrolls do. */
export function enchantingAsides(answer: Enchanted): string[] {
  const {
    blessing,
    scroll,
    safeLimit,
    becomes,
    transformed,
    item,
    curseBroken,
    target = item.bonus,
  } = answer;
  const isAway = blessing === 'cursed' && target > item.bonus && answer.reachChance === 0;
  return [
    isAway && `Cursed scrolls never raise it, so it cannot reach ${signed(target)}.`,
    `${capitalized(blessing)} scrolls of ${scroll} are safe to read as far as ${signed(safeLimit)}.`,
    becomes && `The chance that it becomes ${becomes} is ${percent(transformed)}.`,
    item.cursed && curseInWords(curseBroken),
  ].filter((aside) => typeof aside === 'string');
}

export function tomeEnchantingInWords(answer: TomeEnchanted, reading: TomeReading): string {
  const { stat, scroll, meanBonus, meanScrolls } = answer;
  const { item, scrolls = 0, target = 0 } = reading;
  const things = counted(item.count ?? 1, item.artifact ? 'artifact' : item.ammo ? 'missile' : 'item');
  const title = `${signed(item.bonus)} ${STAT_WORDS[stat]}${things === '1 item' ? '' : ` on ${things}`}`;
  if (meanBonus !== undefined)
    return `After ${counted(scrolls, 'scroll')} of ${scroll}, ${title} is ${meanOf(meanBonus)} on average.`;
  return typeof meanScrolls === 'number'
    ? `From ${title} to ${signed(target)} takes ${rounded(meanScrolls)} scrolls of ${scroll} on average.`
    : `No number of scrolls of ${scroll} takes ${title} to ${signed(target)}.`;
}

export function tomeEnchantingAsides(
  { ceiling, bonus, curseBroken }: TomeEnchanted,
  isCursed = false,
): string[] {
  const limit = `The ceiling is ${signed(ceiling)}: no such scroll takes it higher.`;
  return isCursed && bonus ? [limit, curseInWords(curseBroken)] : [limit];
}

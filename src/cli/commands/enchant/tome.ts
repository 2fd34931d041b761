import colors from 'picocolors';
import { parseItem } from '../../../core/item.ts';
import { find, lookUp } from '../../../core/names.ts';
import { Notes } from '../../../core/notes.ts';
import { type Answer, askUnchecked } from '../../../index.ts';
import { counted, percent, signed } from '../../../present/figures.ts';
import { type HeroChoice, withHeroNotes } from '../../flags/hero.ts';
import { wrap } from '../../print/layout.ts';
import { show } from '../../print/output.ts';
import { type EnchantFlags, itemFrom, ladderLines, type Rung, resultLines, rungOf } from './shared.ts';

type Enchanted = Answer<'enchant', 'tome'>;

/** The numbers that scrolls raise, each with its plainest scroll. */
const NUMBERS = [
  { name: 'to-hit', aliases: ['toHit', 'hit'], stat: 'toHit', scroll: 'enchant weapon to-hit' },
  {
    name: 'to-dam',
    aliases: ['toDam', 'to-damage', 'damage'],
    stat: 'toDam',
    scroll: 'enchant weapon to-dam',
  },
  { name: 'armour', aliases: ['toAc', 'to-ac', 'ac'], stat: 'toAc', scroll: 'enchant armour' },
  { name: 'pval', aliases: [], stat: 'pval', scroll: 'craftsmanship' },
] as const;

const MOST_RUNGS = 15;

export function isTomeNumber(text: string): boolean {
  return lookUp(NUMBERS, parseItem(text).name) !== undefined;
}

export async function enchantInTome(text: string, flags: EnchantFlags, choice: HeroChoice): Promise<void> {
  const notes = new Notes();
  const given = itemFrom(/^[+-]\d+$/.test(text) ? `${text} ?` : text, flags);
  const isNamed = given.name !== '' && given.name !== '?';
  const name = isNamed
    ? given.name
    : flags.scroll
      ? undefined
      : notes.orDefault(undefined, 'to-hit', 'the number to raise');
  const number =
    name === undefined ? undefined : find(NUMBERS, name, { kind: 'number to enchant', path: 'item' });
  const { count, ammo, artifact, permaCursed, scrolls, target } = flags;
  const bonus = notes.orDefault(given.bonus, 0, "the item's bonus");
  const item = {
    stat: number?.stat,
    bonus,
    count,
    ammo,
    artifact,
    permaCursed,
    cursed: given.cursed || permaCursed,
  };
  const enchant = (more: object): Promise<Enchanted> =>
    askUnchecked({
      ask: 'enchant',
      ...choice.rules,
      item,
      scroll: flags.scroll ?? number?.scroll,
      ...more,
    }) as Promise<Enchanted>;

  const read = scrolls ?? (target === undefined ? 1 : undefined);
  const answer = await enchant({ scrolls: read, target });
  const ladder = target === undefined ? await ladderFrom(bonus, enchant) : [rungOf(target, answer)];
  notes.adopt(answer);
  show(withHeroNotes({ ...answer, ladder, ...notes }, choice), flags, (shown) => [
    ...wrap(colors.bold(`${titleOf(shown, bonus, flags)}, with scrolls of ${shown.scroll}`)),
    ...(shown.bonus ? ['', `After ${counted(read ?? 0, 'scroll')}:`, ...resultLines(shown.bonus)] : []),
    ...(item.cursed && shown.bonus ? [`Its curse is lifted: ${percent(shown.curseBroken ?? 0)}`] : []),
    '',
    ...(ladder.length > 0 ? ladderLines(ladder) : ['No scroll can raise it further.']),
  ]);
}

/** Each next value, for as long as it can be had. */
async function ladderFrom(bonus: number, enchant: (more: object) => Promise<Enchanted>): Promise<Rung[]> {
  const ladder: Rung[] = [];
  for (let target = bonus + 1; target <= 99 && ladder.length < MOST_RUNGS; target++) {
    const answer = await enchant({ target });
    if (!answer.reachChance) break;
    ladder.push(rungOf(target, answer));
  }
  return ladder;
}

function titleOf({ stat }: Enchanted, bonus: number, { count = 1, ammo, artifact }: EnchantFlags): string {
  const things = counted(count, artifact ? 'artifact' : ammo ? 'missile' : 'item');
  const number = NUMBERS.find((one) => one.stat === stat)?.name;
  return `${signed(bonus)} ${number}${things === '1 item' ? '' : ` on ${things}`}`;
}

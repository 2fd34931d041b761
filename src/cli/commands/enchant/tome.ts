import { parseItem } from '../../../base/item.ts';
import { find, lookUp } from '../../../base/names.ts';
import { Notes } from '../../../base/notes.ts';
import { type Answer, askUnchecked } from '../../../index.ts';
import { counted, percent, rounded, signed } from '../../../present/figures.ts';
import { type HeroChoice, withHeroNotes } from '../../flags/hero-choice.ts';
import { paragraphs } from '../../print/layout.ts';
import { headline, show } from '../../print/output.ts';
import { type EnchantFlags, itemFrom, ladderLines, meanOf, resultLines } from './shared.ts';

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
  const read = scrolls ?? (target === undefined ? 1 : undefined);
  const query = { item, scroll: flags.scroll ?? number?.scroll, scrolls: read, target, ladder: true };
  const answer = (await askUnchecked({ ask: 'enchant', ...choice.rules, ...query })) as Enchanted;
  notes.adopt(answer);
  show(withHeroNotes({ ...answer, ...notes }, choice), flags, (shown) =>
    paragraphs(
      headline(
        leadOf(shown, titleOf(shown, bonus, flags), read, target),
        shown,
        item.cursed &&
          shown.bonus &&
          `The chance that its curse is lifted is ${percent(shown.curseBroken ?? 0)}.`,
      ),
      shown.bonus ? resultLines(shown.bonus) : [],
      shown.ladder?.length ? ladderLines(shown.ladder) : ['No scroll can raise it further.'],
    ),
  );
}

function leadOf({ scroll, meanBonus, meanScrolls }: Enchanted, title: string, read = 0, target = 0): string {
  if (meanBonus !== undefined)
    return `After ${counted(read, 'scroll')} of ${scroll}, ${title} is ${meanOf(meanBonus)} on average.`;
  return typeof meanScrolls === 'number'
    ? `From ${title} to ${signed(target)} takes ${rounded(meanScrolls)} scrolls of ${scroll} on average.`
    : `No number of scrolls of ${scroll} takes ${title} to ${signed(target)}.`;
}

function titleOf({ stat }: Enchanted, bonus: number, { count = 1, ammo, artifact }: EnchantFlags): string {
  const things = counted(count, artifact ? 'artifact' : ammo ? 'missile' : 'item');
  const number = NUMBERS.find((one) => one.stat === stat)?.name;
  return `${signed(bonus)} ${number}${things === '1 item' ? '' : ` on ${things}`}`;
}

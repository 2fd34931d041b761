import { parseItem } from '../../../base/item.ts';
import { find, lookUp } from '../../../base/names.ts';
import { Notes } from '../../../base/notes.ts';
import { askUnchecked } from '../../../index.ts';
import {
  type TomeEnchanted,
  tomeEnchantingAsides,
  tomeEnchantingInWords,
} from '../../../present/enchanting.ts';
import { type HeroChoice, withHeroNotes } from '../../flags/hero-choice.ts';
import { paragraphs } from '../../print/layout.ts';
import { headline, show } from '../../print/output.ts';
import { type EnchantFlags, itemFrom, ladderLines, resultLines } from './shared.ts';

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
  const answer = (await askUnchecked({ ask: 'enchant', ...choice.rules, ...query })) as TomeEnchanted;
  notes.adopt(answer);
  show(withHeroNotes({ ...answer, ...notes }, choice), flags, (shown) =>
    paragraphs(
      headline(tomeEnchantingInWords(shown, query), shown, ...tomeEnchantingAsides(shown, item.cursed)),
      shown.bonus ? resultLines(shown.bonus) : [],
      shown.ladder?.length ? ladderLines(shown.ladder) : ['No scroll can raise it further.'],
    ),
  );
}

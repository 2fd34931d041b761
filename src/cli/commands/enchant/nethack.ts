import { parseItem } from '../../../base/item.ts';
import { Notes } from '../../../base/notes.ts';
import { spellingOf } from '../../../base/spelling.ts';
import { askUnchecked, Refusal } from '../../../index.ts';
import {
  type Enchanted,
  enchantingAsides,
  enchantingInWords,
  itemInWords,
  meanOf,
  type ReadingPlan,
  readingInWords,
} from '../../../present/enchanting.ts';
import { percent, rounded, signed } from '../../../present/figures.ts';
import { type HeroChoice, withHeroNotes } from '../../flags/hero-choice.ts';
import { columns, paragraphs } from '../../print/layout.ts';
import { headline, show } from '../../print/output.ts';
import { type EnchantFlags, itemFrom, ladderLines, resultLines } from './shared.ts';

const planOf = ({ scrolls, target, stopAt = target ?? 'safe' }: EnchantFlags): ReadingPlan => ({
  scrolls,
  stopAt,
});

export async function enchantInNetHack(text: string, flags: EnchantFlags, choice: HeroChoice): Promise<void> {
  if (text === '') return enchantEverything(flags, choice);
  const item = asOwned(text, flags, choice);
  const answer = await enchant(item, flags, choice, { ladder: true });
  show(withHeroNotes(answer, choice), flags, (shown) =>
    paragraphs(
      headline(enchantingInWords(shown, planOf(flags)), shown, ...enchantingAsides(shown)),
      resultLines(shown.bonus, shown.destroyed),
      shown.ladder?.length ? ladderLines(shown.ladder) : [],
    ),
  );
}

function belongingsOf({ hero }: HeroChoice): string[] {
  return [...(hero.wearing ?? []), ...(hero.wielding ? [hero.wielding] : [])];
}

/** A bare name means the hero's own item, with its enchantment and curse. */
function asOwned(text: string, flags: EnchantFlags, choice: HeroChoice): string {
  if (itemFrom(text, flags).bonus !== undefined) return text;
  return belongingsOf(choice).find((own) => spellingOf(parseItem(own).name) === spellingOf(text)) ?? text;
}

function enchant(
  text: string,
  flags: EnchantFlags,
  { rules, hero }: HeroChoice,
  more = {},
): Promise<Enchanted> {
  const { scroll, blessing, scrolls, target } = flags;
  const { stopAt } = planOf(flags);
  const query = { item: itemFrom(text, flags), hero: { role: hero.role }, scroll, blessing, scrolls, target };
  const stopping = stopAt === 'never' ? {} : { stopAt };
  return askUnchecked({ ask: 'enchant', ...rules, ...query, ...stopping, ...more }) as Promise<Enchanted>;
}

/** One line for each thing worn or wielded that a scroll works on. */
async function enchantEverything(flags: EnchantFlags, choice: HeroChoice): Promise<void> {
  const items: Enchanted[] = [];
  const notes = new Notes();
  for (const text of belongingsOf(choice)) {
    try {
      items.push(await enchant(text, flags, choice));
    } catch (error) {
      const takesNoSuchScroll =
        error instanceof Refusal && (error.path === 'item.name' || error.code === 'impossible');
      if (!takesNoSuchScroll) throw error;
    }
  }
  const [first] = items;
  if (!first) {
    const lack = choice.sheet ? 'the hero has no armour or weapon on for these scrolls; ' : '';
    throw new Refusal('missing', `${lack}name an item, such as "+1 elven mithril-coat"`, 'item');
  }
  for (const item of items) notes.adopt(item);
  const answer = { rules: first.rules, pack: first.pack, method: first.method, items, ...notes };
  show(withHeroNotes(answer, choice), flags, (shown) => [
    ...headline(
      `${readingInWords(first, planOf(flags))}, each item by itself:`,
      shown,
      `The scrolls are ${first.blessing}.`,
    ),
    '',
    ...columns('lrrrr', shown.items.map(summaryOf), [
      'item',
      'safe to',
      'ends at',
      'destroyed',
      'scrolls to pass',
    ]),
  ]);
}

function summaryOf(answer: Enchanted): string[] {
  const { safeLimit, meanBonus, destroyed, meanScrolls } = answer;
  return [
    itemInWords(answer),
    signed(safeLimit),
    meanBonus === null ? '-' : meanOf(meanBonus),
    percent(destroyed),
    typeof meanScrolls === 'number' ? rounded(meanScrolls) : '-',
  ];
}

import colors from 'picocolors';
import { parseItem } from '../../../core/item.ts';
import { Notes } from '../../../core/notes.ts';
import { spellingOf } from '../../../core/spelling.ts';
import { type Answer, askUnchecked, Refusal, rulesetNamed } from '../../../index.ts';
import { capitalized, counted, percent, rounded, signed } from '../../../present/figures.ts';
import { type HeroChoice, withHeroNotes } from '../../flags/hero.ts';
import { columns, wrap } from '../../print/layout.ts';
import { show } from '../../print/output.ts';
import { type EnchantFlags, itemFrom, ladderLines, type Rung, resultLines, rungOf } from './shared.ts';

type Enchanted = Answer<'enchant', 'nethack'>;

/** The ladder of targets goes this far past the safe limit, and has at most so many rungs. */
const PAST_LIMIT = 3;
const MOST_RUNGS = 10;

export async function enchantInNetHack(text: string, flags: EnchantFlags, choice: HeroChoice): Promise<void> {
  if (text === '') return enchantEverything(flags, choice);
  const item = asOwned(text, flags, choice);
  const answer = await enchant(item, flags, choice);
  const ladder: Rung[] = [];
  for (const target of targetsOf(answer, flags)) {
    ladder.push(
      rungOf(target, await enchant(item, { ...flags, target, stopAt: target, scrolls: 0 }, choice)),
    );
  }
  show(withHeroNotes({ ...answer, ladder }, choice), flags, (shown) => [
    ...wrap(colors.bold(`${titleOf(shown)}, with ${shown.blessing} scrolls of ${shown.scroll}`)),
    colors.dim(`${rulesetNamed(shown.rules).title}. A scroll is safe as far as ${signed(shown.safeLimit)}.`),
    '',
    `${planOf(shown, flags)}:`,
    ...resultLines(shown.bonus, shown.destroyed),
    ...(shown.becomes ? [`It becomes ${shown.becomes}: ${percent(shown.transformed)}`] : []),
    ...(shown.item.cursed ? [`Its curse is lifted: ${percent(shown.curseBroken)}`] : []),
    ...(ladder.length > 0 ? ['', ...ladderLines(ladder)] : []),
  ]);
}

function belongingsOf({ hero }: HeroChoice): string[] {
  return [...(hero.wearing ?? []), ...(hero.wielding ? [hero.wielding] : [])];
}

/** A bare name means the hero's own item, with its enchantment and curse. */
function asOwned(text: string, flags: EnchantFlags, choice: HeroChoice): string {
  if (itemFrom(text, flags).bonus !== undefined) return text;
  return belongingsOf(choice).find((own) => spellingOf(parseItem(own).name) === spellingOf(text)) ?? text;
}

function enchant(text: string, flags: EnchantFlags, { rules, hero }: HeroChoice): Promise<Enchanted> {
  const { scroll, blessing, scrolls, target } = flags;
  const stopAt = flags.stopAt ?? target ?? 'safe';
  const query = { item: itemFrom(text, flags), hero: { role: hero.role }, scroll, blessing, scrolls, target };
  const stopping = stopAt === 'never' ? {} : { stopAt };
  return askUnchecked({ ask: 'enchant', ...rules, ...query, ...stopping }) as Promise<Enchanted>;
}

function targetsOf({ item, safeLimit }: Enchanted, { target }: EnchantFlags): number[] {
  if (target !== undefined) return [target];
  const sign = Math.sign(safeLimit);
  const last = Math.min(99, Math.max(sign * item.bonus + 1, Math.abs(safeLimit) + PAST_LIMIT));
  const count = Math.min(MOST_RUNGS, last - sign * item.bonus);
  return Array.from({ length: count }, (_, rung) => sign * (last - count + 1 + rung) || 0);
}

function titleOf({ item }: Enchanted): string {
  return `${item.cursed ? 'cursed ' : ''}${signed(item.bonus)} ${item.name}`;
}

function planOf({ target }: Enchanted, flags: EnchantFlags): string {
  const { scrolls, stopAt = flags.target ?? 'safe' } = flags;
  if (stopAt === 'never')
    return scrolls === undefined && target !== undefined
      ? `Reading on to ${signed(target)}`
      : `After ${counted(scrolls ?? 1, 'scroll')}`;
  const until = stopAt === 'safe' ? 'until the next would be a risk' : `until it reaches ${signed(stopAt)}`;
  return capitalized(
    `reading ${scrolls === undefined ? 'on' : `up to ${counted(scrolls, 'scroll')},`} ${until}`,
  );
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
    const lack = choice.sheet ? 'the hero has no armor or weapon on for these scrolls; ' : '';
    throw new Refusal('missing', `${lack}name an item, such as "+1 elven mithril-coat"`, 'item');
  }
  for (const item of items) notes.adopt(item);
  const answer = { rules: first.rules, method: first.method, items, ...notes };
  show(withHeroNotes(answer, choice), flags, (shown) => [
    colors.bold(`${planOf(first, flags)} (${first.blessing})`),
    ...columns('lrrrr', shown.items.map(summaryOf), [
      'item',
      'safe to',
      'mean result',
      'destroyed',
      'mean scrolls',
    ]),
  ]);
}

function summaryOf(answer: Enchanted): string[] {
  const { safeLimit, meanBonus, destroyed, meanScrolls } = answer;
  return [
    titleOf(answer),
    signed(safeLimit),
    meanBonus === null ? '-' : signed(Number(rounded(meanBonus))),
    percent(destroyed),
    typeof meanScrolls === 'number' ? rounded(meanScrolls) : '-',
  ];
}

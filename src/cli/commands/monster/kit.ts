import { type Answer, ask, type Hero } from '../../../index.ts';
import { counted, percent } from '../../../present/figures.ts';
import { armourInWords, kitInWords } from '../../../present/kit.ts';
import { type HeroChoice, withHeroNotes } from '../../flags/hero-choice.ts';
import type { Rules } from '../../flags/rules.ts';
import { bar, columns, paragraphs, wrap } from '../../print/layout.ts';
import { headline, show } from '../../print/output.ts';
import type { ListFlags } from './spell-list.ts';

const LIKELIEST = 12;
/** A rare wand may be what kills, so wands are listed down to this chance. */
const RAREST_WAND = 0.001;

/** `monster --kit`: what a monster is likely to carry. */
export async function showKit(
  name: string,
  flags: ListFlags,
  rules: Rules,
  choice: HeroChoice | undefined,
): Promise<void> {
  const { monsterLevel: level, depth } = flags;
  const hero: Hero = { ...choice?.hero, ...(depth !== undefined && { depth }) };
  show(
    withHeroNotes(await ask({ ask: 'kit', ...rules, monster: { name, level }, hero }), choice),
    flags,
    kitLines,
  );
}

function kitLines(answer: Answer<'kit'>): string[] {
  const items = Object.entries(answer.items);
  const shown = items.filter(
    ([item, chance], at) => at < LIKELIEST || (item.startsWith('wand ') && chance >= RAREST_WAND),
  );
  const rows = shown.map(([item, chance]) => [item, percent(chance), bar(chance)]);
  const rest = items.length - shown.length;
  return paragraphs(
    headline(kitInWords(answer), { ...answer, standardErrors: undefined }, armourInWords(answer)),
    rows.length > 0 ? columns('lrl', rows, ['item', 'chance']) : [],
    rest > 0 ? wrap(`--json lists ${counted(rest, 'rarer item')} too.`) : [],
  );
}

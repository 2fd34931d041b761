import type { Blessing } from '../../../base/item.ts';
import type { Dice } from '../../../chance/index.ts';
import type { Spell } from '../../hack/index.ts';
import { learns, type Reader } from '../../hack/index.ts';
import type { FiqhackRuleset } from '../ruleset.ts';
import type { FiqhackSpecies } from '../tables.ts';

const TOO_HARD_BELOW = 12;

/** One attempt at a book. A hero, who has no species, never declines. Follows mon_study_book in spell.c. */
export function study(
  dice: Dice,
  ruleset: FiqhackRuleset,
  reader: Reader & { readonly species?: FiqhackSpecies },
  spell: Spell,
  book: Blessing,
): 'learns' | 'fails' | 'declines' {
  const judges = book === 'uncursed' && reader.species && ruleset.judgesBooks(reader.species);
  if (judges && ruleset.readingOdds(reader, spell) < TOO_HARD_BELOW) return 'declines';
  return learns(dice, ruleset, reader, spell, book) ? 'learns' : 'fails';
}

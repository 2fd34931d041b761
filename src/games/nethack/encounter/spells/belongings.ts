import type { Belonging } from '../../../../core/gear.ts';
import { isSkilled } from '../../hero-magic/cast.ts';
import { belongingsOf, changeItem } from '../gear/refit.ts';
import { BLANK_BOOK, titleOf } from './books.ts';
import { cameToNothing } from './effect.ts';
import type { Working } from './mage.ts';

/** Follows the scroll of remove curse in read.c. */
export function removeCurse(working: Working): void {
  const { arena, combat, cast } = working;
  const { gear } = arena.hero;
  const isReached = (item: Belonging): boolean =>
    isSkilled(cast) || !gear.carried.includes(item) || /loadstone/i.test(item.name);
  const cursed = belongingsOf(gear).filter((item) => item.blessing === 'cursed' && isReached(item));
  for (const item of cursed)
    changeItem(combat, arena, item, { ...item, blessing: 'uncursed' }, 'no longer cursed');
  if (cursed.length === 0) cameToNothing(working);
  working.release?.(arena, 'punished');
}

/** Follows cancel_item in zap.c. */
export function cancelBelongings({ arena, combat }: Working): void {
  arena.notModelled("what cancellation does to the weapon's dice, and to potions, scrolls and wands");
  for (const item of belongingsOf(arena.hero.gear)) {
    const isErased = (titleOf(item) ?? 'cancellation') !== 'cancellation';
    if (!isErased && !item.enchantment && (item.blessing ?? 'uncursed') === 'uncursed') continue;
    const name = isErased ? BLANK_BOOK : item.name;
    changeItem(combat, arena, item, { ...item, name, enchantment: 0, blessing: 'uncursed' }, 'cancelled');
  }
}

import type { AnyCreature, Fight } from '../creature.ts';
import { BLANK_BOOK } from './books.ts';
import { wieldedWith } from './gear.ts';
import type { Item } from './item.ts';
import { altered, hasPower, turnedInto } from './item.ts';
import { changeItem, itemsOf } from './refit.ts';

/** Follows rndcurse in sit.c. */
export function curseItems(fight: Fight, owner: AnyCreature): void {
  const { dice } = fight;
  const ward = wieldedWith(owner.gear, 'wards off curses');
  if (ward && dice.chance(19, 20)) {
    fight.emit?.({
      type: 'unharmed',
      actor: owner,
      what: 'curse',
      why: ward.name.replace(/^./, (first) => first.toUpperCase()),
    });
    return;
  }
  const defences =
    Number(owner.properties.has('magic resistance')) + Number(owner.properties.has('half spell damage'));
  for (let picks = dice.roll(1, 6 / (defences + 1)); picks > 0; picks--) {
    const items = itemsOf(owner.gear);
    const item = items.length > 0 ? dice.pick(items) : undefined;
    if (!item || item.blessing === 'cursed' || (hasPower(item, 'intelligent') && dice.chance(4, 5))) continue;
    const blessed = item.blessing === 'blessed';
    changeItem(
      fight,
      owner,
      item,
      altered(item, { blessing: blessed ? 'uncursed' : 'cursed' }),
      blessed ? 'no longer blessed' : 'cursed',
    );
  }
}

/** Follows cancel_item in zap.c. */
export function cancelItems(fight: Fight, owner: AnyCreature): void {
  fight.notModelled("what cancellation does to the weapon's dice, and to potions, scrolls and wands");
  for (const item of itemsOf(owner.gear)) {
    const isErased = (item.type?.spell ?? 'cancellation') !== 'cancellation';
    if (!isErased && !item.enchantment && (item.blessing ?? 'uncursed') === 'uncursed') continue;
    const left = isErased ? turnedInto(fight.rules, item, BLANK_BOOK) : item;
    changeItem(fight, owner, item, altered(left, { enchantment: 0, blessing: 'uncursed' }), 'cancelled');
  }
}

/** What remove curse reaches: all that is in use, or the whole pack too. Follows seffects in read.c. */
export function reachedByRemoveCurse({ hero: { gear } }: Fight, reachesPack: boolean): Item[] {
  return itemsOf(gear).filter(
    (item) => reachesPack || !gear.carried.includes(item) || hasPower(item, 'uncursed as if worn'),
  );
}

/** False if no item was cursed. */
export function liftCurses(fight: Fight, reachesPack: boolean): boolean {
  const cursed = reachedByRemoveCurse(fight, reachesPack).filter(({ blessing }) => blessing === 'cursed');
  for (const item of cursed)
    changeItem(fight, fight.hero, item, altered(item, { blessing: 'uncursed' }), 'no longer cursed');
  fight.rules.release(fight, 'punished');
  return cursed.length > 0;
}

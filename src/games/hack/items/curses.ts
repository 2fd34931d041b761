import type { AnyCreature, Fight } from '../creature.ts';
import { BLANK_BOOK, titleOf } from './books.ts';
import { type Item, wields } from './gear.ts';
import { changeItem, itemsOf } from './refit.ts';

/** Follows rndcurse in sit.c. */
export function curseItems(fight: Fight, owner: AnyCreature): void {
  const { dice } = fight;
  if (wields(owner.gear, 'magicbane') && dice.chance(19, 20)) {
    fight.emit?.({ type: 'unharmed', actor: owner, what: 'curse', why: 'Magicbane' });
    return;
  }
  const defences =
    Number(owner.properties.has('magic resistance')) + Number(owner.properties.has('half spell damage'));
  for (let picks = dice.roll(1, 6 / (defences + 1)); picks > 0; picks--) {
    const items = itemsOf(owner.gear);
    const item = items.length > 0 ? dice.pick(items) : undefined;
    if (!item || item.blessing === 'cursed' || (isIntelligent(item) && dice.chance(4, 5))) continue;
    const blessed = item.blessing === 'blessed';
    changeItem(
      fight,
      owner,
      item,
      { ...item, blessing: blessed ? 'uncursed' : 'cursed' },
      blessed ? 'no longer blessed' : 'cursed',
    );
  }
}

/** The quest artifacts, which all have "of" in their names, and two swords. */
function isIntelligent({ artifact }: Item): boolean {
  return artifact !== undefined && / of |^excalibur$|^stormbringer$/.test(artifact.name);
}

/** Follows cancel_item in zap.c. */
export function cancelItems(fight: Fight, owner: AnyCreature): void {
  fight.notModelled("what cancellation does to the weapon's dice, and to potions, scrolls and wands");
  for (const item of itemsOf(owner.gear)) {
    const isErased = (titleOf(item) ?? 'cancellation') !== 'cancellation';
    if (!isErased && !item.enchantment && (item.blessing ?? 'uncursed') === 'uncursed') continue;
    const name = isErased ? BLANK_BOOK : item.name;
    changeItem(fight, owner, item, { ...item, name, enchantment: 0, blessing: 'uncursed' }, 'cancelled');
  }
}

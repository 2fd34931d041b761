import type { Hero } from '../../../base/hero.ts';
import { unknownName } from '../../../base/names.ts';
import type { Dice } from '../../../chance/index.ts';
import { type Gear, gearOf } from '../items/gear.ts';
import type { Item, Wardrobe } from '../items/item.ts';
import { altered } from '../items/item.ts';
import { rollCharges } from './made-items.ts';

/** The gear that a query gives a monster in place of its kit, if it gives any. Charges that it leaves out are rolled. */
export function givenGear(
  wardrobe: Wardrobe,
  fields: Pick<Hero, 'wearing' | 'wielding' | 'carrying'>,
  path: string,
): ((dice: Dice) => Gear) | undefined {
  if (!fields.wearing && !fields.carrying && fields.wielding === undefined) return undefined;
  const gear = gearOf(wardrobe, fields, undefined, path);
  const { worn, wielded, carried } = gear;
  if (wielded) checkKnown(wardrobe, wielded, `${path}.wielding`);
  for (const [at, item] of carried.entries()) checkKnown(wardrobe, item, `${path}.carrying[${at}]`);
  const lacksCharges = (item: Item | undefined): boolean =>
    !!item?.type?.charges && item.charges === undefined;
  if (![wielded, ...carried].some(lacksCharges)) return () => gear;
  return (dice) => {
    const charged = (item: Item): Item =>
      lacksCharges(item) ? altered(item, { charges: rollCharges(dice, item) }) : item;
    return { worn, wielded: wielded && charged(wielded), carried: carried.map(charged) };
  };
}

function checkKnown({ id, tables }: Wardrobe, item: Item, path: string): void {
  if (item.type || item.armor || item.artifact) return;
  const names = [...tables.items, ...tables.armor, ...tables.artifacts].map(({ name }) => name);
  throw unknownName(item.name, names, { kind: 'item', path, rules: id });
}

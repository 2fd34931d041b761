import type { Birth } from '../../../base/birth.ts';
import { parseItem, writeItem } from '../../../base/item.ts';
import type { Gear } from '../items/gear.ts';
import { type Item, isPiece, itemOf, type Piece, type Wardrobe } from '../items/item.ts';
import { isTwoHanded } from '../items/undressing.ts';
import type { Origins, RaceOrigin, StartingKit } from './origins.ts';

export function kitOf({ kits }: Origins, birth: Birth): StartingKit | undefined {
  const keys = ['role', 'race', 'gender', 'alignment'] as const;
  return kits.findLast((kit) => keys.every((key) => kit[key] === undefined || kit[key] === birth[key]));
}

/** The kit as the game first puts it on. Follows ini_inv in u_init.c. */
export function startingGear(
  wardrobe: Wardrobe,
  texts: readonly string[],
  race: RaceOrigin | undefined,
): Gear {
  const [worn, carried]: [Piece[], Item[]] = [[], []];
  let wielded: Item | undefined;
  for (const text of texts) {
    const parsed = parseItem(text);
    const name = race?.takes?.[parsed.name] ?? parsed.name;
    const isSized = race?.size !== undefined && parsed.enchantment !== undefined;
    const item = itemOf(
      wardrobe,
      writeItem({ ...parsed, name: isSized ? `${race.size} ${name}` : name }),
      '',
    );
    const isBlocked = ({ armor: { slot } }: Piece): boolean =>
      worn.some(({ armor }) => armor.slot === slot) || (slot === 'shield' && isTwoHanded(wielded));
    // An old version's tables lack most weapons.
    const use = item.type?.weapon?.use ?? (text === texts[0] && !item.count && 'melee');
    if (isPiece(item) && !isBlocked(item)) worn.push(item);
    else if (!isPiece(item) && !wielded && use && use !== 'ammunition' && use !== 'missile') wielded = item;
    else carried.push(item);
  }
  return { worn, wielded, carried };
}

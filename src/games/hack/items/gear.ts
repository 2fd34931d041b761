import type { Hero } from '../../../base/hero.ts';
import type { Notes } from '../../../base/notes.ts';
import { Refusal } from '../../../base/refusal.ts';
import { remembered } from '../../../base/remembered.ts';
import { misspelt } from '../../../base/spelling.ts';
import { listed, quote } from '../../../base/text.ts';
import type { Property } from '../property.ts';
import type { Item, Piece, Wardrobe } from './item.ts';
import { hasPower, itemOf, pieceOf } from './item.ts';
import type { Power } from './records.ts';
import { roomIn, type Slot } from './records.ts';

export interface Gear {
  readonly worn: readonly Piece[];
  readonly wielded: Item | undefined;
  readonly carried: readonly Item[];
}

export const NO_GEAR: Gear = { worn: [], wielded: undefined, carried: [] };

/** The gear of a hero or monster. `owner` begins the path in a refusal. */
export function gearOf(
  wardrobe: Wardrobe,
  { wearing = [], wielding, carrying = [] }: Pick<Hero, 'wearing' | 'wielding' | 'carrying'>,
  notes?: Notes,
  owner = 'hero',
): Gear {
  const worn = wearing.map((text, at) => pieceOf(wardrobe, text, `${owner}.wearing[${at}]`));
  checkSlots(worn, `${owner}.wearing`);
  const wielded = wielding === undefined ? undefined : itemOf(wardrobe, wielding, `${owner}.wielding`);
  const carried = carrying.map((text, at) => itemOf(wardrobe, text, `${owner}.carrying[${at}]`));
  if (notes) for (const piece of worn) wardrobe.noteWorn?.(piece, notes);
  if (notes && wielded) noteMisspelling(wardrobe, wielded, notes);
  if (notes) for (const item of carried) noteMisspelling(wardrobe, item, notes);
  return { worn, wielded, carried };
}

function checkSlots(worn: readonly Piece[], path: string): void {
  for (const { armor } of worn) {
    const rivals = worn.filter((piece) => piece.armor.slot === armor.slot);
    if (rivals.length <= roomIn(armor.slot)) continue;
    const names = listed(rivals.slice(0, 3).map((piece) => quote(piece.name)));
    const message = `${names} cannot be worn together: the ${armor.slot} slot holds ${roomIn(armor.slot)}`;
    throw new Refusal('impossible', message, path);
  }
}

const lookAlikes = new WeakMap<object, Map<string, string | undefined>>();
const MOST_REMEMBERED = 2_000;

// Anything may be wielded or carried, so a slip cannot be refused. It must not pass in silence either.
function noteMisspelling({ tables }: Wardrobe, item: Item, notes: Notes): void {
  if (item.armor || item.artifact || item.type) return;
  const known = lookAlikes.get(tables) ?? new Map<string, string | undefined>();
  if (!known.has(item.name)) {
    const names = [...tables.items.filter(({ powers }) => powers), ...tables.artifacts, ...tables.armor].map(
      ({ name }) => name,
    );
    if (known.size >= MOST_REMEMBERED) known.clear();
    lookAlikes.set(tables, known.set(item.name, misspelt(item.name, names)[0]));
  }
  const meant = known.get(item.name);
  if (meant) notes.assume(`${quote(item.name)} is an item with no effect here, and not ${quote(meant)}`);
}

export function wornOrWielded({ worn, wielded }: Gear): readonly Item[] {
  return wielded ? [...worn, wielded] : worn;
}

export function wieldedOrCarried({ wielded, carried }: Gear): readonly Item[] {
  return wielded ? [wielded, ...carried] : carried;
}

export function wornOn(gear: Gear, slot: Slot): Piece | undefined {
  return gear.worn.find((piece) => piece.armor.slot === slot);
}

export function wornWith(gear: Gear, power: Power): Piece | undefined {
  return gear.worn.find((piece) => hasPower(piece, power));
}

export function wieldedWith({ wielded }: Gear, power: Power): Item | undefined {
  return hasPower(wielded, power) ? wielded : undefined;
}

export function ownedWith(gear: Gear, power: Power): Item | undefined {
  return (
    wornWith(gear, power) ?? wieldedWith(gear, power) ?? gear.carried.find((item) => hasPower(item, power))
  );
}

/** Whether an item is worn, wielded or carried. */
export function owns({ worn, wielded, carried }: Gear, name: string): boolean {
  return [...worn, wielded, ...carried].some((item) => item?.name === name);
}

export const propertiesFrom = remembered(({ worn, wielded, carried }: Gear): ReadonlySet<Property> => {
  return new Set([
    ...worn.flatMap((piece) => piece.artifact?.worn ?? piece.armor.properties),
    ...(wielded?.artifact?.wielded ?? []),
    ...[...worn, wielded, ...carried].flatMap((item) => item?.artifact?.carried ?? []),
  ]);
});

/** The points of armour class that a worn piece gives. Follows find_ac in do_wear.c. */
export function protectionOf({
  armor,
  enchantment = 0,
  burntOrRusty = 0,
  rottedOrCorroded = 0,
}: Piece): number {
  const isJewellery = armor.slot === 'ring' || armor.slot === 'amulet' || armor.slot === 'eyes';
  const lostToWear = Math.min(armor.ac, Math.max(burntOrRusty, rottedOrCorroded));
  const worth =
    isJewellery && !armor.enchantmentAddsTo?.includes('ac') ? 0 : (armor.enchantmentHalves ?? 2) / 2;
  return armor.ac - lostToWear + Math.trunc(enchantment * worth);
}

import type { Hero } from '../../base/hero.ts';
import { ATTRIBUTES } from '../../base/hero.ts';
import { parseItem, writeItem } from '../../base/item.ts';
import { lookUp } from '../../base/names.ts';
import type { Notes } from '../../base/notes.ts';
import { quote } from '../../base/text.ts';
import {
  type Armor,
  type Artifact,
  type Item,
  isPiece,
  itemOf,
  newItem,
  type Piece,
  roomIn,
  type Slot,
  type Wardrobe,
} from '../../games/hack/index.ts';
import { stated } from '../../readers/sheet/lines.ts';
import type { ShownItem } from '../../readers/sheet/sheet.ts';

// From the names in an inventory to the items of a ruleset.

/** A worn item, with each thing that it may be. */
export interface WornItem {
  readonly shown: string;
  readonly options: readonly Piece[];
  /** Undefined for an item that the text does not show. */
  readonly erosion?: number;
}

export interface Inventory {
  readonly worn: readonly WornItem[];
  readonly wielded: Item | undefined;
  readonly carried: readonly Item[];
  /** The worn items that the tables lack. */
  readonly unknown: readonly ShownItem[];
}

/** The word for an unidentified item that the player has called something. */
const CLASS_WORDS: ReadonlyMap<string, Slot> = new Map([
  ['helmet', 'helmet'],
  ['helm', 'helmet'],
  ['hat', 'helmet'],
  ['cloak', 'cloak'],
  ['gloves', 'gloves'],
  ['gauntlets', 'gloves'],
  ['boots', 'boots'],
  ['shoes', 'boots'],
  ['shield', 'shield'],
  ['armor', 'suit'],
  ['mail', 'suit'],
]);

/** An item that sets attributes gives itself away on the status line. */
function fitsStatus({ setsAttributes: set }: Armor, hero: Hero): boolean | undefined {
  return set && ATTRIBUTES.every((name) => set[name] === undefined || set[name] === hero[name]);
}

function armorLike({ tables }: Wardrobe, { name, called }: ShownItem): Armor[] {
  const slot = called ? CLASS_WORDS.get(name) : undefined;
  if (slot) return tables.armor.filter((armor) => armor.slot === slot && armor.appearances?.length);
  const look = name === 'smooth shield' ? 'polished silver shield' : name.toLowerCase();
  return tables.armor.filter((armor) => armor.appearances?.includes(look) && armor.slot !== 'ring');
}

/** Where a size or a material stands before an item's looks: each name that the whole may have. */
function madeLike(wardrobe: Wardrobe, item: ShownItem): string[] {
  const words = wardrobe.itemMade ? item.name.split(' ').slice(0, 12) : [];
  for (let at = 1; at < words.length; at++) {
    const kinds = armorLike(wardrobe, { ...item, name: words.slice(at).join(' ') });
    if (kinds.length > 0) return kinds.map(({ name }) => [...words.slice(0, at), name].join(' '));
  }
  return [];
}

/** The longest run of words that names an item. Variants put materials and properties round a name. */
function nameWithin(wardrobe: Wardrobe, name: string): string | undefined {
  const words = name.split(' ').slice(0, 12);
  for (let length = words.length - 1; length > 0; length--) {
    for (let from = 0; from + length <= words.length; from++) {
      const part = words.slice(from, from + length).join(' ');
      if (lookUp(wardrobe.tables.armor, part) ?? wardrobe.itemMade?.(parseItem(part))?.armor) return part;
    }
  }
  return undefined;
}

/** The looks of the unidentified items that artifacts are made from, other than armour. */
const BASE_LOOKS =
  /^(?:(?:runed|crude|curved|long samurai) [a-z ]+|staff|glass orb|looking glass|gray stone|key|\w+ amulet|lenses)$/;

/** The game lets no other item of an artifact's kind bear its name, but any item of another kind may. */
function artifactOf(wardrobe: Wardrobe, item: ShownItem): Artifact | undefined {
  const artifact = item.given === undefined ? undefined : lookUp(wardrobe.tables.artifacts, item.given);
  if (!artifact) return undefined;
  const kinds = [item, lookUp(wardrobe.tables.armor, item.name), ...armorLike(wardrobe, item)];
  const isOfKind =
    kinds.some((kind) => kind?.name.toLowerCase() === artifact.base) ||
    wardrobe.itemMade?.(item)?.type?.name === artifact.base;
  return isOfKind || item.called || BASE_LOOKS.test(item.name) ? artifact : undefined;
}

/** Each thing that an item may be. An item outside the tables is just itself. */
function meaningsOf(wardrobe: Wardrobe, item: ShownItem): Item[] {
  const { enchantment, blessing, count, charges, recharged } = item;
  const as = (name: string): Item => ({
    ...itemOf(wardrobe, name, 'text'),
    ...stated({ enchantment, count, charges, recharged }),
    blessing,
  });
  const artifact = artifactOf(wardrobe, item);
  if (artifact) return [as(artifact.name)];
  const plain = as(item.name.replace(' pair of ', ' '));
  const lookAlikes = plain.armor && !item.called ? [] : armorLike(wardrobe, item);
  if (lookAlikes.length > 0) return lookAlikes.map(({ name }) => as(name));
  const made = plain.armor || plain.type ? [] : madeLike(wardrobe, item).map(as).filter(isPiece);
  return made.length > 0 ? made : [plain];
}

function wornOptions(wardrobe: Wardrobe, item: ShownItem, hero: Hero, notes: Notes): Piece[] {
  const options = meaningsOf(wardrobe, item).filter(isPiece);
  if (options.length > 1) {
    const asBefore = options.find((piece) => hero.wearing?.includes(writeItem(piece)));
    if (asBefore) {
      notes.assume(`${quote(item.name)} is the ${asBefore.name}, as before`);
      return [asBefore];
    }
    const given = options.filter(({ armor }) => fitsStatus(armor, hero) === true);
    const possible =
      given.length > 0 ? given : options.filter(({ armor }) => fitsStatus(armor, hero) !== false);
    if (possible.length === 1)
      notes.assume(`${quote(item.name)} is the ${possible[0]?.name}, by the status line`);
    return possible;
  }
  const part = options.length === 0 ? nameWithin(wardrobe, item.name) : undefined;
  if (!part) return options;
  notes.leaveOut(`whatever sets the ${quote(item.name)} apart from the plain ${part}`);
  return meaningsOf(wardrobe, { ...item, name: part }).filter(isPiece);
}

/** An item that is not identified goes by its looks, or by what the player calls it. */
function heldOrCarried(wardrobe: Wardrobe, item: ShownItem): Item {
  const [meaning, other] = meaningsOf(wardrobe, item) as [Item, Item?];
  if (meaning.artifact || (!other && !item.called)) return meaning;
  const name = item.called ? `${item.name} called ${item.called}` : item.name;
  return newItem(undefined, { ...meaning, name });
}

export const isJewel = ({ name }: ShownItem): boolean => /\b(?:ring|amulet)$/.test(name);

export function inventoryOf(
  wardrobe: Wardrobe,
  items: readonly ShownItem[],
  hero: Hero,
  notes: Notes,
): Inventory {
  const worn: WornItem[] = [];
  const carried: Item[] = [];
  const unknown: ShownItem[] = [];
  let wielded: Item | undefined;
  for (const item of items) {
    if (item.state === 'worn') {
      const options = wornOptions(wardrobe, item, hero, notes);
      const slot = options[0]?.armor.slot;
      const rivals = worn.filter((other) => other.options[0]?.armor.slot === slot);
      if (slot && rivals.length < roomIn(slot))
        worn.push({
          shown: item.name,
          options,
          erosion: Math.max(item.burntOrRusty ?? 0, item.rottedOrCorroded ?? 0),
        });
      else unknown.push(item);
    } else if (item.state === 'wielded' && !wielded) wielded = heldOrCarried(wardrobe, item);
    else carried.push(heldOrCarried(wardrobe, item));
  }
  const isMarked = (item: ShownItem): boolean =>
    item.state !== 'carried' &&
    !!(item.greased || item.erodeproof || item.burntOrRusty || item.rottedOrCorroded);
  if (items.some(isMarked))
    notes.leaveOut(
      'the grease, proofing and wear of what is worn or wielded: a fight takes it as plain and new',
    );
  for (const item of unknown) {
    const why = isJewel(item) ? 'is not identified' : `${wardrobe.id} lacks or has no room for`;
    notes.leaveOut(`the worn ${quote(item.name)}, which ${why}`);
  }
  return { worn, wielded, carried, unknown };
}

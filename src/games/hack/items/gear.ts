import type { Hero } from '../../../base/hero.ts';
import { type ItemText, parseItem } from '../../../base/item.ts';
import { find, lookUp } from '../../../base/names.ts';
import type { Notes } from '../../../base/notes.ts';
import { Refusal } from '../../../base/refusal.ts';
import { misspelt } from '../../../base/spelling.ts';
import { listed, quote } from '../../../base/text.ts';
import type { Property } from '../property.ts';
import { type Armor, type Artifact, roomIn, type Slot } from './armor.ts';

/** The part of a ruleset that knows items. */
export interface Wardrobe {
  readonly id: string;
  readonly tables: { readonly armor: readonly Armor[]; readonly artifacts: readonly Artifact[] };
}

/** Any item, with what the tables know of it. An artifact's `armor` is that of its base. */
export interface Item extends ItemText {
  readonly armor: Armor | undefined;
  readonly artifact: Artifact | undefined;
  /** Steps of wear, from 0 to 3. Burning and rust share one count, and rot and corrosion the other. */
  readonly burntOrRusty?: number;
  readonly rottedOrCorroded?: number;
}

/** An item that can be worn. */
export interface Piece extends Item {
  readonly armor: Armor;
}

export interface Gear {
  readonly worn: readonly Piece[];
  readonly wielded: Item | undefined;
  readonly carried: readonly Item[];
}

export const NO_GEAR: Gear = { worn: [], wielded: undefined, carried: [] };

/** Items outside the tables that a rule asks for by name. */
const TOOLS = [{ name: 'quarterstaff', aliases: ['staff'] }, { name: 'amulet of yendor' }];

export function itemOf({ tables }: Wardrobe, text: string, path: string): Item {
  const parsed = parseItem(text, path);
  // A pack may name an item '7 league boots'.
  const isName = parsed.count && (lookUp(tables.armor, text) ?? lookUp(tables.artifacts, text));
  const item = isName ? { name: text, enchantment: undefined, blessing: undefined } : parsed;
  const { name } = item;
  const plainArmor = lookUp(tables.armor, name);
  const artifact = plainArmor ? undefined : lookUp(tables.artifacts, name);
  const armor = artifact?.worn ? lookUp(tables.armor, artifact.base) : plainArmor;
  const known = artifact ?? armor ?? lookUp(TOOLS, name);
  return { ...item, name: known?.name ?? name, armor, artifact };
}

export function isPiece(item: Item): item is Piece {
  return item.armor !== undefined;
}

/** Refuses what cannot be worn. */
export function pieceOf(wardrobe: Wardrobe, text: string, path: string): Piece {
  const item = itemOf(wardrobe, text, path);
  if (isPiece(item)) return item;
  if (!item.artifact) find(wardrobe.tables.armor, item.name, { kind: 'worn item', path, rules: wardrobe.id });
  throw new Refusal('impossible', `${quote(item.name)} cannot be worn`, path);
}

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
  if (item.armor || item.artifact || lookUp(TOOLS, item.name)) return;
  const known = lookAlikes.get(tables) ?? new Map<string, string | undefined>();
  if (!known.has(item.name)) {
    const names = [...TOOLS, ...tables.artifacts, ...tables.armor].map(({ name }) => name);
    if (known.size >= MOST_REMEMBERED) known.clear();
    lookAlikes.set(tables, known.set(item.name, misspelt(item.name, names)[0]));
  }
  const meant = known.get(item.name);
  if (meant) notes.assume(`${quote(item.name)} is an item with no effect here, and not ${quote(meant)}`);
}

export function wornOn(gear: Gear, slot: Slot): Piece | undefined {
  return gear.worn.find((piece) => piece.armor.slot === slot);
}

/** Whether an item, or an artifact made from one, is worn. */
export function wears(gear: Gear, name: string): boolean {
  return gear.worn.some((piece) => piece.armor.name === name);
}

/** Whether an item, or an artifact made from one, is wielded. */
export function wields({ wielded }: Gear, name: string): boolean {
  return wielded !== undefined && (wielded.name === name || wielded.artifact?.base === name);
}

/** Whether an item is worn, wielded or carried. */
export function owns({ worn, wielded, carried }: Gear, name: string): boolean {
  return [...worn, wielded, ...carried].some((item) => item?.name === name);
}

export function propertiesFrom({ worn, wielded, carried }: Gear): Set<Property> {
  return new Set([
    ...worn.flatMap((piece) => piece.artifact?.worn ?? piece.armor.properties),
    ...(wielded?.artifact?.wielded ?? []),
    ...[...worn, wielded, ...carried].flatMap((item) => item?.artifact?.carried ?? []),
  ]);
}

/** The points of armour class that a worn piece gives. Follows find_ac in do_wear.c, without erosion. */
export function protectionOf({ armor, enchantment = 0 }: Piece): number {
  const isJewellery = armor.slot === 'ring' || armor.slot === 'amulet' || armor.slot === 'eyes';
  return armor.ac + (isJewellery && armor.name !== 'ring of protection' ? 0 : enchantment);
}

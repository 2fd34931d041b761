import { type ItemText, parseItem } from '../../../base/item.ts';
import { find, lookUp, type Named } from '../../../base/names.ts';
import type { Notes } from '../../../base/notes.ts';
import { Refusal } from '../../../base/refusal.ts';
import { loosened } from '../../../base/shapes.ts';
import { quote } from '../../../base/text.ts';
import type { Spell } from '../casting/spellcaster.ts';
import type { Armor, Artifact, Hazard, ItemClass, ItemType, Power, Slot } from './records.ts';

export interface ItemTables {
  readonly armor: readonly Armor[];
  readonly artifacts: readonly Artifact[];
  readonly items: readonly ItemType[];
}

/** The part of a ruleset that knows items. */
export interface Wardrobe {
  readonly id: string;
  readonly tables: ItemTables & { readonly spells?: readonly Spell[] };
  /** In a game whose items vary in material or size: the item, unless it is just a record of the tables. */
  itemMade?(text: ItemText): Item | undefined;
  /** Owns up to whatever `itemMade` took for granted of a piece. */
  noteWorn?(piece: Piece, notes: Notes): void;
}

/** Any item. It has no record if it is unidentified or unknown; an artifact also has that of its base. */
export interface Item extends ItemText {
  readonly class: ItemClass;
  readonly type: ItemType | undefined;
  readonly armor: Armor | undefined;
  readonly artifact: Artifact | undefined;
  readonly diluted?: boolean;
  /** How many actions have gone into eating it. */
  readonly bites?: number | undefined;
  /** How many times a spellbook has been studied. */
  readonly readings?: number | undefined;
}

/** An item that can be worn. */
export interface Piece extends Item {
  readonly armor: Armor;
}

const CLASS_IN_SLOT: Partial<Record<Slot, ItemClass>> = { ring: 'ring', amulet: 'amulet', eyes: 'tool' };

/** An item from its record. Every item is made here, so that all have one shape. */
export function newItem(
  record: ItemType | Armor | undefined,
  text: Partial<ItemText> = {},
  artifact?: Artifact,
): Item {
  const armor = record && 'slot' in record ? record : undefined;
  const type = armor ? undefined : (record as ItemType | undefined);
  const name = text.name ?? artifact?.name ?? record?.name ?? '';
  return {
    name,
    class: armor
      ? (CLASS_IN_SLOT[armor.slot] ?? 'armor')
      : (type?.class ?? classByWords(artifact?.base ?? name)),
    type,
    armor,
    artifact,
    enchantment: text.enchantment,
    blessing: text.blessing,
    count: text.count,
    charges: text.charges,
    recharged: text.recharged,
    poisoned: text.poisoned,
    greased: text.greased,
    erodeproof: text.erodeproof,
    diluted: name.startsWith('diluted '),
    burntOrRusty: text.burntOrRusty,
    rottedOrCorroded: text.rottedOrCorroded,
    bites: undefined,
    readings: undefined,
  };
}

/** A copy with some fields changed. A spread would give each copy a shape of its own, and slow every rule that reads one. */
export function altered<I extends Item>(item: I, changes?: Partial<Item>): I {
  return Object.assign(newItem(item.armor ?? item.type, item, item.artifact), item, changes);
}

// biome-ignore format: a table
const CLASS_OF_WORD: Readonly<Record<string, ItemClass>> = {
  potion: 'potion', scroll: 'scroll', spellbook: 'spellbook', book: 'spellbook', wand: 'wand', ring: 'ring',
  amulet: 'amulet', corpse: 'food', lamp: 'tool', stone: 'gem', gem: 'gem', ball: 'tool',
};
const CLASS_WORD = new RegExp(`\\b(${Object.keys(CLASS_OF_WORD).join('|')})s?\\b`, 'i');

function classByWords(name: string): ItemClass {
  return CLASS_OF_WORD[CLASS_WORD.exec(name)?.[1]?.toLowerCase() ?? ''] ?? 'other';
}

// Once is enough, since every item shares this one's class.
loosened(newItem(undefined));

/** Each spell has a book, so the table lists none of them. */
function bookNamed({ tables }: Wardrobe, name: string): ItemType | undefined {
  const title = /\b(?:spell ?)?books? of (?!the dead$|blank paper$)(.+)$/i.exec(name)?.[1];
  if (title === undefined) return undefined;
  const known = lookUp(tables.spells ?? [], title);
  const spell = known?.name ?? title.toLowerCase();
  return {
    name,
    class: 'spellbook',
    spell,
    proofAgainst: (known?.effect ?? spell) === 'fireball' ? ['fire'] : [],
  };
}

/** The item that some text means. No rule reads an item's words after this. */
export function itemOf(wardrobe: Wardrobe, text: string, path: string): Item {
  const { armor, artifacts, items } = wardrobe.tables;
  const recordOf = (name: string): Named | undefined =>
    lookUp(armor, name) ?? lookUp(artifacts, name) ?? lookUp(items, name);
  const parsed = parseItem(text, path);
  const made = wardrobe.itemMade?.(parsed);
  if (made) return made;
  // A pack may name an item '7 league boots'.
  const written = parsed.count && recordOf(text) ? { name: text } : parsed;
  const { name, ...state } = written;
  const record = recordOf(name) as Armor | Artifact | ItemType | undefined;
  if (record && 'base' in record)
    return newItem(record.worn ? lookUp(armor, record.base) : lookUp(items, record.base), state, record);
  // What is not worn keeps the player's words, such as a plural, unless those may be another name for it.
  if (record) return newItem(record, 'slot' in record || record.aliases ? state : written);
  const bare = name.replace(/^diluted | named .*/gi, '');
  return newItem(lookUp(items, bare) ?? bookNamed(wardrobe, bare), parsed);
}

/** The same item once it has been blanked, diluted or the like. */
export function turnedInto(wardrobe: Wardrobe, item: Item, text: string): Item {
  const { name, type, diluted = false } = itemOf(wardrobe, text, '');
  return altered(item, { name, type, diluted });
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

export function hasPower(item: Item | undefined, power: Power): boolean {
  return !!((item?.armor ?? item?.type)?.powers?.includes(power) || item?.artifact?.powers?.includes(power));
}

/** No hazard ruins an artifact. */
export function isProofAgainst({ armor, type, artifact }: Item, hazard: Hazard): boolean {
  return !!(artifact || (armor ?? type)?.proofAgainst?.includes(hazard));
}

export function isAmmoFor({ type }: Item, launcher: Item | undefined): boolean {
  const weapon = launcher?.type?.weapon;
  return (
    weapon?.use === 'launcher' && type?.weapon?.use === 'ammunition' && type.weapon.skill === weapon.skill
  );
}

import type { Attribute } from '../../../base/hero.ts';
import type { Named } from '../../../base/names.ts';
import type { RayKind } from '../effects/rays.ts';
import type { Inventable } from '../invented/deeds.ts';
import type { Property } from '../property.ts';

export const ARMOR_SLOTS = ['suit', 'cloak', 'shirt', 'helmet', 'gloves', 'boots', 'shield'] as const;
export const SLOTS = [...ARMOR_SLOTS, 'amulet', 'eyes', 'ring', 'belt'] as const;
export type Slot = (typeof SLOTS)[number];

export function roomIn(slot: Slot): number {
  return slot === 'ring' ? 2 : 1;
}

// biome-ignore format: like words share a line
export const ITEM_CLASSES = [
  'weapon', 'armor', 'ring', 'amulet', 'tool', 'food', 'potion', 'scroll', 'spellbook', 'wand', 'gem', 'other',
] as const;
export type ItemClass = (typeof ITEM_CLASSES)[number];

/** What a rule may ask of an item. The rule says whether it must be worn, wielded or only carried. */
// biome-ignore format: like words share a line
export const ITEM_POWERS = [
  'eases casting', 'focuses casting', 'harmless metal', 'aids reading', 'doubles spell damage', 'drains energy',
  'two-handed', 'returns when thrown', 'curses itself', 'changes alignment', 'uncursed as if worn', 'intelligent', 'chargeable',
  'guarding', 'guards the brain', 'slippery', 'insulates items', 'low-cut', 'cuts webs', 'explodes in water',
  'shines', 'cleaves', 'bisects', 'poisoned', 'knocks back', 'adds accuracy', 'adds damage',
  'wards off curses', 'wards off stoning', 'wards off undead and demons', 'blocks invisibility', 'blocks clairvoyance',
  'of a quest', 'engraves at once', 'scares from the floor',
] as const;
export type Power = (typeof ITEM_POWERS)[number];

export const HAZARDS = ['fire', 'cold', 'shock', 'water'] as const;
export type Hazard = (typeof HAZARDS)[number];

// biome-ignore format: like words share a line
export const VAPOURS = [
  'healing', 'extra healing', 'full healing', 'confusion', 'blindness', 'speed', 'paralysis', 'sleep', 'sickness', 'ability',
] as const;

/** What a wand, a potion, a scroll or a tool does when it is used, if it fires no ray. */
// biome-ignore format: like words share a line
export const ITEM_EFFECTS = [
  'healing', 'extra healing', 'full healing', 'speed', 'invisibility', 'gain level', 'polymorph',
  'teleportation', 'digging', 'create monster', 'earth',
  'striking', 'slowness', 'undead turning', 'cancellation', 'opening',
  'paralysis', 'blindness', 'confusion', 'sleep', 'acid', 'sickness',
  'confuse monster', 'fear', 'remove curse', 'taming', 'genocide', 'fire',
  'holy water', 'gain energy', 'hallucination', 'cure stoning', 'cure sickness', 'cure blindness',
  'cure', 'reveille', 'disarming', 'flash',
  'enchant armor', 'enchant weapon', 'destroy armor', 'identify', 'charging', 'stinking cloud', 'recall',
  'see invisible', 'detect monsters', 'wishing',
] as const;
export type ItemEffect = (typeof ITEM_EFFECTS)[number];

interface ItemRecord extends Named {
  readonly powers?: readonly Power[];
  readonly proofAgainst?: readonly Hazard[];
  /** Its weight among random items of its class. Absent for one that is never made at random. */
  readonly frequency?: number;
}

/** Rolls, each of so many dice of so many sides, and a fixed part. */
export interface Damage {
  readonly rolls: readonly (readonly [dice: number, sides: number])[];
  readonly plus?: number;
}

/** What an item does when it is swung, thrown or fired. */
export interface WeaponFigures {
  readonly use: 'melee' | 'polearm' | 'launcher' | 'ammunition' | 'missile' | 'other';
  /** Ammunition shares its launcher's. */
  readonly skill?: string;
  readonly small: Damage;
  /** Against a monster that is large or more. */
  readonly large: Damage;
  readonly toHit?: number;
  readonly strikes: readonly string[];
}

/** What an artifact adds to a blow. */
export interface ArtifactAttack {
  readonly effect: string;
  readonly toHitDie: number;
  readonly damageDie: number;
  readonly doubles?: boolean;
  /** Absent, it works against all who do not resist its effect. */
  readonly against?: {
    readonly symbol?: string;
    readonly traits?: readonly string[];
    readonly otherAlignment?: boolean;
  };
  /** Its damage counts against all, and only its aim goes by `against`. */
  readonly hurtsAll?: boolean;
  readonly beheads?: boolean;
  readonly drains?: boolean;
}

/** A kind of item that is not worn. */
export interface ItemType extends ItemRecord, Inventable {
  readonly class: ItemClass;
  readonly weapon?: WeaponFigures;
  readonly material?: string;
  readonly weight?: number;
  readonly stacks?: boolean;
  /** The fewest and the most that it is made with. */
  readonly charges?: readonly [number, number];
  readonly vapour?: (typeof VAPOURS)[number];
  readonly effect?: ItemEffect;
  /** What a wand or a horn fires, and with how many dice. Without `dice`, each blast rolls 6 to 11. */
  readonly ray?: RayKind;
  readonly dice?: number;
  /** The name of a spellbook's spell, which the ruleset may lack. */
  readonly spell?: string;
}

/** Anything that can be worn in the NetHack family, jewellery included. */
export interface Armor extends ItemRecord {
  readonly slot: Slot;
  /** Points of armour class at +0. */
  readonly ac: number;
  /** Absent for a ring, whose material is dealt with its appearance. */
  readonly material?: string;
  readonly metallic: boolean;
  readonly bulky?: boolean;
  readonly weight: number;
  readonly magicCancellation: number;
  readonly properties: readonly Property[];
  /** The half points of armour class that a point of enchantment gives, if not 2. */
  readonly enchantmentHalves?: number;
  /** Armour's enchantment adds to its armour class without this. */
  readonly enchantmentAddsTo?: readonly (Attribute | 'ac')[];
  readonly setsAttributes?: Readonly<Partial<Record<Attribute, number>>>;
  /** Its names while unidentified. If `shuffled`, each game deals it one of them. */
  readonly appearances?: readonly string[];
  readonly shuffled?: boolean;
}

export interface Artifact extends ItemRecord {
  /** The item that it is made from. */
  readonly base: string;
  /** Properties in each state. `carried` holds in the other two as well. */
  readonly worn?: readonly Property[];
  readonly wielded: readonly Property[];
  readonly carried: readonly Property[];
  readonly attack?: ArtifactAttack;
}

import type { Attribute, Weapon } from '../../../base/hero.ts';
import type { Actor, Who } from '../../../engine/actor.ts';
import type { Arena } from '../../../engine/arena.ts';
import type { DiceSpec } from '../arithmetic.ts';
import type { Enchantable } from '../enchant.ts';
import type { Lasting } from '../schools/launch.ts';
import { symbioteProperties } from '../symbiote.ts';
import type { Race } from '../tables.ts';

export interface Symbiote {
  readonly race: Race;
  readonly level: number;
  hp: number;
  readonly maxHp: number;
  /** A rebel's blow has landed, so it absorbs no more. */
  marked: boolean;
}

export interface Gear extends Enchantable {
  readonly name: string;
  readonly kind: 'weapon' | 'armour';
  /** The armour class that it has before enchantment, if that was given. */
  readonly base?: number;
}

/** What a timed effect gives the hero while it lasts (`calc_bonuses` in xtra1.c). */
export interface Boon {
  readonly ac?: number;
  readonly toHit?: number;
  readonly toDam?: number;
  readonly luck?: number;
  /** To the maximum. */
  readonly hp?: number;
  readonly properties?: readonly string[];
  /** The strength of invisibility or of regeneration. */
  readonly power?: number;
  /** What a shield does to a monster that touches the hero. */
  readonly retort?: DiceSpec & { readonly kind: 'bash' | 'fire' | 'great fire' | 'fear' };
}

/** What is settled about the hero's casting for a whole fight. */
export interface Casting {
  /** The level of each spell at hand, in hundredths. */
  readonly spells: Readonly<Record<string, number>>;
  readonly forbiddenWeapon: boolean;
  readonly hasStaff: boolean;
}

/** The hero. The six stats are fields of their own, from 3 to 40. */
export interface HeroCreature extends Actor, Record<Attribute, number> {
  level: number;
  readonly depth: number;
  luck: number;
  readonly symbiosis: number;
  readonly possession: number;
  readonly fighting: number;
  readonly stealth: number;
  baseHp: number;
  /** The same stats with their hundredths, which is what a drain works on. */
  readonly hundredths: Record<Attribute, number>;
  readonly properties: Set<string>;
  ac: number;
  speed: number;
  /** The part of the speed that is a spell's. */
  haste: number;
  savingThrow: number;
  experience: number;
  /** The percentage of the usual experience that each level takes. At 0 no level is ever lost. */
  readonly experienceFactor: number;
  mana: number;
  readonly maxMana: number;
  sanity: number;
  maxSanity: number;
  /** What has been regained toward the next point, in 65,536ths. */
  hpFraction: number;
  manaFraction: number;
  /** Points, which wear off by Constitution and not one a turn. */
  cut: number;
  stunned: number;
  poisoned: number;
  /** Its bonuses are the hero's whole ones. Bare hands are a weapon of 1d1. */
  weapon: Required<Weapon>;
  readonly slays: readonly string[];
  /** The damage bonus of a body's own blows. */
  readonly toDam: number;
  gear: readonly Gear[];
  /** How many of each are left. */
  readonly scrolls: Record<string, number>;
  /** The same for potions, and for scrolls that do not enchant. */
  supplies: Readonly<Record<string, number>>;
  /** What is carried, and has no use in a fight here. */
  readonly otherItems: readonly string[];
  /** Absent for a hero with no books. */
  readonly casting: Casting | undefined;
  piety: number;
  /** What each timed condition gives. */
  boons: Readonly<Record<string, Boon>>;
  lasting: readonly Lasting[];
  song: string | undefined;
  readonly body: Race | undefined;
  symbiote: Symbiote | undefined;
  /** What will hatch when the hero is no longer `infested`. */
  parasite: Race | undefined;
}

export const MONSTER_CONDITIONS = ['asleep', 'stunned', 'confused', 'afraid', 'poisoned', 'cut'] as const;
export type MonsterCondition = (typeof MONSTER_CONDITIONS)[number];

/** Its conditions are points, which wear off as it acts. */
export interface Monster extends Actor, Record<MonsterCondition, number> {
  race: Race;
  level: number;
  ac: number;
  speed: number;
  /** The id of the one whom it is after, or -1. */
  foe: number;
  /** It has just come, and casts nothing before the hero's next action. */
  waiting: boolean;
  /** An eldritch horror that is out of the hero's sight. */
  unbeheld: boolean;
  /** Its group and escort come as the fight begins. */
  leads: boolean;
}

/** What belongs to the dungeon level. */
export interface Level {
  /** Those that are here, or died here. */
  uniques: readonly Race[];
}

export interface Fight extends Arena<HeroCreature, Monster> {
  readonly level: Level;
}

/** Who a worn symbiote is in events. It has no square, so it is no actor. */
export const SYMBIOTE: Who = { id: -1, name: 'symbiote' };

export function isMonster(actor: HeroCreature | Monster): actor is Monster {
  return 'race' in actor;
}

export function hasFlag({ race }: { readonly race: Race }, flag: string): boolean {
  return race.flags.includes(flag);
}

/** As it stands in a sentence. The race file gives every name a capital. */
export function nameOf({ name, flags }: Race): string {
  return flags.includes('unique') ? name.trim() : name.trim().toLowerCase();
}

/** Whether the hero has a property, or a symbiote lends it. No blow's rule asks for one that is lent. */
export function heroHas({ properties, symbiote }: HeroCreature, property: string): boolean {
  return (
    properties.has(property) ||
    (symbiote !== undefined && symbioteProperties(symbiote.race).includes(property))
  );
}

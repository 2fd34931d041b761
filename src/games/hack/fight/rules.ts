import type { Attribute } from '../../../base/hero.ts';
import type { Dice } from '../../../chance/dice.ts';
import type { Point } from '../../../engine/geometry.ts';
import type { Casting } from '../casting/monster/casting.ts';
import type { AnyCreature, Fight, HeroCreature, Monster } from '../creature.ts';
import type { EffectTarget } from '../effects/source.ts';
import type { RayResult } from '../effects/target.ts';
import type { Zap } from '../effects/touches.ts';
import type { Forms } from '../forms/rules.ts';
import type { Gear } from '../items/gear.ts';
import type { Item, Piece, Wardrobe } from '../items/item.ts';
import type { Element } from '../items/item-harm.ts';
import type { ItemClass } from '../items/records.ts';
import type { ItemEffects } from '../items/using.ts';
import type { WandRules } from '../items/wands.ts';
import type { Kits } from '../kits/kits.ts';
import type { AttackRules } from '../melee/attack-rules.ts';
import type { Move } from '../melee/routine.ts';
import type { Approach } from '../minds/moving.ts';
import type { ItemHabits } from '../minds/using-items.ts';
import type { Property } from '../property.ts';
import type { RoleOrRace } from '../roles.ts';
import type { Attack, Species } from '../species.ts';
import type { Arms } from './arms.ts';
import type { Combat } from './combat.ts';
import type { WardRules } from './wards.ts';

/** The steps of a fight in which versions and variants differ. Each replaces only those that it changes. */
export interface Steps {
  readonly forms: Forms;
  readonly arms: Arms;
  readonly attacks: AttackRules;
  /** Makes every monster, summoned ones too. */
  makeMonster(fight: Fight, species: Species, level: number): Monster;
  /** The level that a species is made with, in a place of this difficulty. */
  levelMade(species: Species, difficulty: number, heroLevel: number): number;
  /** The chance of being made peaceful towards a neutral hero. */
  peacefulChance(species: Species, race?: string): number;
  /** What a monster gains and loses as it changes to other gear, armour class apart. It still has the old. */
  confer(monster: Monster, gear: Gear): void;
  /** A creature as the effects that `by` sends act on it. */
  targetOf(fight: Fight, creature: AnyCreature, by: AnyCreature): EffectTarget;
  /** What a monster that is about to move casts first. True if that takes the place of the move. */
  castBeforeMoving(fight: Fight, monster: Monster): boolean;
  /** Whether a covetous monster walks, besides teleporting. */
  covetousWalks(fight: Fight, monster: Monster): boolean;
  /** How a monster that fights best from afar holds off, if it does. */
  keepDistance(fight: Fight, monster: Monster): Approach | undefined;
  /** Whether a monster that was not looking for items takes one that it steps on. */
  grabsInPassing(fight: Fight): boolean;
  /** What a monster tries in place of one of its attacks (getmattk in mhitu.c). */
  adaptMove(fight: Fight, monster: Monster, move: Move): Move;
  /** A resistance or reflection has spared the hero, in front of whoever is looking. */
  defenceWorked(fight: Fight, defence: Property): void;
  /** After a blow has dealt its damage. */
  afterBlow(fight: Fight, monster: Monster, attack: Attack): void;
  /** Whether a monster needs a turn or two to seize the hero again, once it has let go. */
  restsAfterHold(monster: Monster, hadEngulfed: boolean): boolean;
  /** After a tentacle has reached the hero's brain. */
  afterBrainBite(fight: Fight, flayer: Monster): void;
  /** As a monster turns to flee. */
  afterFright(fight: Fight, monster: Monster): void;
  /** After a monster has walked off a square. */
  afterStep(fight: Fight, monster: Monster, from: Point): void;
  /** What a ray of poison leaves on a square that it crosses, given how it fared with anyone there. */
  leaveGas(fight: Fight, at: Point, result: RayResult | undefined): void;
  chokesOnGas(monster: Monster): boolean;
  /** A turn in a cloud of this strength. */
  choke(fight: Fight, creature: AnyCreature, strength: number): void;
  /** Whether it will not step into a cloud. */
  shunsGas(monster: Monster): boolean;
  /** Whether nothing blocks the view between two squares. */
  hasView(fight: Fight, from: Point, to: Point): boolean;
  /** What comes when a shrieker calls a purple worm. */
  wormFor(fight: Fight, worm: Species): Species;
  /** Takes Strength from the hero, and hit points for what is not there to take. */
  loseStrength(fight: Fight, loss: number, cause: string): void;
  /** Whether the owner's gear keeps a hazard from an item this time. */
  shieldsItems(fight: Fight, owner: AnyCreature, hazard: Element | 'acid'): boolean;
  /** What a fiery gaze does to the hero's armour. */
  scorchByGaze(fight: Fight, monster: Monster): void;
  /** The piece that a disenchanter's touch finds. */
  disenchantable(gear: Gear, dice: Dice): Piece | undefined;
  /** What the hero's armour leaves of an engulfer's crushing. */
  softenGulp(fight: Fight, damage: number): number;
  meetsGaze(hero: HeroCreature, monster: Monster): boolean;
  burstSphere(fight: Fight, sphere: Monster, element: Element, damage: number): void;
  /** What a second infection leaves of the turns that a creature had to live. */
  worsenIllness(turns: number): number;
  /** The worst that poison does. */
  deadlyPoison(fight: Fight, attribute: Attribute): void;
  /** The worst that Death's touch does. */
  deadlyTouch(fight: Fight, death: Monster): void;
  /** Which classes of items an element reaches, given the roll for one. */
  classesReached(classes: readonly ItemClass[], reaches: (kind?: ItemClass) => boolean): readonly ItemClass[];
  /** Each of the items that an element has reached may be ruined. */
  ruinReached(
    fight: Fight,
    owner: AnyCreature,
    items: readonly Item[],
    element: Element,
    strength: number,
  ): void;
  /** True if the fire reached the body. */
  burnArmor(fight: Fight, owner: AnyCreature): boolean;
  /** The spell, once magic resistance has failed to stop it. */
  destroyArmor(fight: Fight, owner: AnyCreature): void;
  readonly wands: WandRules;
  readonly wards: WardRules;
  /** The most hit points that a god counts as a trouble (in_trouble in pray.c). */
  criticalHp(hero: HeroCreature): number;
  /** How many of a stack the hero throws in one action (throw_obj in dothrow.c). */
  heroShots(fight: Fight, stack: Item): number;
  readonly items: ItemEffects & ItemHabits;
  /** What the spell of knock does to a creature. True if it goes no further. */
  knock(zap: Zap, creature: AnyCreature): boolean;
  /** The species that is summoned when this one is drawn as a nasty. `limit` is the difficulty to stay under. */
  nastyFor(drawn: Species, limit: number, all: readonly Species[]): Species;
  nastyLimitAfter(nasty: Species, limit: number): number;
  /** The order in which a draw by class goes through the species of that class. */
  classOrder(members: readonly Species[]): readonly Species[];
  /** Whether one such draw leaves a species out. */
  isPassedOver(fight: Fight, species: Species): boolean;
  /** The name of what a demon always gates in, if it has such a servant. */
  servantOf(demon: Species): string | undefined;
  /** When a monster has picked something up. */
  afterPickUp(fight: Fight, monster: Monster): void;
  /** Frees the hero from what only a variant's monsters bring about, if it has hold. */
  release(fight: Fight, bond: 'punished' | 'inPit' | 'webbed'): void;
}

/** What the hero's armour does against blows and missiles, in a game where it is not as in NetHack. */
export interface ArmorRules {
  /** The armour class that one round of blows must beat. */
  classAgainstBlow(fight: Fight): number;
  /** What is left of a hit's damage. */
  soften(fight: Fight, damage: number): number;
}

/** All that a fight of the family reads. */
export interface FamilyRules extends Wardrobe, Steps {
  readonly tables: Wardrobe['tables'] & {
    readonly monsters: readonly Species[];
    readonly roles: readonly RoleOrRace[];
    readonly races?: readonly RoleOrRace[];
  };
  readonly combat: Combat;
  readonly armor?: ArmorRules;
  magicCancellation(gear: Gear, own: number): number;
  /** The energy that the hero gained on leaving the present level. Absent where the tables lack it. */
  energyGain?(dice: Dice, hero: HeroCreature): number;
  /** Absent where monsters are not made with kits. */
  readonly kits?: Kits;
  /** Absent where monsters have no casting attacks. */
  readonly casting?: Casting;
  /** Every spell that the species' casting attacks can give. */
  spellsOf(species: Species): readonly string[];
}

/** The part that it takes to make a hero. */
export type HeroRules = Pick<FamilyRules, 'id' | 'tables' | 'combat' | 'magicCancellation'>;

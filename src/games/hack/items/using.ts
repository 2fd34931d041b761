import { ATTRIBUTES, type Attribute } from '../../../base/hero.ts';
import type { Dice } from '../../../chance/index.ts';
import type { AnyCreature, Fight, HeroCreature, Monster } from '../creature.ts';
import { isMonster } from '../creature.ts';
import { lowerAttribute } from '../effects/afflictions.ts';
import { hasten, makeInvisible, pointsLost } from '../effects/boons.ts';
import type { Invented } from '../invented/deeds.ts';
import { dose } from '../invented/using.ts';
import type { Item } from './item.ts';
import type { ItemEffect } from './records.ts';
import { takeOne } from './refit.ts';

/** What an item does to whoever uses it. It has been spent by then. */
export type Use = { use(fight: Fight, user: AnyCreature, item: Item): void }['use'];

export type Uses = Readonly<Partial<Record<ItemEffect, Use>>>;

export type Manner = 'zap' | 'blow' | 'quaff' | 'read' | 'apply' | 'eat';

/** 1 if blessed, and -1 if cursed. */
export function blessingSign({ blessing }: Item): number {
  return blessing === 'blessed' ? 1 : blessing === 'cursed' ? -1 : 0;
}

export function tellUse(fight: Fight, actor: AnyCreature, manner: Manner, { type, name }: Item): void {
  fight.emit?.({ type: 'used', actor, manner, item: type?.name ?? name });
  if (isMonster(actor)) fight.countUse(type?.name ?? name);
}

const drinkInvented: Use = (fight, drinker, { type }) => dose(fight, type as Invented, drinker);

export function useAmong(uses: Uses, { type }: Item): Use | undefined {
  return type?.does && type.class === 'potion' ? drinkInvented : type?.effect && uses[type.effect];
}

/** Uses up one of a stack. False, and nothing is spent, if `uses` has no rule for it. */
export function consume(fight: Fight, user: AnyCreature, item: Item, manner: Manner, uses: Uses): boolean {
  const use = useAmong(uses, item);
  if (!use) return false;
  tellUse(fight, user, manner, item);
  use(fight, user, takeOne(user, item));
  return true;
}

/** Where versions differ in what items do. */
export interface ItemEffects {
  /** What a potion of healing, with dice of 4 sides, or of extra healing, with 8, restores. */
  healingDose(dice: Dice, drinker: AnyCreature, sides: number, potion: Item): number;
  /** How far the maximum rises when healing goes `excess` beyond it, for a potion that can add `most`. */
  overhealing(drinker: AnyCreature, excess: number, most: number, potion: Item): number;
  /** What a potion of speed does to the hero besides its spell of great speed. */
  afterSpeedPotion: Use;
  /** A potion of invisibility, or a monster's own wand. */
  turnInvisible: Use;
  /** The hero's own wands of speed monster and of make invisible. */
  hastenHero(fight: Fight): void;
  fadeHero(fight: Fight): void;
  /** What a unicorn horn may mend besides ailments: an attribute, once for each point. */
  hornRestores(hero: HeroCreature): Attribute[];
  /** Which of six mishaps a cursed unicorn horn brings, from 0. Any higher one is harmless. */
  drawMishap(dice: Dice): number;
  /** The one mishap of a cursed unicorn horn in which versions differ. */
  hornMishap(fight: Fight): void;
  /** Whether the wand or horn that a monster now points at the hero is bound to miss. */
  zapsWide(monster: Monster): boolean;
}

export const ITEM_EFFECTS_3_6: ItemEffects = {
  healingDose: (dice, _drinker, sides, potion) => dice.roll(6 + 2 * blessingSign(potion), sides),
  overhealing: (_drinker, _excess, most) => most,
  afterSpeedPotion() {},
  turnInvisible(fight, user, { blessing }) {
    if (isMonster(user) || blessing === 'blessed') makeInvisible(fight, user);
    else fight.addTimer(user, 'invisible', fight.dice.between(31, 45));
  },
  hastenHero: (fight) => hasten(fight, fight.hero),
  fadeHero: (fight) => makeInvisible(fight, fight.hero),
  hornRestores: (hero) =>
    hero.properties.has('sustain ability')
      ? []
      : ATTRIBUTES.flatMap((name) => Array(Math.min(3, pointsLost(hero, name))).fill(name)),
  // The thirteenth chance only deafens.
  drawMishap: (dice) => dice.below(13) >> 1,
  hornMishap: (fight) => lowerAttribute(fight, fight.dice.pick(ATTRIBUTES), 1),
  zapsWide: () => false,
};

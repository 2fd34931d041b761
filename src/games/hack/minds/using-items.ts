import { turnsLeft } from '../../../engine/actor.ts';
import { headingTo, isBeside } from '../../../engine/geometry.ts';
import {
  engulferOf,
  type Fight,
  guessOf,
  hasFlag,
  hasTrait,
  helplessFor,
  isBlind,
  isConfused,
  isFleeing,
  isInvisible,
  type Monster,
  squaredToGuess,
} from '../creature.ts';
import { letGo } from '../effects/afflictions.ts';
import { isOnStairs } from '../effects/digging.ts';
import { hasHardHelmet, isInsubstantial } from '../effects/earth.ts';
import { RAYS } from '../effects/rays.ts';
import { isInvented, isStoppedBy } from '../invented/deeds.ts';
import { wieldedOrCarried, wornWith } from '../items/gear.ts';
import type { Item } from '../items/item.ts';
import { quaff, thrivesOnSickness } from '../items/potions.ts';
import type { ItemEffect } from '../items/records.ts';
import { read } from '../items/scrolls.ts';
import { crackWhip, cureWithHorn, flashCamera, seesHelplessSoldier, soundBugle } from '../items/tools.ts';
import { shatter } from '../items/vapours.ts';
import { AT_SELF, hasCharge, zap } from '../items/wands.ts';
import { isLinedUp, throwPotion } from '../missiles/flight.ts';
import type { Property } from '../property.ts';
import { isWizardOfYendor, kindOf } from '../species.ts';
import type { Purpose } from './item-purposes.ts';
import {
  attackRank,
  boostRank,
  defenceRank,
  hasUsableItem,
  isUsedByMonsters,
  usesItems,
} from './item-purposes.ts';
import { hasSeenWork } from './memory.ts';

// When a monster turns to an item, and to which. Follows find_ and use_ defensive, misc and offensive in muse.c.

const DEFENDS_WITHIN_SQUARED = 25;
const PREPARES_WITHIN_SQUARED = 36;
/** With fewer hit points than this, any wound is alarming. */
const FEW_HP = 10;
/** Only a monster below this difficulty hopes for a better form. */
const CONTENT_DIFFICULTY = 6;

/** Where versions differ in a monster's choice of items. */
export interface ItemHabits {
  /** Whether it leaves its rays alone for this action. */
  shunsRays(fight: Fight, monster: Monster): boolean;
  /** Whether it would turn a camera, or a wand of teleportation or undead turning, on the hero now. */
  harries(fight: Fight, monster: Monster, item: Item): boolean;
  /** What one with nowhere to step does. True if that takes its action. */
  whenHemmedIn(fight: Fight, monster: Monster): boolean;
}

export const ITEM_HABITS_3_6: ItemHabits = {
  shunsRays: ({ hero, dice }) => hero.properties.has('reflection') && dice.chance(1, 2),
  harries: () => false,
  whenHemmedIn: () => false,
};

function hasHands({ species }: Monster): boolean {
  return !hasFlag(species, 'handless');
}

export function canRead(monster: Monster): boolean {
  return !isBlind(monster) && !hasFlag(monster.species, 'eyeless');
}

function gazes({ species }: Monster): boolean {
  return species.attacks.some(({ type }) => type === 'gaze');
}

function keepsPost({ species }: Monster): boolean {
  return kindOf(species) === 'shopkeeper' || kindOf(species) === 'guard';
}

/** The first item of the lowest rank among those that will do. */
function best(monster: Monster, rankOf: Purpose, willDo: (item: Item) => boolean): Item | undefined {
  let chosen: Item | undefined;
  let least = Infinity;
  for (const item of wieldedOrCarried(monster.gear)) {
    const rank = rankOf(item);
    if (rank < least && hasCharge(item) && willDo(item)) [chosen, least] = [item, rank];
  }
  return chosen;
}

/** True if that took its action, which a wand that blows up in its hand does only by killing it. */
function useUpon(fight: Fight, monster: Monster, item: Item): boolean {
  if (item.class === 'scroll') return read(fight, monster, item);
  if (item.class !== 'potion')
    return (
      zap(fight, monster, item, item.type?.effect === 'digging' ? 'down' : AT_SELF) === 'zapped' ||
      monster.gone
    );
  fight.notModelled('the ghost or djinni that a milky or smoky potion may hold');
  return quaff(fight, monster, item);
}

/** A monster's defences, and then what makes it stronger. True if one took its action. */
export function useOnSelf(fight: Fight, monster: Monster): boolean {
  const isEquipped = hasUsableItem(monster);
  if (!isEquipped && monster.hp === monster.maxHp && monster.timers.length === 0 && !monster.confused)
    return false;
  if (!usesItems(monster.species) || engulferOf(fight) === monster) return false;
  const away = squaredToGuess(monster);
  if (away <= DEFENDS_WITHIN_SQUARED && defend(fight, monster)) return true;
  const boost = isEquipped && away <= PREPARES_WITHIN_SQUARED && hasHands(monster) && boostOf(fight, monster);
  if (!boost) return false;
  if (boost.type?.effect !== 'disarming') return useUpon(fight, monster, boost);
  crackWhip(fight, monster, boost);
  return true;
}

function isBadlyHurt({ hero }: Fight, { hp, maxHp }: Monster): boolean {
  const fraction = hero.level < 10 ? 5 : hero.level < 14 ? 4 : 3;
  return hp < maxHp && (hp < FEW_HP || hp * fraction < maxHp);
}

function defend(fight: Fight, monster: Monster): boolean {
  if (cureSenses(fight, monster)) return true;
  if (!isBadlyHurt(fight, monster)) return false;
  return monster.side === 'hostile' ? seekSafety(fight, monster) : drinkHealing(fight, monster);
}

function cureSenses(fight: Fight, monster: Monster): boolean {
  if (!isBlind(monster) && !isConfused(monster) && turnsLeft(monster, 'stunned') === 0) return false;
  const isSound = ({ type, blessing }: Item): boolean => type?.effect === 'cure' && blessing !== 'cursed';
  const horn = hasHands(monster) ? wieldedOrCarried(monster.gear).find(isSound) : undefined;
  if (!horn && !isUnicorn(monster))
    return isBlind(monster) && !thrivesOnSickness(monster) && drinkHealing(fight, monster);
  cureWithHorn(fight, monster, horn);
  return true;
}

function isUnicorn({ species }: Monster): boolean {
  return species.symbol === 'u' && hasTrait(species, 'likesGems');
}

function heals({ type }: Item): boolean {
  return type?.effect === 'healing' || type?.effect === 'extra healing' || type?.effect === 'full healing';
}

function drinkHealing(fight: Fight, monster: Monster): boolean {
  const potion = hasHands(monster) && best(monster, defenceRank, heals);
  return potion ? useUpon(fight, monster, potion) : false;
}

/** The stairs if it stands on them, or else a bugle, an escape, a potion or new company. True if it found one. */
export function seekSafety(fight: Fight, monster: Monster): boolean {
  if (!usesItems(monster.species)) return false;
  const isFree = fight.hero.heldBy !== monster.id;
  const bugle =
    hasTrait(monster.species, 'mercenary') &&
    wieldedOrCarried(monster.gear).find(({ type }) => type?.effect === 'reveille');
  if (bugle && seesHelplessSoldier(fight, monster)) soundBugle(fight, monster, bugle);
  else if (isFree && monster.species.speed > 0 && isOnStairs(fight, monster))
    fight.remove(monster, 'by the stairs');
  else {
    const item = hasHands(monster) && defenceOf(fight, monster, isFree);
    if (!item) return false;
    if (item.type?.effect === 'teleportation' || item.type?.effect === 'digging') takeFright(fight, monster);
    return useUpon(fight, monster, item);
  }
  return true;
}

/** Once it has found something, it gives up the search at each further item one time in three. */
function defenceOf(fight: Fight, monster: Monster, isFree: boolean): Item | undefined {
  const willDo = (item: Item): boolean => {
    const effect = item.type?.effect;
    if (effect === 'digging') return isFree && !keepsPost(monster);
    if (effect === 'teleportation') return !keepsPost(monster) && (item.class === 'wand' || canRead(monster));
    return thrivesOnSickness(monster) ? !heals(item) : effect !== 'sickness';
  };
  let chosen: Item | undefined;
  for (const item of monster.gear.carried) {
    if (chosen && fight.dice.chance(1, 3)) break;
    if (defenceRank(item) < (chosen ? defenceRank(chosen) : Infinity) && hasCharge(item) && willDo(item))
      chosen = item;
  }
  return chosen;
}

/** One that escapes stays away the longer, the worse it is hurt. */
function takeFright(fight: Fight, monster: Monster): void {
  if (isFleeing(monster) || isWizardOfYendor(monster.species)) return;
  letGo(fight, monster);
  fight.setTimer(monster, 'fleeing', 33 - Math.trunc((30 * monster.hp) / monster.maxHp));
}

/** Whether an item that makes a monster stronger would do this one any good. */
function wouldGain(monster: Monster, { type }: Item): boolean {
  const { species, gear } = monster;
  if (type?.effect === 'speed') return monster.pace !== 'fast';
  if (type?.effect === 'polymorph')
    return (species.difficulty ?? 0) < CONTENT_DIFFICULTY && !monster.trueForm;
  if (type?.effect !== 'invisibility') return true;
  return (
    !isInvisible(monster) && !wornWith(gear, 'blocks invisibility') && (monster.cancelled || !gazes(monster))
  );
}

function boostOf(fight: Fight, monster: Monster): Item | undefined {
  const { hero, dice } = fight;
  const isHostile = monster.side === 'hostile';
  const canDisarm = (whip: Item): boolean =>
    isHostile &&
    whip === monster.gear.wielded &&
    hero.gear.wielded !== undefined &&
    hero.gear.wielded.blessing !== 'cursed' &&
    isBeside(monster, hero) &&
    monster.guessX === hero.x &&
    monster.guessY === hero.y &&
    dice.chance(1, 5);
  return best(monster, boostRank, (item) => {
    const effect = item.type?.effect;
    if (effect === 'disarming') return canDisarm(item);
    if (effect === 'gain level') return item.blessing !== 'cursed' || !keepsPost(monster);
    if (effect === 'invisibility' && !isHostile && !hero.properties.has('see invisible')) return false;
    return wouldGain(monster, item);
  });
}

/** What a monster must not have seen the hero shrug off, if it is to try an item that fires no ray. */
const DEFENCES: Readonly<Partial<Record<ItemEffect, Property>>> = {
  striking: 'magic resistance',
  sleep: 'sleep resistance',
  acid: 'acid resistance',
};

function wouldStrikeWith(fight: Fight, monster: Monster, item: Item): boolean {
  if (isInvented(item.type)) return !isStoppedBy(item.type, (one) => hasSeenWork(fight, monster, one));
  const { ray, effect } = item.type ?? {};
  const defence = ray ? RAYS[ray].defence : effect && DEFENCES[effect];
  if (defence && hasSeenWork(fight, monster, defence)) return false;
  if (ray === 'sleep' || effect === 'paralysis') return helplessFor(fight.hero) === 0;
  if (effect === 'blindness') return !gazes(monster);
  if (effect === 'teleportation' || effect === 'flash' || effect === 'undead turning')
    return fight.rules.items.harries(fight, monster, item);
  if (effect !== 'earth') return true;
  if (squaredToGuess(monster) > 2 || !canRead(monster)) return false;
  return (
    hasHardHelmet(monster) || isConfused(monster) || isInsubstantial(monster) || fight.dice.chance(1, 10)
  );
}

const firesRay = ({ type }: Item): boolean => type?.ray !== undefined || type?.shape === 'ray';

/** What it would attack the hero with now. */
export function offensiveItem(fight: Fight, monster: Monster): Item | undefined {
  if (!hasUsableItem(monster) || monster.side !== 'hostile' || fight.hero.gulpsLeft !== undefined)
    return undefined;
  if (!hasHands(monster) || !usesItems(monster.species) || !isLinedUp(fight, monster)) return undefined;
  const hasRay = monster.gear.carried.some(firesRay);
  const shunsRays = hasRay && fight.rules.items.shunsRays(fight, monster);
  return best(
    monster,
    attackRank,
    (item) => !(shunsRays && firesRay(item)) && wouldStrikeWith(fight, monster, item),
  );
}

/** True if an item took the place of all of this action's attacks. */
export function useOffensive(fight: Fight, monster: Monster): boolean {
  const item = offensiveItem(fight, monster);
  if (!item) return false;
  if (item.class === 'potion')
    throwPotion(fight, monster, item, (victim, potion) => shatter(fight, monster, victim, potion));
  else if (item.class === 'scroll') read(fight, monster, item);
  else if (item.type?.effect === 'flash') flashCamera(fight, monster, item);
  else {
    return zap(fight, monster, item, headingTo(monster, guessOf(monster))) === 'zapped' || monster.gone;
  }
  return true;
}

/** Whether it would go out of its way for an item on the floor. Follows searches_for_item in muse.c. */
export function hasUseFor(monster: Monster, item: Item): boolean {
  const { species } = monster;
  if (!usesItems(species) || kindOf(species) === 'ghost' || !hasCharge(item)) return false;
  const grants = item.class === 'amulet' ? item.armor?.properties : undefined;
  if (grants)
    return (
      grants.includes('reflection') || (grants.includes('life saving') && !hasFlag(species, 'nonliving'))
    );
  const effect = item.type?.effect;
  if (effect === 'cure') return item.blessing !== 'cursed' && !isUnicorn(monster);
  if (effect === 'blindness') return !gazes(monster);
  if (effect === 'disarming' || effect === 'reveille' || effect === 'sickness') return false;
  return isUsedByMonsters(item) && wouldGain(monster, item);
}

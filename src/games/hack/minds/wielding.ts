import { squaredDistance } from '../../../engine/geometry.ts';
import type { Fight, Monster } from '../creature.ts';
import { guessOf, hasTrait } from '../creature.ts';
import choice from '../data/weapon-choice.json';
import { type Gear, wornOn } from '../items/gear.ts';
import { hasPower, type Item, isAmmoFor } from '../items/item.ts';
import { refit } from '../items/refit.ts';
import { isSilver, isWeapon } from '../melee/weapons.ts';

// Which weapon a monster takes up. Follows select_hwep, select_rwep and mon_wield_item in weapon.c.

type Ranking = ReadonlyMap<string | undefined, number>;

function ranking(names: readonly string[]): Ranking {
  return new Map(names.map((name, rank) => [name, rank]));
}

const { melee, polearms, missiles } = choice as Record<'melee' | 'polearms' | 'missiles', string[]>;
const MELEE = ranking(melee);
const POLEARMS = ranking(polearms);
const MISSILES = ranking(missiles);
const LAUNCHERS = ranking(['yumi', 'elven bow', 'bow', 'orcish bow', 'sling', 'crossbow']);

export const CORD_SQUARED = 16;

/** Of two alike, the one in the pack comes before the one in hand. */
function firstOwned({ carried, wielded }: Gear, fits: (item: Item) => boolean): Item | undefined {
  return carried.find(fits) ?? (wielded && fits(wielded) ? wielded : undefined);
}

function ownedKind(gear: Gear, name: string | undefined): Item | undefined {
  return name === undefined ? undefined : firstOwned(gear, ({ type }) => type?.name === name);
}

function bestOwned(
  { carried, wielded }: Gear,
  ranks: Ranking,
  fits: (item: Item) => boolean,
): Item | undefined {
  let best: Item | undefined;
  let bestRank = Infinity;
  for (let at = 0; at <= carried.length; at++) {
    const item = carried[at] ?? wielded;
    const rank = ranks.get(item?.type?.name) ?? Infinity;
    if (item && rank < bestRank && fits(item)) {
      best = item;
      bestRank = rank;
    }
  }
  return best;
}

function canWield({ species, gear }: Monster, item: Item): boolean {
  if (isSilver(item) && hasTrait(species, 'hatesSilver')) return false;
  return !hasPower(item, 'two-handed') || (hasTrait(species, 'strong') && !wornOn(gear, 'shield'));
}

export function isWelded({ wielded }: Gear): boolean {
  return wielded?.blessing === 'cursed' && isWeapon(wielded);
}

export function meleeChoice({ rules, hero }: Fight, monster: Monster): Item | undefined {
  const { gear } = monster;
  if (gear.carried.length === 0) return gear.wielded;
  return (
    firstOwned(
      gear,
      (item) => item.artifact !== undefined && item.class === 'weapon' && canWield(monster, item),
    ) ??
    ownedKind(gear, rules.arms.favouriteWeapon(monster, hero)) ??
    bestOwned(gear, MELEE, (item) => canWield(monster, item))
  );
}

/** What a monster attacks with from afar, and what it must hold to do so. */
export interface RangedChoice {
  readonly missile: Item;
  readonly held?: Item | undefined;
}

export function rangedChoice(fight: Fight, monster: Monster): RangedChoice | undefined {
  const { gear, species } = monster;
  const favourite =
    (species.symbol === 'K' ? ownedKind(gear, 'cream pie') : undefined) ??
    (hasTrait(species, 'throwsBoulders') ? ownedKind(gear, 'boulder') : undefined);
  if (favourite) return { missile: favourite };
  // One that has found its weapon welded no longer plans on holding another.
  const isStuck = isWelded(gear) && !monster.changesWeapons;
  const canHold = (item: Item): boolean => (!isStuck || item === gear.wielded) && canWield(monster, item);
  const reaching = reachingChoice(fight, monster, canHold);
  if (reaching) return { missile: reaching, held: reaching };
  const launcherOf = (ammunition: Item): Item | undefined =>
    bestOwned(gear, LAUNCHERS, (launcher) => isAmmoFor(ammunition, launcher));
  const missile = bestOwned(gear, MISSILES, (item) => {
    if (item.artifact || (item === gear.wielded && isWelded(gear))) return false;
    if (item.type?.name === 'loadstone' && item.blessing === 'cursed') return false;
    const use = item.type?.weapon?.use;
    if (use !== 'ammunition') return use !== 'missile' || !isStuck;
    const launcher = launcherOf(item);
    return launcher !== undefined && canHold(launcher);
  });
  return missile && { missile, held: launcherOf(missile) };
}

/** A polearm, or a weapon on a cord, when the hero is nearly in its reach. */
function reachingChoice(fight: Fight, monster: Monster, canHold: (item: Item) => boolean): Item | undefined {
  const away = squaredDistance(monster, guessOf(monster));
  const { arms } = fight.rules;
  const polearm = arms.readiesPolearm(fight, monster, away) && bestOwned(monster.gear, POLEARMS, canHold);
  if (polearm || away > CORD_SQUARED) return polearm || undefined;
  const item = firstOwned(monster.gear, (one) => arms.isTethered(one) && canHold(one));
  return item && fight.board.hasLine(monster, fight.hero) ? item : undefined;
}

export function takeInHand(fight: Fight, monster: Monster, weapon: Item): void {
  const { worn, wielded, carried } = monster.gear;
  const rest = carried.filter((item) => item !== weapon);
  const gear = { worn, wielded: weapon, carried: wielded ? [...rest, wielded] : rest };
  if ([weapon, wielded].some((one) => one?.artifact || hasPower(one, 'focuses casting')))
    refit(fight, monster, gear);
  else monster.gear = gear;
}

/** True if it spent the attack on changing weapons, or on finding that it cannot. */
function wield(fight: Fight, monster: Monster, weapon: Item | undefined): boolean {
  const { gear } = monster;
  monster.changesWeapons = true;
  if (!weapon || weapon.type === gear.wielded?.type) return false;
  if (isWelded(gear)) {
    monster.changesWeapons = false;
    return true;
  }
  takeInHand(fight, monster, weapon);
  fight.emit?.({ type: 'wielded', actor: monster, item: weapon.name });
  return !gear.wielded || fight.rules.arms.changingTakesTime;
}

function mayChange({ changesWeapons, gear }: Monster): boolean {
  return changesWeapons || !gear.wielded;
}

/** True if that took up the attack. */
export function wieldForMelee(fight: Fight, monster: Monster): boolean {
  return mayChange(monster) && wield(fight, monster, meleeChoice(fight, monster));
}

/** True if that took up the attack. */
export function wieldForRange(fight: Fight, monster: Monster): boolean {
  return mayChange(monster) && wield(fight, monster, rangedChoice(fight, monster)?.held);
}

const CLOSE_SQUARED = 8;

/**
 * Within two squares of the hero, a monster spends a whole action on taking up its best weapon. One that has never yet
 * thought of a weapon does not, and loses only an attack later. Follows dochug in monmove.c.
 */
export function armsItself(fight: Fight, monster: Monster): boolean {
  return (
    monster.changesWeapons &&
    squaredDistance(monster, guessOf(monster)) <= CLOSE_SQUARED &&
    wieldForMelee(fight, monster)
  );
}

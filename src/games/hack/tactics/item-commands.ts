import { turnsLeft } from '../../../engine/actor.ts';
import type { Choice, Order } from '../../../engine/game.ts';
import { distance } from '../../../engine/geometry.ts';
import { shotSquares } from '../../../engine/projections.ts';
import type { Fight, HeroCreature } from '../creature.ts';
import { engulferOf, hasFlag } from '../creature.ts';
import { SUFFOCATING } from '../effects/afflictions.ts';
import { ballSquares, isAtSelf, LONGEST_SHOT, RAY_BOUNCE } from '../effects/shapes.ts';
import { escapeBy } from '../effects/teleports.ts';
import { burdenOf, OVERTAXED } from '../fight/conditions.ts';
import { DEADLY_PROPERTIES, IDLE_PROPERTIES } from '../fight/left-out.ts';
import { layDown } from '../fight/level.ts';
import { isAimed, isInvented } from '../invented/deeds.ts';
import { FOODS } from '../items/food.ts';
import { altered, hasPower, type Item, isAmmoFor, type Piece } from '../items/item.ts';
import { type ItemClass, roomIn } from '../items/records.ts';
import { refit, takeAway, takeOff, takeOne } from '../items/refit.ts';
import { curseOn, isCursed } from '../items/undressing.ts';
import { applyUnicornHorn } from '../items/unicorn-horn.ts';
import { consume, type Manner, tellUse, type Uses, useAmong } from '../items/using.ts';
import { canBeZapped, hasCharge, zap } from '../items/wands.ts';
import { staggered } from '../melee/hero-blow.ts';
import { heroThrows, isMadeToThrow, throwingRange } from '../missiles/hero-throw.ts';
import { type HeroCommand, heldItems, type ItemUse, itemCommand, itemNamed, plainName } from './pack.ts';

// The commands by which the hero uses an item. What each item does is in ../items and ../missiles.

const WREST_ONE_IN = 121;
const MOSTLY_AT_SELF = ['speed', 'invisibility', 'teleportation'];

function tooLaden(hero: HeroCreature): string | undefined {
  return burdenOf(hero) >= OVERTAXED ? 'you carry too much' : undefined;
}

function noFreeHand(hero: HeroCreature): string | undefined {
  return hero.form && hasFlag(hero.form.species, 'handless') ? 'you have no hands' : tooLaden(hero);
}

function cannotSwallow(hero: HeroCreature): string | undefined {
  return turnsLeft(hero, 'strangled') + turnsLeft(hero, SUFFOCATING) > 0 ? 'you cannot swallow' : undefined;
}

/** Does what an item does, which for one of teleportation may be an escape. */
function using(fight: Fight, item: Item, order: Order, use: () => void): void {
  if (item.type?.effect === 'teleportation') escapeBy(fight, order, use);
  else use();
}

function consuming(
  manner: Manner,
  kind: ItemClass,
  uses: Uses,
  hindrance: (hero: HeroCreature) => string | undefined,
): Omit<ItemUse, 'label' | 'key'> {
  return {
    among: (hero) => heldItems(hero).filter((item) => item.type?.class === kind && useAmong(uses, item)),
    describe: ({ hero }) => ({ blocked: hindrance(hero) }),
    perform: (fight, item, order) =>
      using(fight, item, order, () => consume(fight, fight.hero, item, manner, uses)),
  };
}

/** Digging always goes down. */
function aimOf({ type }: Item): Partial<Choice> {
  if (isInvented(type)) return { aim: isAimed(type) ? 'direction' : 'none' };
  if (type?.effect === 'digging' || type?.effect === 'create monster' || type?.effect === 'cure')
    return { aim: 'none' };
  return { aim: 'direction', ...(MOSTLY_AT_SELF.includes(type?.effect ?? '') && { atSelf: true }) };
}

function describeZap({ hero }: Fight, wand: Item): Partial<Choice> {
  return { ...aimOf(wand), blocked: hasCharge(wand) ? noFreeHand(hero) : 'it has no charge' };
}

const reachOfZap: NonNullable<ItemUse['area']> = (fight: Fight, order) => {
  const { board, hero } = fight;
  const { name, heading, at } = order;
  const { ray, shape } = itemNamed(heldItems(hero), name)?.type ?? {};
  if (shape === 'ball') return ballSquares(fight, order);
  const isRay = ray !== undefined || shape === 'ray';
  return isAtSelf(order)
    ? [at]
    : shotSquares(board, { from: hero, heading, range: LONGEST_SHOT, ...(isRay && { bounce: RAY_BOUNCE }) });
};

function zapWith(fight: Fight, wand: Item, order: Order): void {
  if (wand.charges === undefined)
    fight.notModelled(`that the ${plainName(wand)} may be empty, since its charges are not given`, {
      deadly: 'an empty wand',
    });
  const isPointed = aimOf(wand).aim === 'direction';
  const aim =
    wand.type?.effect === 'digging' ? 'down' : isPointed ? staggered(fight, order.heading) : order.heading;
  using(fight, wand, order, () => zap(fight, fight.hero, wand, aim));
}

const wandsOf = (hero: HeroCreature): Item[] =>
  heldItems(hero).filter((item) => item.class === 'wand' && canBeZapped(item));

/** Now and then an empty wand gives one more zap, and crumbles. Follows zappable in zap.c. */
function wrest(fight: Fight, wand: Item, order: Order): void {
  if (!fight.dice.chance(1, WREST_ONE_IN)) {
    tellUse(fight, fight.hero, 'zap', wand);
    fight.emit?.({ type: 'cameToNothing', spell: order.name });
    return;
  }
  takeAway(fight, fight.hero, wand, 'turned to dust');
  zapWith(fight, altered(wand, { charges: 1 }), order);
}

function throwing(fits: (item: Item, hero: HeroCreature) => boolean): Omit<ItemUse, 'label' | 'key'> {
  return {
    among: (hero) => hero.gear.carried.filter((item) => fits(item, hero)),
    describe: ({ hero }) => ({ aim: 'direction', blocked: noFreeHand(hero) }),
    refuseAim({ hero }, order) {
      if (isAtSelf(order)) return 'you cannot throw it at yourself';
      const missile = order.isStep ? itemNamed(hero.gear.carried, order.name) : undefined;
      return missile && distance(hero, order.at) > throwingRange(hero, missile)
        ? 'it would fall short'
        : undefined;
    },
    perform: (fight, stack, { heading }) => heroThrows(fight, stack, staggered(fight, heading)),
  };
}

function drop(fight: Fight, stack: Item): void {
  const { hero } = fight;
  const item = takeOne(hero, stack);
  fight.emit?.({ type: 'itemChanged', actor: hero, item: plainName(item), change: 'dropped' });
  if (!engulferOf(fight)) layDown(fight, hero, item);
}

/** What goes on or comes off in one action. */
function isAccessory({ armor }: Item): boolean {
  return armor?.slot === 'ring' || armor?.slot === 'amulet' || armor?.slot === 'eyes';
}

function isModelled({ armor }: Item): boolean {
  return !armor?.properties.some((one) => IDLE_PROPERTIES.includes(one) || DEADLY_PROPERTIES.includes(one));
}

function heldFast({ gear }: HeroCreature, { armor }: Item): string | undefined {
  return armor?.slot === 'ring' && curseOn(gear, 'ring') ? 'a curse covers your hand' : undefined;
}

function noRoom(hero: HeroCreature, item: Item): string | undefined {
  const { slot } = (item as Piece).armor;
  const isFull = hero.gear.worn.filter(({ armor }) => armor.slot === slot).length >= roomIn(slot);
  return isFull ? 'something else is worn there' : (heldFast(hero, item) ?? noFreeHand(hero));
}

function putOn(fight: Fight, stack: Item): void {
  const { hero } = fight;
  const piece = takeOne(hero, stack) as Piece;
  const { worn, wielded, carried } = hero.gear;
  fight.emit?.({ type: 'itemChanged', actor: hero, item: piece.name, change: 'put on' });
  refit(fight, hero, { worn: [...worn, piece], wielded, carried });
}

export const itemCommands = (potions: Uses, scrolls: Uses): Record<string, HeroCommand> => ({
  zap: itemCommand({
    label: 'Zap a wand',
    key: 'z',
    among: wandsOf,
    describe: describeZap,
    area: reachOfZap,
    perform: zapWith,
  }),
  wrest: itemCommand({
    label: 'Wrest a last zap from an empty wand',
    key: 'X',
    among: (hero) => wandsOf(hero).filter(({ charges }) => charges === 0),
    describe: ({ hero }, wand) => ({
      ...aimOf(wand),
      failPercent: Math.round(100 - 100 / WREST_ONE_IN),
      blocked: noFreeHand(hero),
    }),
    area: reachOfZap,
    perform: wrest,
  }),
  quaff: itemCommand({
    label: 'Quaff a potion',
    key: 'Q',
    ...consuming('quaff', 'potion', potions, cannotSwallow),
  }),
  read: itemCommand({
    label: 'Read a scroll',
    key: 'r',
    ...consuming('read', 'scroll', scrolls, tooLaden),
  }),
  eat: itemCommand({
    label: 'Eat',
    key: 'e',
    ...consuming('eat', 'food', FOODS, (hero) => cannotSwallow(hero) ?? tooLaden(hero)),
  }),
  drop: itemCommand({
    label: 'Drop',
    key: 'd',
    among: ({ gear }) => gear.carried.filter((item) => hasPower(item, 'scares from the floor')),
    describe: () => ({}),
    perform: drop,
  }),
  throw: itemCommand({ label: 'Throw', key: 't', ...throwing(isMadeToThrow) }),
  fire: itemCommand({
    label: 'Fire',
    key: 'f',
    ...throwing((item, { gear }) => isAmmoFor(item, gear.wielded)),
  }),
  apply: itemCommand({
    label: 'Apply a horn',
    key: 'a',
    among: (hero) =>
      heldItems(hero).filter(
        (item) => item.class === 'tool' && (item.type?.effect === 'cure' || canBeZapped(item)),
      ),
    describe: describeZap,
    area: reachOfZap,
    perform: (fight, horn, order) =>
      canBeZapped(horn) ? zapWith(fight, horn, order) : applyUnicornHorn(fight, horn),
  }),
  'put on': itemCommand({
    label: 'Put on',
    key: 'W',
    among: ({ gear }) => gear.carried.filter((item) => isAccessory(item) && isModelled(item)),
    describe: ({ hero }, item) => ({ blocked: noRoom(hero, item) }),
    perform: putOn,
  }),
  'take off': itemCommand({
    label: 'Take off',
    key: 'R',
    among: ({ gear }) => gear.worn.filter(isAccessory),
    describe: ({ hero }, item) => ({ blocked: isCursed(item) ? 'it is cursed' : heldFast(hero, item) }),
    perform: (fight, item) => takeOff(fight, fight.hero, item),
  }),
});

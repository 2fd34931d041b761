import { type Fight, hasFlag, helplessFor, type Monster } from '../creature.ts';
import { rouse } from '../effects/afflictions.ts';
import { teleportAtRandom } from '../effects/teleports.ts';
import { type Gear, wornOn } from '../items/gear.ts';
import { hasPower, type Item, isPiece } from '../items/item.ts';
import { give, itemsOf, takeAway, takeOff } from '../items/refit.ts';
import { isWizardOfYendor, kindOf, type Species } from '../species.ts';

// Follows steal.c.

/** The timer of a thief that waits while the hero takes off what it has asked for. */
export const AWAITING_LOOT = 'waiting';

const WORN_WEIGHT = 5;
/** In the order in which they are taken. */
const TREASURES = ['amulet of yendor', 'Bell of Opening', 'Book of the Dead', 'Candelabrum of Invocation'];
const [AMULET, , BOOK, CANDELABRUM] = TREASURES;

function isGold({ name }: Item): boolean {
  return /^gold piece/i.test(name);
}

function treasureOf({ armor, type }: Item): string | undefined {
  return (armor ?? type)?.name;
}

/** The turns that a piece of armour takes to remove. */
function delayOf({ armor }: Item): number {
  if (armor?.slot !== 'suit')
    return armor?.slot === 'boots' ? 2 : Number(['helmet', 'gloves'].includes(armor?.slot ?? ''));
  if (armor.material === 'leather') return armor.ac > 1 ? 3 : 0;
  return armor.material === 'mithril' ? 1 : 5;
}

/** What must come off before an item can. */
function coverOf(gear: Gear, item: Item): Item | undefined {
  const slot = isPiece(item) && gear.worn.includes(item) ? item.armor.slot : undefined;
  if (slot === 'ring') return wornOn(gear, 'gloves');
  if (slot === 'gloves') return gear.wielded;
  if (slot === 'shirt') return wornOn(gear, 'suit') ?? wornOn(gear, 'cloak');
  return slot === 'suit' ? wornOn(gear, 'cloak') : undefined;
}

function outermost(gear: Gear, item: Item): Item {
  const cover = coverOf(gear, item);
  return cover ? outermost(gear, cover) : item;
}

export function rob(fight: Fight, thief: Monster, item: Item): void {
  if (item === fight.hero.gear.wielded) fight.hero.weapon = undefined;
  takeAway(fight, fight.hero, item, 'stolen');
  give(thief, item);
  fight.countAffliction('robbed');
}

/** An animal runs, and any other thief teleports first. */
export function makeOff(fight: Fight, thief: Monster): void {
  thief.fleeing = true;
  fight.emit?.({ type: 'afflicted', actor: thief, condition: 'fleeing' });
  if (!hasFlag(thief.species, 'animal')) teleportAtRandom(fight, thief);
}

function chooseLoot({ hero: { gear }, dice }: Fight, isAnimal: boolean): Item | undefined {
  const adornment = gear.worn.find(({ armor }) => armor.properties.includes('adornment'));
  if (adornment && !isAnimal && !wornOn(gear, 'gloves')) return adornment;
  const cloakOverSuit = wornOn(gear, 'suit') && wornOn(gear, 'cloak');
  const items = itemsOf(gear).filter((item) => item !== cloakOverSuit && !isGold(item));
  const weightOf = (item: Item): number => (isPiece(item) && gear.worn.includes(item) ? WORN_WEIGHT : 1);
  return items.length > 0 ? outermost(gear, dice.weighted(items, weightOf)) : undefined;
}

/** A nymph's or a monkey's theft. True if the thief is done, and makes off. Follows steal. */
export function stealItem(fight: Fight, thief: Monster): boolean {
  const { hero, dice } = fight;
  const isAnimal = hasFlag(thief.species, 'animal');
  const item = chooseLoot(fight, isAnimal);
  if (!item) return true;
  const isInUse = !hero.gear.carried.includes(item);
  const delay = isInUse ? delayOf(item) : 0;
  if (isAnimal && ((isInUse && item.blessing === 'cursed') || (delay > 0 && dice.chance(9, 10))))
    return dice.chance(1, Math.trunc(itemsOf(hero.gear).length / 5) + 2);
  rob(fight, thief, item);
  if (isAnimal || delay === 0) return helplessFor(hero) === 0;
  rouse(fight, hero);
  fight.setTimer(hero, 'paralyzed', delay);
  fight.setTimer(thief, AWAITING_LOOT, delay);
  return false;
}

/** True if there was gold to take. Follows stealgold, but takes the whole purse. */
export function stealGold(fight: Fight, thief: Monster): boolean {
  const gold = fight.hero.gear.carried.find(isGold);
  if (gold) rob(fight, thief, gold);
  return gold !== undefined;
}

/** A quest artifact, or else the Amulet or what opens the way to it. Follows stealamulet. */
export function stealTreasure(fight: Fight, thief: Monster): void {
  const { hero, dice } = fight;
  const items = itemsOf(hero.gear);
  const artifacts = items.filter((item) => hasPower(item, 'of a quest'));
  const loot =
    artifacts.length > 0
      ? dice.pick(artifacts)
      : TREASURES.map((name) => items.find((item) => treasureOf(item) === name)).find(Boolean);
  if (!loot) return;
  while (coverOf(hero.gear, loot)) takeOff(fight, hero, outermost(hero.gear, loot));
  rob(fight, thief, loot);
  if (thief.properties.has('teleportation')) teleportAtRandom(fight, thief);
}

/** Whether a covetous monster is after this item. Any quest artifact counts as the hero's own. Follows strategy in wizard.c. */
export function covets(species: Species, item: Item): boolean {
  const kind = treasureOf(item) ?? '';
  if (isWizardOfYendor(species)) return hasPower(item, 'of a quest') || TREASURES.includes(kind);
  if (species.attacks.some(({ effect }) => effect === 'steal amulet')) return hasPower(item, 'of a quest');
  if (species.symbol === 'L' || kindOf(species) === 'Orcus') return kind === BOOK;
  return kind === (species.symbol === 'V' ? CANDELABRUM : AMULET);
}

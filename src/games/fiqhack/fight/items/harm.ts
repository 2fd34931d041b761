import type { Dice } from '../../../../chance/index.ts';
import { turnsLeft } from '../../../../engine/actor.ts';
import type { Element, Item, Slot, Steps } from '../../../hack/index.ts';
import {
  afflict,
  altered,
  changeItem,
  erode,
  hasFlag,
  isBlind,
  isMonster,
  needsAir,
  outermost,
  propertiesFrom,
  wornOn,
} from '../../../hack/index.ts';
import { type Creature, type Fight, has, IMMUNITY, PARTIAL } from '../creatures.ts';

// What the elements do to the items of a hero or a monster, and what gas does to either.

const MOST_SPARKS = 6;
/** A stack that nobody could lift is not worth a die for each. */
const LARGEST_STACK = 1_000;

function lostOf(dice: Dice, { blessing }: Item, count: number): number {
  const oneIn = blessing === 'blessed' ? 16 : blessing === 'cursed' ? 2 : 4;
  return count > LARGEST_STACK ? Math.round(count / oneIn) : dice.count(count, 1, oneIn);
}

/** Each charge is at risk, and the wand bursts only if it loses all. Gives the damage. */
function shockWand(fight: Fight, owner: Creature, wand: Item): number {
  const charges = Math.max(1, wand.charges ?? 1);
  const lost = lostOf(fight.dice, wand, charges);
  if (lost === 0) return 0;
  if (lost === charges) changeItem(fight, owner, wand, undefined, 'blown apart');
  else changeItem(fight, owner, wand, altered(wand, { charges: charges - lost }), 'drained of charges');
  return lost === charges ? MOST_SPARKS : Math.min(lost, MOST_SPARKS);
}

/** However many of the stack are lost, they hurt as one. Gives the damage. */
function ruinStack(fight: Fight, owner: Creature, item: Item, element: Element): number {
  const { count = 1 } = item;
  const left = count - lostOf(fight.dice, item, count);
  if (left === count) return 0;
  const rest = left > 0 ? altered(item, { count: left > 1 ? left : undefined }) : undefined;
  changeItem(fight, owner, item, rest, element === 'fire' ? 'burnt up' : 'frozen and shattered');
  return item.class === 'potion' ? fight.dice.roll(1, element === 'fire' ? 6 : 4) : 1;
}

/** Resistance from gear shields the items, and any other only their owner. Follows destroy_mitem in zap.c. */
function ruinReached(fight: Fight, owner: Creature, items: readonly Item[], element: Element): void {
  if (items.length === 0 || propertiesFrom(owner.gear).has(IMMUNITY[element])) return;
  const resists = has(owner, IMMUNITY[element]) || has(owner, PARTIAL[element]);
  for (const item of items) {
    if (owner.gone || item.class === 'ring') continue;
    const damage =
      item.class === 'wand' ? shockWand(fight, owner, item) : ruinStack(fight, owner, item, element);
    if (!resists) fight.hurt(owner, damage, `a ruined ${item.class}`);
  }
}

const BURNT: readonly (Slot | 'body' | 'hand')[] = ['helmet', 'body', 'shield', 'gloves', 'boots', 'hand'];

/** True if the fire reached the body. An empty hand or shield arm ends it. Follows burnarmor in trap.c. */
function burnArmor(fight: Fight, owner: Creature): boolean {
  const { gear } = owner;
  for (;;) {
    const place = fight.dice.pick(BURNT);
    const item = place === 'body' ? outermost(gear) : place === 'hand' ? gear.wielded : wornOn(gear, place);
    const isBare = !item && (place === 'hand' || place === 'shield');
    if (erode(fight, owner, item, 'burn') || isBare || place === 'body') return place === 'body';
  }
}

/** Follows inside_gas_cloud in region.c. */
function choke(fight: Fight, creature: Creature, strength: number): void {
  if (!isMonster(creature)) {
    if (turnsLeft(creature, 'blinded') < 2) afflict(fight, creature, 'blinded', 2);
    if (has(creature, 'magical breathing')) return;
  } else if (!needsAir(creature)) return;
  else if (!isBlind(creature) && !hasFlag(creature.species, 'eyeless'))
    afflict(fight, creature, 'blinded', 1);
  if (has(creature, IMMUNITY.poison)) {
    fight.emit?.({ type: 'unharmed', actor: creature, what: 'gas', why: IMMUNITY.poison });
    return;
  }
  const damage = 5 + fight.dice.roll(1, strength);
  fight.hurt(creature, has(creature, PARTIAL.poison) ? (damage + 1) >> 1 : damage, 'gas cloud');
}

export const HARM_STEPS: Pick<Steps, 'ruinReached' | 'burnArmor' | 'choke'> = {
  ruinReached,
  burnArmor,
  choke,
};

import { writeItem } from '../../../base/item.ts';
import { type Gear, wornOn } from './gear.ts';
import type { Item, Piece } from './item.ts';
import { hasPower } from './item.ts';
import type { Slot } from './records.ts';

// What can come off or go on, and in what order. Follows select_off and canwearobj in do_wear.c.

/** A two-handed weapon and a shield exclude each other. */
export const isTwoHanded = (weapon: Item | undefined): boolean => hasPower(weapon, 'two-handed');

export const isCursed = (item: Item | undefined): boolean => item?.blessing === 'cursed';

export const cursesItself = (item: Item): boolean => hasPower(item, 'curses itself');

/** The pieces that must be off before a slot can change. */
const COVERED_BY: Partial<Record<Slot, readonly Slot[]>> = { suit: ['cloak'], shirt: ['suit', 'cloak'] };

/** The cursed item that keeps a slot as it is. A cursed ring holds only its own finger, and is not counted. */
export function curseOn(gear: Gear, slot: Slot): Item | undefined {
  const holders: readonly Slot[] = slot === 'ring' ? ['gloves'] : [slot, ...(COVERED_BY[slot] ?? [])];
  const piece = holders.map((holder) => wornOn(gear, holder)).find(isCursed);
  if (piece || !isCursed(gear.wielded)) return piece;
  // A weapon in one hand holds only that hand's ring, but a hero does not say which ring that is.
  const held = ['gloves', 'ring', ...(isTwoHanded(gear.wielded) ? ['suit', 'shirt', 'shield'] : [])];
  return held.includes(slot) ? gear.wielded : undefined;
}

export interface Step {
  readonly action: 'take off' | 'put away' | 'put on' | 'put back on' | 'wield';
  readonly item: string;
}

/** Nothing in this order is blocked by what went on before it, even if that is cursed. */
// biome-ignore format: one line reads as an order
const DRESSING_ORDER: readonly Slot[] = [
  'ring', 'amulet', 'shirt', 'suit', 'belt', 'cloak', 'helmet', 'gloves', 'boots', 'shield', 'eyes',
];

const inDressingOrder = (pieces: readonly Piece[]): Piece[] =>
  DRESSING_ORDER.flatMap((slot) => pieces.filter(({ armor }) => armor.slot === slot));

/** The steps from one way of dressing to another. An item that stays must be the same object in both. */
export function stepsBetween(before: Gear, after: Gear): Step[] {
  const stays = (piece: Piece): boolean => before.worn.includes(piece) && after.worn.includes(piece);
  const changed = [...before.worn, ...after.worn].filter((piece) => !stays(piece));
  const inTheWay = changed.flatMap(({ armor }) => COVERED_BY[armor.slot] ?? []);
  const moves = (piece: Piece): boolean => !stays(piece) || inTheWay.includes(piece.armor.slot);
  const step = (action: Step['action'], item: Item): Step => ({ action, item: writeItem(item) });
  const swaps = before.wielded !== after.wielded;
  return [
    ...inDressingOrder(before.worn.filter(moves))
      .reverse()
      .map((piece) => step('take off', piece)),
    ...(swaps && before.wielded ? [step('put away', before.wielded)] : []),
    ...inDressingOrder(after.worn.filter(moves)).map((piece) =>
      step(stays(piece) ? 'put back on' : 'put on', piece),
    ),
    ...(swaps && after.wielded ? [step('wield', after.wielded)] : []),
  ];
}

import type { Dice } from '../../../chance/index.ts';
import type { AnyCreature, Fight } from '../creature.ts';
import { isLucky } from '../fight/luck.ts';
import { type Gear, wornOn } from './gear.ts';
import type { Item, Piece } from './item.ts';
import { altered, hasPower } from './item.ts';
import type { Slot } from './records.ts';
import { changeItem, hasItemsAtRisk } from './refit.ts';

const WORST_WEAR = 3;
const ORGANIC = ['cloth', 'leather', 'wood', 'flesh'];

/** In the order in which 5.0's destroy armor tries them. */
const EROSIONS = {
  burn: { count: 'burntOrRusty', materials: [...ORGANIC, 'plastic'], told: 'scorched' },
  rust: { count: 'burntOrRusty', materials: ['iron'], told: 'rusted' },
  crack: { count: 'burntOrRusty', materials: ['glass'], told: 'cracked' },
  rot: { count: 'rottedOrCorroded', materials: ORGANIC, told: 'rotted' },
  corrode: { count: 'rottedOrCorroded', materials: ['iron', 'copper'], told: 'corroded' },
} satisfies Record<string, { count: keyof Piece; materials: string[]; told: string }>;

export type Erosion = keyof typeof EROSIONS;

const LIMBS: readonly Slot[] = ['helmet', 'gloves', 'boots', 'shield'];

export function outermost(gear: Gear): Piece | undefined {
  return wornOn(gear, 'cloak') ?? wornOn(gear, 'suit') ?? wornOn(gear, 'shirt');
}

/** Follows some_armor in do_wear.c. */
export function someArmor(gear: Gear, dice: Dice): Piece | undefined {
  let chosen = outermost(gear);
  for (const slot of LIMBS) {
    const piece = wornOn(gear, slot);
    if (piece && (!chosen || dice.chance(1, 4))) chosen = piece;
  }
  return chosen;
}

function isProne({ armor, type }: Item, erosion: Erosion): boolean {
  return EROSIONS[erosion].materials.includes((armor ?? type)?.material ?? '');
}

/** The first kind of wear that a piece can take. */
export function erosionOf(piece: Piece): Erosion | undefined {
  return (Object.keys(EROSIONS) as Erosion[]).find((kind) => isProne(piece, kind));
}

export function isWornOut(piece: Piece, erosion: Erosion): boolean {
  return (piece[EROSIONS[erosion].count] ?? 0) >= WORST_WEAR;
}

export function blessingSaves(fight: Fight, { blessing }: Item): boolean {
  return blessing === 'blessed' && isLucky(fight, 4);
}

/** Grease that has done its work is gone one time in two. Follows grease_protect in trap.c. */
export function wearGrease(fight: Fight, owner: AnyCreature, item: Item): void {
  if (item.greased && fight.dice.chance(1, 2))
    changeItem(fight, owner, item, altered(item, { greased: undefined }), 'no longer greased');
}

/** Grease and oilskin slip out of a grip, though a cursed piece may fail. Follows u_slip_free in mhitu.c. */
export function slipsFree(fight: Fight, piece: Piece | undefined): boolean {
  if (!piece || !(piece.greased || hasPower(piece, 'slippery'))) return false;
  if (piece.blessing === 'cursed' && fight.dice.chance(1, 3)) return false;
  fight.emit?.({
    type: 'unharmed',
    actor: fight.hero,
    what: 'grip',
    why: piece.greased ? 'grease' : 'oilskin',
  });
  wearGrease(fight, fight.hero, piece);
  return true;
}

/** One step of wear. False if neither the item nor its grease took any. Follows erode_obj in trap.c. */
export function erode(fight: Fight, owner: AnyCreature, item: Item | undefined, erosion: Erosion): boolean {
  if (!item || (erosion === 'corrode' && fight.rules.shieldsItems(fight, owner, 'acid'))) return false;
  if (item.greased && (erosion === 'rust' || erosion === 'corrode')) {
    wearGrease(fight, owner, item);
    return true;
  }
  if (!isProne(item, erosion) || item.erodeproof || blessingSaves(fight, item)) return false;
  const { count, told } = EROSIONS[erosion];
  const steps = item[count] ?? 0;
  if (steps < WORST_WEAR) changeItem(fight, owner, item, altered(item, { [count]: steps + 1 }), told);
  return steps < WORST_WEAR;
}

/** What a ray of acid does to a weapon and to armour. Follows zhitu and zhitm in zap.c. */
export function corrodeByRay(fight: Fight, owner: AnyCreature): void {
  const { wielded, worn } = owner.gear;
  if (wielded && fight.dice.chance(1, 6)) erode(fight, owner, wielded, 'corrode');
  if (worn.length > 0 && fight.dice.chance(1, 6)) erodeAnyArmor(fight, owner, 'corrode');
}

/** Draws slots until a piece takes harm or the body is drawn; true for the body. Follows burnarmor and erode_armor. */
export function erodeAnyArmor(fight: Fight, owner: AnyCreature, erosion: Erosion): boolean {
  const { gear } = owner;
  for (;;) {
    const slot = LIMBS[fight.dice.below(LIMBS.length + 1)];
    const harmed = erode(fight, owner, slot ? wornOn(gear, slot) : outermost(gear), erosion);
    if (harmed || !slot) return !slot;
  }
}

/** The spell, once magic resistance has failed to stop it. */
export function destroyArmor(fight: Fight, owner: AnyCreature): void {
  const piece = someArmor(owner.gear, fight.dice);
  if (piece && !(piece.artifact && fight.dice.chance(9, 10)))
    changeItem(fight, owner, piece, undefined, 'destroyed');
}

/** With no armour on, a disenchanter's draw of five finds either ring. Follows hitmu in mhitu.c. */
export function armorOrRing(gear: Gear, dice: Dice): Piece | undefined {
  const rings = gear.worn.filter(({ armor }) => armor.slot === 'ring');
  return someArmor(gear, dice) ?? (rings.length > 0 ? rings[dice.below(5)] : undefined);
}

/** Follows drain_item in zap.c, which most artifacts and one other item in ten resist. */
export function disenchant(
  fight: Fight,
  owner: AnyCreature,
  piece: Item | undefined = fight.rules.disenchantable(owner.gear, fight.dice),
): void {
  const enchantment = piece?.enchantment ?? 0;
  if (!piece || enchantment <= 0 || fight.dice.chance(piece.artifact ? 9 : 1, 10)) return;
  changeItem(
    fight,
    owner,
    piece,
    altered(piece, { enchantment: enchantment - 1 }),
    'drained of some enchantment',
  );
}

/** A shield takes a ray of disintegration, or else a suit and its cloak. With neither, false: the cloak and shirt go too. */
export function shedArmor(fight: Fight, owner: AnyCreature): boolean {
  const [shield, suit, cloak, shirt] = (['shield', 'suit', 'cloak', 'shirt'] as const).map((slot) =>
    wornOn(owner.gear, slot),
  );
  if (hasItemsAtRisk(fight, owner))
    for (const piece of shield ? [shield] : [cloak, suit ?? shirt])
      if (piece) changeItem(fight, owner, piece, undefined, 'destroyed');
  return !!(shield || suit);
}

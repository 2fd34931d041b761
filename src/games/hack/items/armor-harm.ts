import type { Dice } from '../../../chance/index.ts';
import type { AnyCreature, Fight } from '../creature.ts';
import { type Gear, wornOn } from './gear.ts';
import type { Piece } from './item.ts';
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

function outermost(gear: Gear): Piece | undefined {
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

function isProne({ armor }: Piece, erosion: Erosion): boolean {
  return EROSIONS[erosion].materials.includes(armor.material ?? '');
}

/** The first kind of wear that a piece can take. */
export function erosionOf(piece: Piece): Erosion | undefined {
  return (Object.keys(EROSIONS) as Erosion[]).find((kind) => isProne(piece, kind));
}

export function isWornOut(piece: Piece, erosion: Erosion): boolean {
  return (piece[EROSIONS[erosion].count] ?? 0) >= WORST_WEAR;
}

export function blessingSaves({ blessing }: Piece, dice: Dice): boolean {
  return blessing === 'blessed' && dice.chance(1, 4);
}

/** One step of wear. False if the piece took none. Follows erode_obj in trap.c, at Luck 0. */
export function erode(fight: Fight, owner: AnyCreature, piece: Piece | undefined, erosion: Erosion): boolean {
  if (!piece || !isProne(piece, erosion) || blessingSaves(piece, fight.dice)) return false;
  const { count, told } = EROSIONS[erosion];
  const steps = piece[count] ?? 0;
  if (steps < WORST_WEAR) changeItem(fight, owner, piece, { ...piece, [count]: steps + 1 }, told);
  return steps < WORST_WEAR;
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

/** Follows drain_item in zap.c, which most artifacts and one other item in ten resist. */
export function disenchant(fight: Fight, owner: AnyCreature): void {
  const piece = someArmor(owner.gear, fight.dice);
  const enchantment = piece?.enchantment ?? 0;
  if (!piece || enchantment <= 0 || fight.dice.chance(piece.artifact ? 9 : 1, 10)) return;
  changeItem(fight, owner, piece, { ...piece, enchantment: enchantment - 1 }, 'drained of some enchantment');
}

/** A shield takes a ray of disintegration, or else a suit and the cloak over it. False if neither is worn. */
export function shedArmor(fight: Fight, owner: AnyCreature): boolean {
  const [shield, suit, cloak] = (['shield', 'suit', 'cloak'] as const).map((slot) =>
    wornOn(owner.gear, slot),
  );
  if (!shield && !suit) return false;
  if (hasItemsAtRisk(fight, owner))
    for (const piece of shield ? [shield] : [cloak, suit])
      if (piece) changeItem(fight, owner, piece, undefined, 'destroyed');
  return true;
}

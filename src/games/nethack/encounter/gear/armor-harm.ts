import type { Dice } from '../../../../chance/index.ts';
import { ARMOR_SLOTS, type Slot } from '../../../../core/armor.ts';
import { type Gear, type Piece, wornOn } from '../../../../core/gear.ts';
import type { Battle } from '../creatures.ts';
import type { CombatRules } from '../rules.ts';
import { changeItem, type Wear } from './refit.ts';

const WORST_WEAR = 3;
const ORGANIC = ['cloth', 'leather', 'wood', 'flesh'];

/** In the order in which 5.0's destroy armor tries them. */
const EROSIONS = {
  burn: { count: 'burntOrRusty', materials: [...ORGANIC, 'plastic'], told: 'scorched' },
  rust: { count: 'burntOrRusty', materials: ['iron'], told: 'rusted' },
  crack: { count: 'burntOrRusty', materials: ['glass'], told: 'cracked' },
  rot: { count: 'rottedOrCorroded', materials: ORGANIC, told: 'rotted' },
  corrode: { count: 'rottedOrCorroded', materials: ['iron', 'copper'], told: 'corroded' },
} satisfies Record<string, { count: keyof Wear; materials: string[]; told: string }>;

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

function blessingSaves({ blessing }: Piece, dice: Dice): boolean {
  return blessing === 'blessed' && dice.chance(1, 4);
}

/** One step of wear. False if the piece took none. Follows erode_obj in trap.c, at Luck 0. */
export function erode(
  rules: CombatRules,
  arena: Battle,
  piece: (Piece & Wear) | undefined,
  erosion: Erosion,
): boolean {
  if (!piece || !isProne(piece, erosion) || blessingSaves(piece, arena.dice)) return false;
  const { count, told } = EROSIONS[erosion];
  const steps = piece[count] ?? 0;
  if (steps < WORST_WEAR) changeItem(rules, arena, piece, { ...piece, [count]: steps + 1 }, told);
  return steps < WORST_WEAR;
}

/** Draws slots until a piece takes harm or the body is drawn; true for the body. Follows burnarmor and erode_armor. */
export function erodeAnyArmor(rules: CombatRules, arena: Battle, erosion: Erosion): boolean {
  const { gear } = arena.hero;
  for (;;) {
    const slot = LIMBS[arena.dice.below(LIMBS.length + 1)];
    const harmed = erode(rules, arena, slot ? wornOn(gear, slot) : outermost(gear), erosion);
    if (harmed || !slot) return !slot;
  }
}

/** The spell, once magic resistance has failed to stop it. */
export function destroyArmor(rules: CombatRules, arena: Battle): void {
  if (rules.combat.gentleOnGear) {
    batterArmor(rules, arena);
    return;
  }
  const piece = someArmor(arena.hero.gear, arena.dice);
  if (piece && !(piece.artifact && arena.dice.chance(9, 10)))
    changeItem(rules, arena, piece, undefined, 'destroyed');
}

/** 5.0's: a few hits, each a step of wear. One on a piece that is worn out destroys it, and ends the spell. */
function batterArmor(rules: CombatRules, arena: Battle): void {
  const { dice, hero } = arena;
  for (let hits = dice.roll(1, 4); hits > 0; hits--) {
    const worn = hero.gear.worn.filter(({ armor }) => ARMOR_SLOTS.some((slot) => slot === armor.slot));
    if (worn.length === 0) return;
    const piece: Piece & Wear = dice.pick(worn);
    const erosion = (Object.keys(EROSIONS) as Erosion[]).find((kind) => isProne(piece, kind));
    if (!erosion) continue;
    if ((piece[EROSIONS[erosion].count] ?? 0) < WORST_WEAR) erode(rules, arena, piece, erosion);
    else if (!blessingSaves(piece, dice)) {
      changeItem(rules, arena, piece, undefined, 'destroyed');
      return;
    }
  }
}

/** Follows drain_item in zap.c, which most artifacts and one other item in ten resist. */
export function disenchant(rules: CombatRules, arena: Battle): void {
  const piece = someArmor(arena.hero.gear, arena.dice);
  const enchantment = piece?.enchantment ?? 0;
  if (!piece || enchantment <= 0 || arena.dice.chance(piece.artifact ? 9 : 1, 10)) return;
  changeItem(rules, arena, piece, { ...piece, enchantment: enchantment - 1 }, 'drained of some enchantment');
}

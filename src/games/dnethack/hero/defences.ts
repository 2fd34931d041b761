import type { Dice } from '../../../chance/index.ts';
import type { Gear, Piece, WeaponSkills } from '../../hack/index.ts';
import { protectionOf, weaponRank, wornOn } from '../../hack/index.ts';
import { BUCKLER_WEIGHT } from './armor-penalty.ts';
import { armorOf, covers } from './materials.ts';
import { BODY_PARTS, type BodyPart, type OwnRace, stepsOf } from './tables.ts';

// Armour class keeps blows from landing, and damage reduction lessens those that land.

/** What these rules read of a hero, besides gear. */
export interface Wearer {
  readonly role: string;
  readonly race: Pick<OwnRace, 'name' | 'size'>;
  readonly level: number;
  readonly dex: number;
  readonly wis: number;
  readonly weaponSkills: WeaponSkills;
}

const WORST_DODGING = -5;
/** By role, the levels that it takes to gain a point of dodging without a suit. */
const UNARMORED_EVERY: ReadonlyMap<string, number> = new Map([
  ['monk', 6],
  ['kensei', 8],
]);

const wears = ({ worn }: Gear, name: string): boolean => worn.some(({ armor }) => armor.name === name);

/** The points of armour class that come of moving. Follows base_uac in do_wear.c. */
export function dodging({ role, race, level, dex, wis }: Wearer, gear: Gear, isHelpless = false): number {
  if (isHelpless) return WORST_DODGING;
  const suit = wornOn(gear, 'suit');
  let points = Math.trunc((dex - 11) / 2) + (race.name === 'orc' ? Math.trunc((level + 1) / 3) : 0);
  const every = covers(suit, 'chest') ? undefined : UNARMORED_EVERY.get(role);
  if (every) {
    const trained = Math.max(0, ((wis - 1) >> 1) - 5) + Math.trunc(level / every) + 1;
    points = (points < 0 ? Math.trunc(points / 2) : points) + trained;
  }
  const isLaced = wears(gear, 'victorian underwear');
  if (isLaced) points = Math.min(0, points - 2);
  if (suit?.armor.name === "consort's suit") points = Math.min(0, points);
  if (suit?.armor.name === 'straitjacket' && suit.blessing === 'cursed') points -= 5;
  const bulk = suit ? armorOf(suit).bulk : 'light';
  if (points > 0 && bulk !== 'light') points = bulk === 'medium' ? points >> 1 : 0;
  return Math.max(WORST_DODGING, points) - (isLaced ? 2 : 0);
}

/** By rank, from unskilled. Follows shield_skill in weapon.c. */
const SHIELD_SKILL = { heavy: [0, 1, 3, 8], light: [0, 0, 1, 3] };
const BEHIND_A_SHIELD = ['spear', 'polearms', 'trident', 'lance'];

function shieldPoints({ race, weaponSkills }: Wearer, shield: Piece, { wielded }: Gear): number {
  const steps = stepsOf(race.size);
  // QUIRK: to a small hero, every shield is a heavy one.
  const isHeavy = shield.armor.weight > BUCKLER_WEIGHT * (steps < 0 ? 0 : 1 + steps);
  const skill =
    SHIELD_SKILL[isHeavy ? 'heavy' : 'light'][Math.min(3, weaponRank(weaponSkills, 'shield'))] ?? 0;
  const reach = BEHIND_A_SHIELD.includes(wielded?.type?.weapon?.skill ?? '') ? 2 : 0;
  return Math.max(0, protectionOf(shield) + stepsOf(armorOf(shield).size) - steps) + skill + reach;
}

/** A half-dragon madman has few scales. So has a noblewoman; either gender of that role counts as one. */
const hasFewScales = (role: string): boolean => role === 'madman' || role === 'nobleman';

function hidePoints({ role, race, level }: Wearer): number {
  if (race.name === 'half-dragon') return Math.trunc(hasFewScales(role) ? (level + 5) / 15 : (level + 3) / 6);
  return { 'clockwork automaton': 2, android: 6 }[race.name] ?? 0;
}

/** Follows find_ac in do_wear.c. */
export function armorClass(wearer: Wearer, gear: Gear): number {
  const pointsOf = (piece: Piece): number =>
    piece.armor.slot === 'shield' ? shieldPoints(wearer, piece, gear) : protectionOf(piece);
  return gear.worn.reduce(
    (ac, piece) => ac - pointsOf(piece),
    10 - dodging(wearer, gear) - hidePoints(wearer),
  );
}

/** Follows arm_dr_bonus in do_wear.c. */
function reductionOf(piece: Piece): number {
  const { dr = 0, enchantmentHalves = 0 } = armorOf(piece);
  const { enchantment = 0, burntOrRusty = 0, rottedOrCorroded = 0 } = piece;
  const enchanted = Math.sign(enchantment) * Math.ceil((Math.abs(enchantment) * enchantmentHalves) / 2);
  return Math.max(0, dr - Math.max(burntOrRusty, rottedOrCorroded)) + enchanted;
}

/** Follows base_nat_udr in do_wear.c. */
function hideReduction({ role, race, level }: Wearer): number {
  if (race.name === 'half-dragon') return Math.trunc(level / (hasFewScales(role) ? 15 : 6));
  return race.name === 'orc' ? Math.trunc(level / 10) : 0;
}

/** Follows slot_udr in do_wear.c. */
export function reductionAt(part: BodyPart, wearer: Wearer, { worn }: Gear): number {
  let armor = 0;
  for (const piece of worn) {
    if (covers(piece, part)) armor += reductionOf(piece);
    else if (piece.armor.name === 'cloak of protection') armor += Math.trunc(reductionOf(piece) / 2);
  }
  const hide = hideReduction(wearer);
  return armor > 0 && hide > 0 ? Math.trunc(Math.sqrt(armor ** 2 + hide ** 2)) : armor + hide;
}

/** The reduction at each of the nine places where a blow is equally likely to fall. Follows roll_udr_detail in do_wear.c. */
export function reductions(wearer: Wearer, gear: Gear): number[] {
  const [chest = 0, belly = 0, head = 0, legs = 0, arms = 0] = BODY_PARTS.map((part) =>
    reductionAt(part, wearer, gear),
  );
  const parried = Math.max(chest, arms);
  return [chest, chest, belly, belly, head, legs, arms, parried, parried];
}

/** The figure on the status line. Follows find_dr in do_wear.c. */
export function damageReduction(wearer: Wearer, gear: Gear): number {
  const all = reductions(wearer, gear);
  return Math.trunc(all.reduce((sum, one) => sum + one) / all.length);
}

const SURE_REDUCTION = 10;

/** What one blow loses. Points past ten count for a random part of themselves. */
export function rollReduction(dice: Dice, places: readonly number[]): number {
  const points = dice.pick(places);
  return points > SURE_REDUCTION + 1 ? SURE_REDUCTION + dice.roll(1, points - SURE_REDUCTION) : points;
}

/** The best piece decides, and a shield adds its own. Follows magic_negation in worn.c. */
export function magicCancellation({ worn }: Gear, own: number): number {
  let [best, shield] = [0, 0];
  for (const { armor } of worn) {
    if (armor.slot === 'shield') shield = armor.magicCancellation;
    else best = Math.max(best, armor.magicCancellation);
  }
  return Math.max(own, Math.min(3, best + shield));
}
